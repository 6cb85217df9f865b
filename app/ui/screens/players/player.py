"""What can be done with one player."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from app.games.rules import MAX_SEATS
from app.play.session import Session
from app.ui import theme
from app.ui.page import Action, Page
from app.ui.screens.base import DataScreen
from app.ui.screens.dialogs import Answer, Question
from app.ui.screens.owner.pin import as_owner
from app.ui.screens.players.company import Company
from app.ui.screens.players.naming import Naming
from app.ui.screens.working import run_long
from app.ui.widgets.basics import Panel, Text
from app.views.players import Player
from app.views.progress import Progress

if TYPE_CHECKING:
    from app.ui.touch_app import TouchApp

Choice = tuple[str, str, Action | None]
"""A label, what it does or why it cannot be done, and the action."""


class OnePlayer(DataScreen[Company]):
    name = "player"
    _player: Player

    def __init__(self, app: "TouchApp", player_id: int) -> None:
        super().__init__(app)
        self._id = player_id

    def load(self, session: Session) -> Company:
        return Company.of(session)

    def loaded(self) -> None:
        self._player = next(player for player in self.data.everyone if player.id == self._id)

    def draw(self, page: Page) -> None:
        heading, room = self.frame(page, "Player").inset(40, 6).cut_top(104, 14)
        grid, remark = room.cut_bottom(40, 4)
        name, place = heading.inset(20, 12).cut_top(48, 0)
        page.add(
            Panel(heading),
            Text(name, self._player.name, theme.HUGE, bold=True, elide=True),
            Text(place, self.data.place_of(self._player), colour=theme.GOLD),
        )
        choices = [self._switching(), self._seating(), self._renaming(), self._removing()]
        for box, (label, note, action) in zip(grid.grid(2, 2, 14), choices, strict=True):
            page.button(box, label, action, note=note, size=theme.LARGE - 2)
        if self.data.hand_is_waiting:
            page.add(Text(remark, self.data.remark, 17, theme.GOLD))

    def _switching(self) -> Choice:
        label = "Play as this player"
        if self._player == self.data.seated[0]:
            return label, "Is the current player already", None
        note = "Swaps with seat 1" if self._player in self.data.seated else "Takes over seat 1"
        return label, note, partial(self._reseat, lambda session: session.players.switch(self._id))

    def _seating(self) -> Choice:
        others = [player.id for player in self.data.seated if player != self._player]
        if not others:
            return "Leave the table", "Somebody has to be seated", None
        if self._player in self.data.seated:
            return "Leave the table", "Keeps bankrolls and stats", partial(self._seat, others)
        if len(others) == MAX_SEATS:
            return "Join the table", "Every seat is taken", None
        note = f"Takes seat {len(others) + 1}, beside the others"
        return "Join the table", note, partial(self._seat, [*others, self._id])

    def _renaming(self) -> Choice:
        def rename() -> None:
            self.app.open(Naming(self.app, self._player, lambda _: None))

        return "Rename", "Keeps bankrolls and stats", rename

    def _removing(self) -> Choice:
        if len(self.data.everyone) == 1:
            return "Remove", "The only player has to stay", None
        return "Remove", "With bankrolls, stats and history", self._ask_to_remove

    def _seat(self, player_ids: list[int]) -> None:
        self._reseat(lambda session: session.players.seat(player_ids))

    def _reseat(self, change: Callable[[Session], None]) -> None:
        self.act(change, lambda _: self.back())

    def _ask_to_remove(self) -> None:
        words = f"Remove {self._player.name}?\n\nTheir bankrolls, stats and history go too."
        if self.session.mode == "saved":
            words += " A backup is taken first."
        answers = [Answer("Keep", self.app.back), Answer("Remove", self._confirmed, "danger")]
        self.app.open(Question(self.app, "Remove a player", words, answers))

    def _confirmed(self) -> None:
        app = self.app
        app.back()
        as_owner(app, lambda: run_long(app, "Removing the player", self._remove, self._removed))

    def _remove(self, session: Session, progress: Progress) -> None:
        session.players.remove(self._id, progress)

    def _removed(self, _: None) -> None:
        self.back()
        self.app.toast(f"{self._player.name} has been removed.")
