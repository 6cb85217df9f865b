"""Offers a free seat to a new player, a computer, or a player who is not seated."""

from functools import partial

from app.games.errors import RefusedError
from app.games.rules import MAX_SEATS
from app.language import _
from app.play.session import Session
from app.ui import screens
from app.ui.geometry import Box
from app.ui.host import Host
from app.ui.page import Page
from app.ui.screens.base import DataScreen
from app.ui.screens.dialogs import Answer
from app.ui.screens.paging import Pager
from app.ui.screens.players.seating_plan import SeatingPlan
from app.views.players import Player


class SeatSomeoneScreen(DataScreen[SeatingPlan]):
    """Offer the next free seat. The screen closes once it is taken."""

    name = "seat-someone"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._pager = Pager()

    def load(self, session: Session) -> SeatingPlan:
        plan = SeatingPlan.of(session)
        if len(plan.seated) == MAX_SEATS and not plan.guest:
            raise RefusedError(_("Every seat is taken"))
        return plan

    def draw(self, page: Page) -> None:
        """A guest plays alone or with computers, so a player who comes takes over."""
        note = _("Takes over from the guest") if self.data.guest else ""
        add = self.opens(screens.NamingScreen, None, self._seat)
        answers = [Answer("add", _("A new player"), add, "primary", note)]
        bots = self.host.preferences.bots + 1
        if len(self.data.computers(bots)) == bots:
            seat = partial(self._seat_computers, bots)
            answers.append(
                Answer("computer", _("A computer player"), seat, note=_("Plays the chart"))
            )
        answers += [
            Answer(("player", player.id), player.name, partial(self._seat, player), note=note)
            for player in self.data.everyone
            if self.data.guest or player not in self.data.seated
        ]
        room = self.frame(page, _("Who takes the seat?"))
        self._pager.fill(page, room, answers, _draw_answer, height=60, width=320)

    def _seat(self, player: Player) -> None:
        others = () if self.data.guest else self.data.seated
        seated = [each.id for each in (*others, player)]
        self.act(lambda session: session.players.seat(seated), self._taken)

    def _seat_computers(self, bots: int) -> None:
        self.host.prefer(bots=bots)
        self._taken(None)

    def _taken(self, none: None) -> None:
        self.back()
        if self.data.hand_is_waiting:
            self.host.toast(
                _("A hand is waiting, so a change of seats counts from the next round.")
            )


def _draw_answer(page: Page, box: Box, answer: Answer) -> None:
    key, label, action, style, note = answer
    page.button(key, box, label, action, note=note, style=style, elide=True)
