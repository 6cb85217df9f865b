"""The exam, which shows bare cards against the clock, and then its result."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from app.coach.exam import SECONDS_A_HAND, SLIPS_ALLOWED, Exam, ExamError, ExamResult
from app.coach.spots import spot_title
from app.coach.student import Student
from app.coach.words import last_time
from app.controls.presses import Guard
from app.games.explain import felt_lines
from app.games.money import format_money, smallest_bet
from app.games.moves import Move
from app.games.situation import Situation
from app.language import _, ngettext, number
from app.ui import screens, theme
from app.ui.geometry import FILL, Box
from app.ui.host import Host
from app.ui.page import Page
from app.ui.screens.base import Screen
from app.ui.screens.dialogs import Answer, draw_answers
from app.ui.screens.paging import Pager
from app.ui.screens.records.wording import worth
from app.ui.screens.table.choices import Choice, Choices, TopBar, move_choices
from app.ui.screens.table.plan import TablePlan
from app.ui.screens.train import pieces
from app.ui.screens.train.base import FeltScreen, open_felt
from app.ui.screens.train.subjects import clock
from app.ui.widgets.basics import Panel, Text
from app.ui.widgets.controls import Mark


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
        moves = self.question.moves if self.question else ()
        return move_choices(self.student.rules, moves, None if self._is_thinking else self._answer)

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


class ExamResultScreen(Screen):
    name = "exam-result"
    arrival_guard = Guard.RESULT

    def __init__(self, host: Host, student: Student, result: ExamResult) -> None:
        super().__init__(host)
        self.student = student
        self._pager, self._result, self._rules = Pager(), result, student.rules
        host.play_sound("fanfare" if result.is_passed else "loss")

    def draw(self, page: Page) -> None:
        result = self._result
        answers = [Answer("done", _("Done"), self.back)]
        if result.errors:
            answers.insert(0, Answer("mistakes", _("Drill your mistakes"), self._drill, "primary"))
        room = draw_answers(page, self.frame(page, _("Exam")).at_most(760), answers, 56)
        sheet, rest = room.cut_top(170 if page.is_portrait else 116, 8)
        sheet = sheet if result.errors else room.at_most(height=200)
        badge, words = sheet.inset(14, 6).cut_left(56, 14)
        heading, body = words.at_most(height=160).rows([36, FILL], 0)
        page.add(
            Panel(sheet, theme.SHEET, theme.EDGE),
            Mark(*badge.centre, "ok" if result.is_passed else "fault", 26),
            Text(heading, self._verdict, theme.LARGE, theme.HEADING, bold=True, align="left"),
            Text(body, self._cost, 18, align="left"),
        )
        self._pager.fill(
            page, rest, result.errors, self._draw_error, height=76 if page.is_portrait else 60
        )

    @property
    def _verdict(self) -> str:
        result = self._result
        score = {"right": result.right, "hands": result.hands}
        if result.is_passed:
            return _("Passed: {right} of {hands}", **score)
        if result.answered < result.hands:
            return _("Out of time: {right} of {hands}", **score)
        return _("Not yet: {right} of {hands}", **score)

    @property
    def _cost(self) -> str:
        rules, cost = self._rules, self._result.cost
        if not self._result.errors:
            return _("You made no errors, so they cost you nothing.")
        if not rules.betting:
            return _("These errors would lose {games} games per 100 hands.", games=number(cost, 2))
        return _(
            "Betting {bet}, these errors would cost {amount} per 100 hands.",
            bet=format_money(rules, smallest_bet(rules)),
            amount=self._price(cost),
        )

    def _price(self, cost: float) -> str:
        return worth(self._rules, cost * (smallest_bet(self._rules) or 1))

    def _draw_error(self, page: Page, box: Box, error: ExamError) -> None:
        above, below = box.inset(14, 4).at_most(height=70).rows([26, FILL], 0)
        spot, price = above.cut_right(120)
        page.add(
            Panel(box),
            Text(spot, spot_title(error.spot), 18, bold=True, align="left"),
            Text(price, self._price(error.cost), 18, theme.BAD, bold=True, align="right"),
            Text(below, last_time(error.best, error.move), theme.SMALL, theme.MUTED, align="left"),
        )

    def _drill(self) -> None:
        self.back()
        self.host.go(screens.DrillScreen, self.student, "mistakes")
