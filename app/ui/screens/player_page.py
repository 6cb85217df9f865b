"""One player's page: see their badges, switch to them, and seat, rename or remove them."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from app.games.rules import MAX_SEATS
from app.language import _
from app.owner.maintenance import Maintenance
from app.play.session import Session
from app.ui import screens, theme
from app.ui.art.badges import PlacedBadge
from app.ui.geometry import FILL, Box
from app.ui.host import Host
from app.ui.page import Action, Page
from app.ui.screens.badges import BadgesScreen, count_words
from app.ui.screens.base import DataScreen
from app.ui.screens.dialogs import Answer, with_way_back
from app.ui.screens.players import SeatingPlan
from app.ui.widgets.basics import Panel, Text
from app.ui.widgets.controls import ListRow
from app.views.badges import BADGES
from app.views.players import Player
from app.views.progress import Progress

_Choice = tuple[str, str, Action | None]
"""A label, what it does or why it cannot be done, and the action."""


class _Loaded(NamedTuple):
    plan: SeatingPlan
    badges: frozenset[str]


class PlayerScreen(DataScreen[_Loaded]):
    name = "player"
    _player: Player

    def __init__(self, host: Host, player_id: int) -> None:
        super().__init__(host)
        self._id = player_id

    def load(self, session: Session) -> _Loaded:
        return _Loaded(SeatingPlan.of(session), session.badges.earned(self._id))

    def loaded(self) -> None:
        self._player = next(player for player in self.data.plan.everyone if player.id == self._id)

    def draw(self, page: Page) -> None:
        room = self.frame(page, _("Player")).at_most(720, 700)
        words = self.data.plan.remark if self.data.plan.hand_is_waiting else ""
        height = page.text_height(words, room.width, 17) if words else 0
        heading, shelf, grid, remark = room.rows([88, 88, FILL, height], 8)
        name, place = heading.inset(20, 6).cut_top(48, 0)
        page.add(
            Panel(heading, edge=theme.EDGE),
            Text(name, self._player.name, theme.HUGE, theme.HEADING, bold=True, elide=True),
            Text(place, self.data.plan.place_of(self._player), colour=theme.MUTED),
        )
        choices = {
            "switch": self._switching(),
            "seat": self._seating(),
            "rename": self._renaming(),
            "remove": self._removing(),
        }
        boxes = grid.rows(4) if page.is_portrait else grid.grid(2, 2)
        for box, key in zip(boxes, choices, strict=True):
            label, note, action = choices[key]
            page.button(key, box, label, action, note=note, size=theme.TITLE)
        self._draw_badges(page, shelf)
        if words:
            page.add(Text(remark, words, 17, theme.NOTICE))

    def _draw_badges(self, page: Page, shelf: Box) -> None:
        """As many as fit: the rarest of those earned, and then the next to earn."""
        earned = self.data.badges
        words, medals = shelf.inset(14, 4).cut_left(130)
        title, count = words.at_most(height=52).rows(2, 0)
        page.add(
            ListRow(shelf, ""),
            Text(title, _("Badges"), theme.TITLE, bold=True, align="left"),
            Text(count, count_words(earned), theme.SMALL, theme.MUTED, align="left"),
        )
        page.target("badges", shelf, self.opens(BadgesScreen, self._player))
        held = [badge for badge in reversed(BADGES) if badge.key in earned]
        shown = held + [badge for badge in BADGES if badge.key not in earned]
        places = medals.cut_right(20, 0)[0].columns(int(medals.width // 76), 2)
        for place, badge in zip(places, shown, strict=False):
            page.add(PlacedBadge.of(badge, place, badge.key in earned))

    def _switching(self) -> _Choice:
        label = _("Play as this player")
        if self._player == self.data.plan.seated[0] and not self.data.plan.guest:
            return label, _("Is the current player already"), None
        swaps = self._player in self.data.plan.seated[1:]
        note = _("Swaps with seat 1") if swaps else _("Takes over seat 1")
        return label, note, partial(self._reseat, lambda session: session.players.switch(self._id))

    def _seating(self) -> _Choice:
        others = [player.id for player in self.data.plan.seated if player != self._player]
        if not others:
            return _("Leave the table"), _("Somebody has to be seated"), None
        if self._player in self.data.plan.seated:
            return _("Leave the table"), _("Keeps bankrolls and stats"), partial(self._seat, others)
        if len(others) == MAX_SEATS:
            return _("Join the table"), _("Every seat is taken"), None
        note = _("Takes seat {number}, beside the others", number=len(others) + 1)
        return _("Join the table"), note, partial(self._seat, [*others, self._id])

    def _renaming(self) -> _Choice:
        return _("Rename"), _("Keeps bankrolls and stats"), self._rename

    def _rename(self) -> None:
        """Open the keyboard for a new name. It takes the PIN for one who has ever played."""
        naming = self.opens(screens.NamingScreen, self._player)
        self.act(
            lambda session: bool(session.records.standings(self._id)),
            lambda has_played: self.as_owner(naming) if has_played else naming(),
        )

    def _removing(self) -> _Choice:
        if len(self.data.plan.everyone) == 1:
            return _("Remove"), _("The only player has to stay"), None
        return _("Remove"), _("With bankrolls, stats and history"), self._ask_to_remove

    def _seat(self, player_ids: list[int]) -> None:
        self._reseat(lambda session: session.players.seat(player_ids))

    def _reseat(self, change: Callable[[Session], None]) -> None:
        self.act(change, lambda none: self.back())

    def _ask_to_remove(self) -> None:
        name = self._player.name
        words = _("Remove {name}, with their bankrolls, stats and history?", name=name)
        answers = [
            Answer("keep", _("Keep"), self.back),
            Answer("remove", _("Remove"), self._confirmed, "danger"),
        ]
        self.host.go(screens.QuestionScreen, _("Remove a player"), with_way_back(words), answers)

    def _confirmed(self) -> None:
        self.back()
        work = self.opens(
            screens.WorkingScreen,
            _("Removing the player"),
            self._remove,
            self._removed,
            self.refused,
        )
        self.as_owner(work)

    def _remove(self, maintenance: Maintenance, progress: Progress) -> None:
        maintenance.remove_player(self._id, progress)

    def _removed(self, none: None) -> None:
        self.back()
        self.host.toast(_("{name} has been removed.", name=self._player.name))
