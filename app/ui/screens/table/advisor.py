"""The coach at the table. It speaks when the player's setting says so, and never blocks a move."""

from collections.abc import Callable
from functools import partial

from app.coach.advice import Advice
from app.coach.coaching import Coach
from app.games.moves import Move
from app.games.rules import BlackjackRules
from app.games.situation import Situation
from app.language import _
from app.ui.screens.base import Screen
from app.ui.screens.table.choices import Choice


class Advisor:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._question: tuple[int | None, BlackjackRules, Situation] | None = None
        self._advice: Advice | None = None
        self._asked = False
        self._mistake = ""
        self._reviews = 0

    @property
    def hint(self) -> Choice | None:
        """The Hint button, unless the coach is off or is speaking already."""
        is_silent = self._mode not in ("off", "always") and not self._asked
        return Choice("hint", _("Hint"), self._ask) if is_silent else None

    @property
    def best(self) -> Move | None:
        return self._advice.best if self._advice else None

    @property
    def lines(self) -> list[str]:
        if self._advice:
            return [self._advice.why, self._advice.note or "", self._mistake]
        return [_("The coach is thinking…") if self._asked else "", self._mistake]

    def note(self, move: Move) -> str:
        """What a move is worth, if the coach is showing."""
        options = self._advice.options if self._advice else ()
        return next((option.text for option in options if option.move == move), "")

    def consider(
        self, rules: BlackjackRules, situation: Situation | None, player_id: int | None = None
    ) -> None:
        """Turn to a new decision, or to none. It is held to the standard of this player."""
        self._question = (player_id, rules, situation) if situation else None
        self._advice, self._asked = None, False
        if self._question and self._mode == "always":
            self._solve()

    def _ask(self) -> None:
        self._asked = True
        self._solve()

    def review(self, move: Move, whose: str) -> None:
        """Look back at the move that is being made, and speak up if it is a mistake."""
        self.forget()
        review = self._reviews

        def speak(advice: Advice) -> None:
            if review == self._reviews and advice.is_mistake(move):
                self._mistake = ": ".join(filter(None, (whose, advice.verdict(move))))

        if not self._question or self._mode not in ("mistakes", "always"):
            return
        if self._advice:
            speak(self._advice)
        else:
            self._consult(speak)

    def forget(self) -> None:
        """Drop what was said of the last move, and what may still be on its way."""
        self._mistake = ""
        self._reviews += 1

    @property
    def _mode(self) -> str:
        return self._screen.host.preferences.coach

    def _solve(self) -> None:
        question = self._question

        def show(advice: Advice) -> None:
            if question is self._question:
                self._advice = advice

        self._consult(show)

    def _consult(self, then: Callable[[Advice], None]) -> None:
        screen, question = self._screen, self._question
        assert question is not None
        screen.ask(
            lambda session: Coach(session.grades),
            lambda coach: screen.solve(partial(coach.advise, *question), then),
        )
