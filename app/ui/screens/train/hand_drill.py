"""Deals one decision after another, with the table's own controls, and marks each answer."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from app.coach.advice import Advice
from app.coach.drills import Drill
from app.coach.spots import spot_of, spot_title
from app.coach.student import Student
from app.games.explain import felt_lines
from app.games.hand import Hand
from app.games.moves import ACE_MOVES, Move
from app.games.situation import Situation
from app.language import _
from app.ui import screens
from app.ui.geometry import Box
from app.ui.host import Host
from app.ui.page import Page
from app.ui.screens.table.choices import DEAL, Choice, Choices, Values, move_choices
from app.ui.screens.table.hands import draw_total
from app.ui.screens.table.plan import TablePlan
from app.ui.screens.train import pieces
from app.ui.screens.train.base import FeltScreen, open_felt
from hardware.patterns import Pattern


class DrillState(NamedTuple):
    """A copy of a drill's state, which itself belongs to the solver thread."""

    question: Situation | None = None
    asked: int = 0
    right: int = 0
    streak: int = 0
    left: int = 0

    @classmethod
    def of(cls, drill: Drill) -> "DrillState":
        return cls(drill.question, drill.asked, drill.right, drill.streak, drill.left)


class HandDrillScreen(FeltScreen):
    def __init__(self, host: Host, student: Student) -> None:
        super().__init__(host, student)
        self.state = DrillState()
        self.question: Situation | None = None
        """The hand on the felt, which stays there while its answer is shown."""
        self._drill: Drill | None = None
        self._answer: tuple[Move, Advice] | None = None
        self._is_thinking = True
        self._dealt = 0

    def make_drill(self) -> Drill:
        """Runs on the solver thread."""
        raise NotImplementedError

    def prompt(self, question: Situation) -> list[str]:
        """The coach's words while a hand waits for its answer."""
        raise NotImplementedError

    def ending(self) -> tuple[str, str, Choices]:
        """A heading, words and buttons for when there are no more questions."""
        raise NotImplementedError

    def ran_out(self) -> None:
        self.host.play_sound("blackjack")

    @property
    def score(self) -> str:
        state = self.state
        return _("{right} of {asked}", right=state.right, asked=state.asked) if state.asked else ""

    @property
    def printed_lines(self) -> Sequence[str]:
        return felt_lines(self.student.rules)

    @property
    def led(self) -> Pattern:
        return Pattern.YOUR_MOVE if self.question and not self._answer else Pattern.IDLE

    def activate(self) -> None:
        super().activate()
        if self._is_thinking:
            self.solve(self._current, self._ask)

    def restart(self) -> None:
        """Go on with a new drill from `make_drill`."""
        self._drill, self._is_thinking = None, True
        self.activate()

    def choices(self) -> Choices:
        question, rules = self.question, self.student.rules
        if self._answer:
            return self._marking(*self._answer)
        if question is None:
            return move_choices(rules, (), None) if self._is_thinking else self.ending()[2]
        choices = move_choices(rules, question.moves, None if self._is_thinking else self._try)
        title = spot_title(spot_of(rules, question))
        return choices._replace(heading=title, lines=self.prompt(question))

    def coach_room(self, page: Page, plan: TablePlan) -> Box:
        return pieces.Places(page, plan).coach

    def draw_felt(self, page: Page, plan: TablePlan) -> None:
        felt = open_felt(page, plan)
        question, rules = self.question, self.student.rules
        if question is None:
            if not self._is_thinking:
                pieces.draw_ending(page, felt, *self.ending()[:2])
            return
        cards = pieces.draw_question(page, plan, self.deck(plan), self._dealt, question, rules)
        hand = Hand(
            list(question.cards),
            question.total,
            question.soft,
            ace_waiting=question.moves == ACE_MOVES,
        )
        total = Box.around(cards.right + 36, cards.centre[1], 60, 48)
        with page.spoken_as():  # The coach names the hand.
            draw_total(page, total, hand, is_active=self._answer is None, grows="left")

    def _marking(self, move: Move, advice: Advice) -> Choices:
        choices = Choices(
            Choice("chart", _("CHART"), self._show_chart),
            Choice(DEAL, _("NEXT"), partial(self._ask, self.state)),
            values=Values.of(advice, move),
        )
        if advice.is_mistake(move):
            lines = [advice.verdict(move), advice.reason(move).words]
            return choices._replace(heading=_("Not quite"), lines=lines, mark="fault")
        lines = [advice.why, advice.note or ""]
        return choices._replace(heading=_("Correct"), lines=lines, mark="ok")

    def _current(self) -> DrillState:
        self._drill = self._drill or self.make_drill()
        return DrillState.of(self._drill)

    def _ask(self, state: DrillState) -> None:
        self.state, self.question = state, state.question
        self._answer, self._is_thinking = None, False
        self._dealt += 1
        self.prompt_changed()
        if self.question:
            self.host.play_sound("card")
        else:
            self.ran_out()

    def _try(self, move: Move) -> None:
        drill = self._drill
        assert drill is not None

        def show(outcome: tuple[Advice, DrillState]) -> None:
            advice, self.state = outcome
            self._answer, self._is_thinking = (move, advice), False
            self.mark(not advice.is_mistake(move))

        self._is_thinking = True
        self.solve(lambda: (drill.answer(move), DrillState.of(drill)), show)

    def _show_chart(self) -> None:
        assert self.question is not None
        self.host.go(screens.ChartScreen, self.student, spot_of(self.student.rules, self.question))
