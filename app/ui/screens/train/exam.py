"""The exam, which shows bare cards and is usually timed, and then the review of what was missed."""

from collections.abc import Sequence
from functools import partial
from math import ceil, inf

from app.coach.advice import Advice
from app.coach.exam import SECONDS_A_HAND, SLIPS_ALLOWED, Exam, ExamResult
from app.coach.habits import Habit, habits_of
from app.coach.student import Student
from app.controls.presses import Guard
from app.games.explain import felt_lines
from app.games.money import format_money, smallest_bet
from app.games.moves import Move
from app.games.situation import Situation
from app.language import N_, _, ngettext, number
from app.ui import screens, theme
from app.ui.geometry import FILL, Box
from app.ui.host import Host
from app.ui.page import Page
from app.ui.screens.badges import announce_badges
from app.ui.screens.dialogs import Answer, draw_answers
from app.ui.screens.records.wording import worth
from app.ui.screens.table.choices import Choice, Choices, TopBar, move_choices
from app.ui.screens.table.plan import TablePlan
from app.ui.screens.train import pieces
from app.ui.screens.train.base import FeltScreen, SolvedScreen, open_felt
from app.ui.screens.train.subjects import clock
from app.ui.widgets.basics import Panel, Text
from app.ui.widgets.controls import Mark, Status

_TIMED = N_("{hands} hands in {time}, with no totals shown, and no marks until the end.")
_UNTIMED = N_("{hands} hands at your own pace, with no totals shown, and no marks until the end.")
_MOST_HABITS = 8
_GAP = 6
_LAST_LINE = 21 + _GAP


class ExamScreen(FeltScreen):
    name = "exam"

    def __init__(self, host: Host, student: Student) -> None:
        super().__init__(host, student)
        self._exam: Exam | None = None
        self._began: float | None = None
        self.question: Situation | None = None
        self._asked, self._is_thinking = 0, False
        self._is_timed = host.preferences.exam_clock and not host.preferences.speech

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
        return TopBar(to_go, clock(ceil(max(self._seconds_left, 0))) if self._is_timed else "")

    def activate(self) -> None:
        super().activate()
        if self._exam is None:
            self.solve(self.student.exam, partial(setattr, self, "_exam"))
        elif self._began is not None:
            self._go_on(self._exam)
            if self._is_timed:
                self._tick()

    def choices(self) -> Choices:
        if self._began is None:
            start = Choice("start", _("START"), self._start if self._exam else None)
            return Choices(Choice("back", _("BACK"), start.action and self.back), start)
        moves = self.question.moves if self.question else ()
        return move_choices(self.student.rules, moves, None if self._is_thinking else self._answer)

    def draw_felt(self, page: Page, plan: TablePlan) -> None:
        felt = open_felt(page, plan)
        if (exam := self._exam) is None:
            return
        if self._began is None:
            words = _(
                _TIMED if self._is_timed else _UNTIMED,
                hands=exam.hands,
                time=clock(exam.hands * SECONDS_A_HAND),
            )
            slips = ngettext(
                "You may make {count} mistake.", "You may make {count} mistakes.", SLIPS_ALLOWED
            )
            mark: Status = "timed" if self._is_timed else "note"
            pieces.draw_ending(page, felt, _("Ready?"), f"{words} {slips}", mark)
        elif self.question:
            deck, rules = self.deck(plan), self.student.rules
            pieces.draw_question(page, plan, deck, self._asked, self.question, rules)

    @property
    def _seconds_left(self) -> float:
        assert self._exam is not None
        return self._exam.hands * SECONDS_A_HAND - self._seconds_taken if self._is_timed else inf

    @property
    def _seconds_taken(self) -> float:
        assert self._began is not None
        return self.host.status.now - self._began

    def _start(self) -> None:
        self._began, self.allows_demo = self.host.status.now, not self._is_timed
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
        exam, student = self._exam, self.student
        seconds = self._seconds_taken if self._is_timed else None
        assert exam is not None

        def show(result: ExamResult) -> None:
            self.back()
            self.host.go(ExamResultScreen, student, result)
            announce_badges(self.host)

        self.cancel("clock")
        self._is_thinking = True
        self.solve(partial(student.hand_in, exam, seconds), show)


class ExamResultScreen(SolvedScreen[list[tuple[Habit, Advice]]]):
    """One page: the costliest habits, each with its reason and a way to its lesson."""

    name = "exam-result"
    arrival_guard = Guard.RESULT

    def __init__(self, host: Host, student: Student, result: ExamResult) -> None:
        super().__init__(host, student)
        self._result, self._rules = result, student.rules
        host.play_sound("fanfare" if result.is_passed else "loss")

    def load(self) -> list[tuple[Habit, Advice]]:
        habits = habits_of(self._result.errors, self.student.chart())[:_MOST_HABITS]
        return [(habit, self.student.chart_advice(habit.worst.hand)) for habit in habits]

    def draw(self, page: Page) -> None:
        result = self._result
        answers = [Answer("done", _("Done"), self.back)]
        if result.errors:
            answers.insert(0, Answer("mistakes", _("Drill your mistakes"), self._drill, "primary"))
        room = draw_answers(page, self.frame(page, _("Exam")).at_most(860), answers, 50)
        height = 42 + page.text_height(self._cost, room.width - 86, theme.SMALL)
        sheet, rest = room.cut_top(height, _GAP)
        sheet = sheet if result.errors else room.at_most(height=140)
        badge, words = sheet.inset(14, 4).cut_left(44, 14)
        heading, body = words.at_most(height=height).rows([32, FILL], 0)
        page.add(
            Panel(sheet, theme.SHEET, theme.EDGE),
            Mark(*badge.centre, "ok" if result.is_passed else "fault", 21),
            Text(heading, self._verdict, theme.TITLE, theme.HEADING, bold=True, align="left"),
            Text(body, self._cost, theme.SMALL, align="left"),
        )
        self._draw_habits(page, rest)

    def _draw_habits(self, page: Page, room: Box) -> None:
        """As many as fit, and then a count of the mistakes that are left out."""
        left_out, width = len(self._result.errors), room.width - 52
        for at, (habit, advice) in enumerate(self.data):
            reason = advice.reason(habit.worst.move).words
            height = page.text_height(habit.text, width, bold=True) + 8
            height += page.text_height(reason, width, theme.SMALL)
            if height + _LAST_LINE * (left_out > habit.times) > room.height:
                break
            row, room = room.cut_top(height, _GAP)
            lesson = self.opens(screens.LessonScreen, self.student, habit.worst)
            page.row(("habit", at), row, habit.text, lesson, note=reason)
            left_out -= habit.times
        if left_out:
            more = ngettext("And {count} more", "And {count} more", left_out)
            page.add(Text(room.band(0, 21), more, theme.SMALL))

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
            amount=worth(rules, cost * smallest_bet(rules)),
        )

    def _drill(self) -> None:
        self.back()
        self.host.go(screens.DrillScreen, self.student, "mistakes")
