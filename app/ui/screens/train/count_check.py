"""Stops the game between two rounds, asks for the running count, and grades the last bet."""

from app.coach.counting import RunningCount
from app.coach.plan import PlacedBet, Plan, why_no_plan
from app.coach.planner import Planner
from app.coach.printed_plan import bet_verdict
from app.coach.student import Student
from app.coach.systems import Count, CountingSystem, count_text
from app.controls.presses import Guard
from app.language import _
from app.ui.host import Host
from app.ui.page import Page
from app.ui.screens.table.choices import Choice, Choices
from app.ui.screens.table.plan import TablePlan
from app.ui.screens.train.base import FeltScreen, open_felt
from app.ui.screens.train.number_pad import NumberPad
from app.ui.screens.train.pieces import draw_ending


class CountCheckScreen(FeltScreen):
    """Over the table: asks for the running count of a shoe that holds the `unseen` cards."""

    name = "count-check"
    takes_text = True
    takes_letters = False
    arrival_guard = Guard.RESULT

    def __init__(
        self,
        host: Host,
        student: Student,
        unseen: tuple[int, ...],
        system: CountingSystem,
        last_bet: PlacedBet | None,
    ) -> None:
        super().__init__(host, student)
        self._unseen, self._last_bet, decks = unseen, last_bet, student.rules.decks
        assert decks != "endless"
        self._pad = NumberPad(self._answer, start=system.start(decks), halves=system.has_halves)
        self._count: Count | None = None
        """Known only once the player has answered."""
        self._plan: Plan | None = None

    @property
    def title(self) -> str:
        return _("Count check")

    def activate(self) -> None:
        super().activate()
        if self._last_bet and not why_no_plan(self.student.rules):
            self.solve(Planner(self.student).plan, lambda plan: setattr(self, "_plan", plan))

    def type(self, text: str) -> None:
        if self._count is None:
            self._pad.type(text)

    def choices(self) -> Choices:
        if self._count is None:
            return self._pad.choices()
        play = Choice("play", _("PLAY ON"), self.back)
        stop = Choice("stop", _("Stop asking"), self._stop)
        return Choices(play, play, [stop], hold_note=_("hold for more"))

    def draw_felt(self, page: Page, plan: TablePlan) -> None:
        felt = open_felt(page, plan)
        if (count := self._count) is None:
            self._pad.draw(page, felt, RunningCount((), 0))
            return
        is_right = self._pad.value == count.running
        heading = _("Correct") if is_right else _("Not {guess}", guess=count_text(self._pad.value))
        words = _count_words(count)
        if self._plan and self._last_bet:
            words += "\n" + bet_verdict(self._plan, self._last_bet)
            if is_right and not self._plan.allows(self._last_bet):
                heading, is_right = _("Right count, wrong bet"), False
        draw_ending(page, felt, heading, words, "ok" if is_right else "fault")

    def _answer(self, guess: float) -> None:
        def show(count: Count) -> None:
            self._count = count
            self.mark(guess == count.running)

        student, unseen = self.student, self._unseen
        self.act(lambda session: student.check_count(unseen, guess), show)

    def _stop(self) -> None:
        student = self.student
        self.act(lambda session: student.choose(checks_count=False), lambda chosen: self.back())


def _count_words(count: Count) -> str:
    if count.true is None:
        return _("The running count is {count}.", count=count.text)
    return _(
        "The running count is {running}, and the true count {true}.",
        running=count_text(count.running),
        true=count.text,
    )
