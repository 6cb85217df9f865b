"""The exam: bare cards against the clock, with no totals, labels or marks."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from app.coach.exam import SECONDS_A_HAND, SLIPS_ALLOWED, Exam, ExamResult
from app.games.explain import felt_lines
from app.games.moves import Move
from app.games.situation import Situation
from app.language import _, ngettext
from app.play.student import Student
from app.ui import screens
from app.ui.host import Host
from app.ui.page import Page
from app.ui.screens.table.choices import Choice, Choices, TopBar
from app.ui.screens.table.plan import TablePlan
from app.ui.screens.train import pieces
from app.ui.screens.train.felt import FeltScreen, open_felt
from app.ui.screens.train.hand_drill import move_choices
from app.ui.screens.train.subjects import clock


class ExamScreen(FeltScreen):
    name = "exam"

    def __init__(self, host: Host, student: Student) -> None:
        super().__init__(host, student)
        self._exam: Exam | None = None
        self._began: float | None = None
        self.question: Situation | None = None
        self._asked, self._is_thinking = 0, False

    @property
    def title(self) -> str:
        return _("Exam")

    @property
    def printed_lines(self) -> Sequence[str]:
        return felt_lines(self.student.rules)

    def top_bar(self) -> TopBar:
        if self._exam is None or self._began is None:
            return TopBar("")
        to_go = _("{number} to go", number=self._exam.hands - self._asked)
        return TopBar(to_go, clock(ceil(max(self._seconds_left, 0))))

    def activate(self) -> None:
        super().activate()
        if self._exam is None:
            self.solve(self.student.exam, partial(setattr, self, "_exam"))
        elif self._began is not None:
            self._go_on(self._exam)
            self._tick()

    def choices(self) -> Choices:
        if self._began is None:
            start = Choice("start", _("START"), self._start if self._exam else None)
            return Choices(Choice("back", _("BACK"), self.back), start)
        return move_choices(self.question, None if self._is_thinking else self._answer)

    def draw_felt(self, page: Page, plan: TablePlan) -> None:
        felt = open_felt(page, plan)
        if (exam := self._exam) is None:
            return
        if self._began is None:
            words = _(
                "{hands} hands in {time}, with no totals shown, and no marks until the end.",
                hands=exam.hands,
                time=clock(exam.hands * SECONDS_A_HAND),
            )
            slips = ngettext(
                "You may make {count} mistake.", "You may make {count} mistakes.", SLIPS_ALLOWED
            )
            pieces.draw_ending(page, felt, _("Ready?"), f"{words} {slips}", "timed")
        elif self.question:
            deck, rules = self.deck(plan), self.student.rules
            pieces.draw_question(page, plan, deck, self._asked, self.question, rules)

    @property
    def _seconds_left(self) -> float:
        assert self._exam is not None
        return self._exam.hands * SECONDS_A_HAND - self._seconds_taken

    @property
    def _seconds_taken(self) -> float:
        assert self._began is not None
        return self.host.status.now - self._began

    def _start(self) -> None:
        self._began, self.allows_demo = self.host.status.now, False
        self.activate()

    def _tick(self) -> None:
        if self._seconds_left > 0:
            self.after(min(1, self._seconds_left), self._tick, "clock")
        else:
            self._hand_in()

    def _answer(self, move: Move) -> None:
        exam = self._exam
        assert exam is not None
        self._is_thinking = True
        self.solve(partial(exam.answer, move), lambda none: self._go_on(exam))

    def _go_on(self, exam: Exam) -> None:
        if self._seconds_left <= 0:
            return
        self.question, self._asked, self._is_thinking = exam.question, exam.asked, False
        self.prompt_changed()
        if self.question:
            self.host.play_sound("card")
        else:
            self._hand_in()

    def _hand_in(self) -> None:
        exam, student, seconds = self._exam, self.student, self._seconds_taken
        assert exam is not None

        def show(result: ExamResult) -> None:
            self.back()
            self.host.go(screens.ExamResultScreen, student, result)

        self.cancel("clock")
        self._is_thinking = True
        self.solve(partial(student.hand_in, exam, seconds), show)
