"""A game that plays itself while nobody is there. It has a session of its own, in memory."""

from functools import partial

from app.coach.advice import Advice
from app.games.money import is_broke, smallest_bet
from app.games.moves import Move
from app.language import _
from app.play import coaching
from app.ui.screens.table.blackjack import BlackjackScreen
from app.ui.screens.table.choices import Choice, Choices, TopBar
from hardware.patterns import Pattern

_THINKING_SECONDS = 1.6
_BETWEEN_ROUNDS_SECONDS = 3.0


class DemoScreen(BlackjackScreen):
    name = "demo"

    @property
    def mode_label(self) -> str:
        return "Demo: not saved"

    @property
    def led(self) -> Pattern:
        return Pattern.IDLE

    def loaded(self) -> None:
        self._next_round()

    def choices(self) -> Choices:
        invitation = Choice("demo", _("DEMO"), None, note="Press to play")
        return Choices(invitation, invitation, lines=["This is a demo. Touch or press to play."])

    def top_bar(self) -> TopBar:
        return super().top_bar()._replace(player="Demo", shoe_note="")

    def caught_up(self) -> None:
        turn, situation = self.data.turn, self.data.situation
        if self.view and turn and situation:
            self.view.look_at(turn)
            self.solve(partial(coaching.advise, self.rules, situation), self._follow)
        else:
            self.after(_BETWEEN_ROUNDS_SECONDS, self._next_round)

    def _follow(self, advice: Advice) -> None:
        self.after(_THINKING_SECONDS, partial(self.play, advice.best or Move.STAY))

    def _next_round(self) -> None:
        [seat] = self.data.seats
        bets = {seat.player.id: smallest_bet(self.rules)}
        if is_broke(self.rules, seat.balance):
            self.act(
                lambda session: session.start_afresh(seat.player.id), lambda _: self.deal(bets)
            )
        else:
            self.deal(bets)
