"""Stops the game between two rounds, and asks for the running count."""

from app.coach.counting import RunningCount
from app.coach.student import Student
from app.coach.systems import Count
from app.controls.presses import Guard
from app.language import _
from app.ui.host import Host
from app.ui.page import Page
from app.ui.screens.table.choices import Choice, Choices
from app.ui.screens.table.plan import TablePlan
from app.ui.screens.train.base import FeltScreen, open_felt
from app.ui.screens.train.counting_felt import draw_asking
from app.ui.screens.train.number_pad import NumberPad
from app.ui.screens.train.pieces import draw_ending
from app.ui.screens.train.subjects import signed


class CountCheckScreen(FeltScreen):
    """Over the table: asks for the running count of a shoe that holds these cards."""

    name = "count-check"
    takes_text = True
    takes_letters = False
    arrival_guard = Guard.RESULT

    def __init__(self, host: Host, student: Student, unseen: tuple[int, ...]) -> None:
        super().__init__(host, student)
        self._unseen = unseen
        self._pad = NumberPad(self._answer)
        self._count: Count | None = None
        """Known only once the player has answered."""

    @property
    def title(self) -> str:
        return _("Count check")

    def type(self, text: str) -> None:
        if self._count is None:
            self._pad.type(text)

    def choices(self) -> Choices:
        if self._count is None:
            return self._pad.choices()
        play = Choice("play", _("PLAY ON"), self.back)
        return Choices(play, play, [Choice("stop", _("Stop asking"), self._stop)])

    def draw_felt(self, page: Page, plan: TablePlan) -> None:
        felt = open_felt(page, plan)
        if (count := self._count) is None:
            draw_asking(page, self._pad.draw(page, felt), RunningCount((), 0))
            return
        words = _(
            "The running count is {running}, and the true count {true}.",
            running=signed(count.running),
            true=count.text,
        )
        if count.true is None:
            words = _("The running count is {count}.", count=count.text)
        if self._pad.value == count.running:
            draw_ending(page, felt, _("Correct"), words)
        else:
            draw_ending(page, felt, _("Not {guess}", guess=signed(self._pad.value)), words, "fault")

    def _answer(self, guess: float) -> None:
        def show(count: Count) -> None:
            self._count = count
            self.mark(guess == count.running)

        student, unseen = self.student, self._unseen
        self.act(lambda session: student.check_count(unseen, guess), show)

    def _stop(self) -> None:
        student = self.student
        self.act(lambda session: student.choose(checks_count=False), lambda chosen: self.back())
