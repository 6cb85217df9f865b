"""The course, in the order that a learner meets it: its units, a lesson, and the lesson's drill."""

from collections.abc import Callable
from itertools import groupby
from typing import NamedTuple

from app.coach.advice import Advice
from app.coach.course import Lesson
from app.coach.drills import Drill
from app.coach.rules_of_thumb import lesson_idea, lesson_rule, lesson_title
from app.coach.spots import spot_title
from app.coach.student import CourseProgress, Student
from app.games.situation import Situation
from app.language import _
from app.ui import screens, theme
from app.ui.geometry import FILL, Box
from app.ui.host import Host
from app.ui.page import Action, Page
from app.ui.screens.dialogs import Answer, draw_answers
from app.ui.screens.paging import Pager
from app.ui.screens.table.choices import DEAL, Choice, Choices
from app.ui.screens.train.base import SolvedScreen
from app.ui.screens.train.chart_grid import draw_strip
from app.ui.screens.train.hand_drill import HandDrillScreen
from app.ui.screens.train.pieces import draw_fan
from app.ui.screens.train.subjects import clock, next_step
from app.ui.widgets.basics import Meter, Panel, Text


class CourseScreen(SolvedScreen[CourseProgress]):
    name = "course"

    def __init__(self, host: Host, student: Student) -> None:
        super().__init__(host, student)
        self._pager = Pager()

    def load(self) -> CourseProgress:
        return self.student.course()

    def draw(self, page: Page) -> None:
        progress, student = self.data, self.student
        room = self.frame(page, _("Course for {table}", table=student.table.shown_title))
        best = progress.exam.best_seconds
        note = _("Against the clock") if best is None else _("Passed in {time}", time=clock(best))
        answers = [
            Answer("exam", _("Exam"), self.opens(screens.ExamScreen, student), "plain", note)
        ]
        if lesson := progress.next_lesson:
            label = _("Carry on") if progress.passed else _("Start")
            answers.insert(0, Answer("next", label, self._opens(lesson), note=next_step(progress)))
        answers[0] = answers[0]._replace(style="primary")
        room = draw_answers(page, room, answers, 64)
        units = [list(group) for _unit, group in groupby(progress.lessons, lambda one: one.unit)]
        self._pager.fill(page, room, units, self._draw_unit, height=68, width=215)

    def _draw_unit(self, page: Page, box: Box, lessons: list[Lesson]) -> None:
        unit = lessons[0].unit
        waiting = [lesson for lesson in lessons if lesson.key not in self.data.passed]
        page.button(
            unit.key, box, _(unit.title), self._opens((waiting or lessons)[0]),
            icon=None if waiting else "tick", size=theme.BODY,
        )  # fmt: skip
        meter = box.inset(16, 7).at_most(height=5, anchor="bottom")
        page.add(Meter(meter, 1 - len(waiting) / len(lessons)))

    def _opens(self, lesson: Lesson) -> Action:
        lessons = self.data.lessons
        return self.opens(screens.LessonScreen, self.student, lessons, lessons.index(lesson))


class _Example(NamedTuple):
    spot: str
    hand: Situation
    advice: Advice


class LessonScreen(SolvedScreen[_Example]):
    name = "lesson"

    def __init__(self, host: Host, student: Student, lessons: tuple[Lesson, ...], at: int) -> None:
        super().__init__(host, student)
        self._lessons, self._at = lessons, at

    @property
    def lesson(self) -> Lesson:
        return self._lessons[self._at]

    def load(self) -> _Example:
        topic = self.lesson.example
        return _Example(topic.spot, *self.student.worked_example(topic))

    def draw(self, page: Page) -> None:
        title = _("Lesson {number} of {total}", number=self._at + 1, total=len(self._lessons))
        room = self.frame(page, title).at_most(900, 720)
        drill = self.opens(screens.LessonDrillScreen, self.student, self.lesson, self._go_on)
        if page.is_portrait:
            idea, rule, example, start = room.rows([150, FILL, 150, 64], 8)
        else:
            above, below = room.rows([FILL, 124], 8)
            idea, rule = above.columns([above.width * 0.38, FILL], 8)
            example, start = below.columns([FILL, 150], 8)
        self._draw_idea(page, idea)
        self._draw_rule(page, rule)
        self._draw_example(page, example)
        page.button("start", start, _("Try it"), drill, style="ivory", size=theme.LARGE)

    def _draw_idea(self, page: Page, box: Box) -> None:
        unit = self.lesson.unit
        title, words = box.inset(12, 8).cut_top(30, 2)
        page.add(
            Panel(box),
            Text(title, _(unit.title), theme.BODY, theme.HEADING, bold=True, align="left"),
            Text(words, lesson_idea(self.lesson), theme.BODY, align="left", top=True),
        )

    def _draw_rule(self, page: Page, box: Box) -> None:
        lesson = self.lesson
        title, words = box.inset(12, 8).cut_top(34, 0)
        page.add(Panel(box, theme.SHEET, theme.EDGE))
        if lesson.rows and len(lesson.rows[0].cells) > 1:
            words, strip = words.cut_bottom(92, 4)
            draw_strip(page, strip, lesson.rows[0])
        page.add(
            Text(title, lesson_title(lesson), theme.LARGE, theme.HEADING, bold=True),
            Text(words, lesson_rule(lesson), theme.TITLE, bold=True),
        )

    def _draw_example(self, page: Page, box: Box) -> None:
        spot, hand, advice = self.data
        cards, words = box.inset(10, 8).cut_left(130, 10)
        title, reason = words.cut_top(46 if page.is_portrait else 28, 0)
        page.add(
            Panel(box),
            Text(title, spot_title(spot), theme.BODY, theme.HEADING, bold=True, align="left"),
            Text(reason, advice.why, 18, align="left", top=True),
        )
        draw_fan(page, cards, spot, hand.cards, self.host.preferences.four_colour)

    def _go_on(self) -> None:
        student, lessons, at = self.student, self._lessons, self._at + 1
        self.back()
        if at < len(lessons):
            self.host.go(LessonScreen, student, lessons, at)


class LessonDrillScreen(HandDrillScreen):
    """A lesson's drill and its review. It has closed before `go_on` is called."""

    name = "lesson-drill"
    _is_review = False

    def __init__(
        self, host: Host, student: Student, lesson: Lesson, go_on: Callable[[], object]
    ) -> None:
        super().__init__(host, student)
        self._lesson, self._then = lesson, go_on

    @property
    def title(self) -> str:
        return _("Review") if self._is_review else _(self._lesson.unit.title)

    @property
    def score(self) -> str:
        return _("{number} to go", number=self.state.left) if self.state.left else ""

    def make_drill(self) -> Drill:
        make = self.student.lesson_review if self._is_review else self.student.lesson_drill
        return make(self._lesson)

    def prompt(self, question: Situation) -> list[str]:
        if self._is_review:
            return [_("From memory now, and mixed with your other lessons.")]
        return [lesson_rule(self._lesson)]

    def ran_out(self) -> None:
        if self._is_review:
            super().ran_out()
            self.solve(lambda: self.student.pass_lesson(self._lesson), lambda none: None)
        else:
            self._is_review = True
            self.restart()

    def ending(self) -> tuple[str, str, Choices]:
        choices = Choices(
            Choice("course", _("COURSE"), lambda: self.host.back(to=screens.CourseScreen)),
            Choice(DEAL, _("NEXT"), self._go_on),
        )
        return _("Lesson done"), _("Any hand that you missed will come back later."), choices

    def _go_on(self) -> None:
        self.back()
        self._then()
