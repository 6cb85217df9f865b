"""One player's page: switch to them, seat them, rename them or remove them."""

from collections.abc import Callable
from functools import partial

from app.games.rules import MAX_SEATS
from app.language import _
from app.owner.maintenance import Maintenance
from app.play.session import Session
from app.ui import screens, theme
from app.ui.geometry import FILL
from app.ui.host import Host
from app.ui.page import Action, Page
from app.ui.screens.base import DataScreen
from app.ui.screens.dialogs import Answer, with_way_back
from app.ui.screens.players import SeatingPlan
from app.ui.widgets.basics import Panel, Text
from app.views.players import Player
from app.views.progress import Progress

_Choice = tuple[str, str, Action | None]
"""A label, what it does or why it cannot be done, and the action."""


class PlayerScreen(DataScreen[SeatingPlan]):
    name = "player"
    _player: Player

    def __init__(self, host: Host, player_id: int) -> None:
        super().__init__(host)
        self._id = player_id

    def load(self, session: Session) -> SeatingPlan:
        return SeatingPlan.of(session)

    def loaded(self) -> None:
        self._player = next(player for player in self.data.everyone if player.id == self._id)

    def draw(self, page: Page) -> None:
        room = self.frame(page, _("Player")).at_most(720, 620)
        heading, grid, remark = room.rows([104, FILL, 44])
        name, place = heading.inset(20, 12).cut_top(48, 0)
        page.add(
            Panel(heading, edge=theme.EDGE),
            Text(name, self._player.name, theme.HUGE, theme.HEADING, bold=True, elide=True),
            Text(place, self.data.place_of(self._player), colour=theme.MUTED),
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
        if self.data.hand_is_waiting:
            page.add(Text(remark, self.data.remark, 17, theme.NOTICE))

    def _switching(self) -> _Choice:
        label = _("Play as this player")
        if self._player == self.data.seated[0] and not self.data.guest:
            return label, _("Is the current player already"), None
        swaps = self._player in self.data.seated[1:]
        note = _("Swaps with seat 1") if swaps else _("Takes over seat 1")
        return label, note, partial(self._reseat, lambda session: session.players.switch(self._id))

    def _seating(self) -> _Choice:
        others = [player.id for player in self.data.seated if player != self._player]
        if not others:
            return _("Leave the table"), _("Somebody has to be seated"), None
        if self._player in self.data.seated:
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
        if len(self.data.everyone) == 1:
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
