"""The course, in the order that a learner meets it: its units, a lesson, and the lesson's drill."""

from functools import partial
from itertools import groupby
from typing import NamedTuple

from app.coach.advice import Advice
from app.coach.course import Lesson, lesson_for
from app.coach.drills import Drill
from app.coach.habits import Slip
from app.coach.rules_of_thumb import lesson_idea, lesson_rule, lesson_title
from app.coach.spots import spot_title
from app.coach.student import AnyLesson, CourseProgress, Student
from app.coach.tutorials import Tutorial
from app.games.situation import Situation
from app.language import _
from app.ui import screens, theme
from app.ui.geometry import FILL, Box
from app.ui.host import Host
from app.ui.page import Action, Page
from app.ui.screens.badges import announce_badges
from app.ui.screens.dialogs import Answer, draw_answers
from app.ui.screens.paging import Pager
from app.ui.screens.table.choices import Choices
from app.ui.screens.train.base import SolvedScreen
from app.ui.screens.train.chart_grid import draw_strip
from app.ui.screens.train.hand_drill import HandDrillScreen
from app.ui.screens.train.pieces import draw_fan, draw_task
from app.ui.screens.train.subjects import clock, next_step
from app.ui.screens.train.tutorial import TutorialScreen
from app.ui.widgets.basics import Meter, Panel, Text
from app.ui.widgets.buttons import Style


class CourseScreen(SolvedScreen[CourseProgress]):
    """Shows one part of the course at a time: at first, the one with the next lesson."""

    name = "course"

    def __init__(self, host: Host, student: Student) -> None:
        super().__init__(host, student)
        self._pager = Pager()
        self._part = ""
        self._next: AnyLesson | None = None

    def load(self) -> CourseProgress:
        return self.student.course()

    def loaded(self) -> None:
        lesson = self.data.next_lesson
        if not self._part or lesson != self._next:
            self._show(self.data.part_of(lesson).key if lesson else "chart")
        self._next = lesson

    def draw(self, page: Page) -> None:
        progress = self.data
        room = self.frame(page, _("Course for {table}", table=self.student.table.shown_title))
        tabs, room = draw_answers(
            page, room, self._answers(), 80 if page.is_portrait else 60
        ).cut_top(theme.SMALLEST_TARGET, 6)
        for box, part in zip(tabs.columns(len(progress.parts), 6), progress.parts, strict=True):
            style: Style = "chosen" if part.key == self._part else "plain"
            page.button(part.key, box, _(part.title), partial(self._show, part.key), style=style)
        lessons = next(part.lessons for part in progress.parts if part.key == self._part)
        units = [list(group) for _name, group in groupby(lessons, _unit_of)]
        page.add(Panel(room, edge=theme.EDGE))
        self._pager.fill(page, room.inset(8), units, self._draw_unit, height=50, width=205)

    def _answers(self) -> list[Answer]:
        progress, exam = self.data, self.data.exam
        note = _("Exam passed") if exam.passes else _("The whole chart")
        if exam.best_seconds is not None:
            note = _("Passed in {time}", time=clock(exam.best_seconds))
        sit = self.opens(screens.ExamScreen, self.student)
        if (lesson := progress.next_lesson) is None:
            return [Answer("exam", _("Exam"), sit, "primary", note)]
        label = _("Carry on") if progress.passed else _("Start")
        return [
            Answer("next", label, self._opens(lesson), "primary", next_step(progress)),
            Answer("exam", _("Exam"), sit, "plain", note),
        ]

    def _draw_unit(self, page: Page, box: Box, lessons: list[AnyLesson]) -> None:
        key, title = _unit_of(lessons[0])
        waiting = [lesson for lesson in lessons if lesson.key not in self.data.passed]
        action = self._opens((waiting or lessons)[0])
        draw_task(page, key, box, _(title), action, not waiting)
        if 0 < len(waiting) < len(lessons):
            meter = box.inset(16, 5).at_most(height=4, anchor="bottom")
            page.add(Meter(meter, 1 - len(waiting) / len(lessons)))

    def _show(self, part: str) -> None:
        self._part, self._pager.at = part, 0

    def _opens(self, lesson: AnyLesson) -> Action:
        return partial(_open, self.host, self.student, self.data, lesson)


def _unit_of(lesson: AnyLesson) -> tuple[str, str]:
    """The key and the title of its button. A tutorial has one to itself."""
    if isinstance(lesson, Tutorial):
        return lesson.name, lesson.title
    return lesson.unit.key, lesson.unit.title


def _open(host: Host, student: Student, course: CourseProgress, lesson: AnyLesson | None) -> None:
    if isinstance(lesson, Tutorial):
        go_on = partial(_open, host, student, course, course.after(lesson))
        host.go(TutorialScreen, student, lesson, go_on)
    elif lesson:
        host.go(LessonScreen, student, lesson)


class _Example(NamedTuple):
    course: CourseProgress
    lesson: Lesson
    spot: str
    hand: Situation
    advice: Advice


class LessonScreen(SolvedScreen[_Example]):
    """One rule of thumb, its idea and an example. Given a mistake, it finds the lesson for it."""

    name = "lesson"

    def __init__(self, host: Host, student: Student, about: Lesson | Slip) -> None:
        super().__init__(host, student)
        self._about = about

    @property
    def lesson(self) -> Lesson:
        return self.data.lesson

    def load(self) -> _Example:
        course, lesson = self.student.course(), self._about
        if isinstance(lesson, Slip):
            lesson = lesson_for(course.chart, lesson.spot, lesson.move, lesson.best)
        topic = lesson.example
        return _Example(course, lesson, topic.spot, *self.student.worked_example(topic))

    def draw(self, page: Page) -> None:
        room = self.frame(page, self.data.course.place_of(self.lesson)).at_most(900, 720)
        drill = self.opens(LessonDrillScreen, self.student, self.lesson, self.back, self._go_on)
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
        _course, _lesson, spot, hand, advice = self.data
        cards, words = box.inset(10, 8).cut_left(130, 10)
        title, reason = words.cut_top(46 if page.is_portrait else 28, 0)
        page.add(
            Panel(box),
            Text(title, spot_title(spot), theme.BODY, theme.HEADING, bold=True, align="left"),
            Text(reason, advice.why, 18, align="left", top=True),
        )
        draw_fan(page, cards, spot, hand.cards, self.host.preferences.four_colour)

    def _go_on(self) -> None:
        course = self.data.course
        self.back()
        _open(self.host, self.student, course, course.after(self.lesson))


class LessonDrillScreen(HandDrillScreen):
    """A lesson's drill, with its rule in view, and then a review from memory.

    It has closed before `leave` or `go_on` is called.
    """

    name = "lesson-drill"
    _is_review = False

    def __init__(
        self, host: Host, student: Student, lesson: Lesson, leave: Action, go_on: Action
    ) -> None:
        super().__init__(host, student)
        self._lesson, self._leave, self._go_on = lesson, leave, go_on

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
            self.solve(
                lambda: self.student.pass_lesson(self._lesson),
                lambda none: announce_badges(self.host),
            )
        else:
            self._is_review = True
            self.restart()

    def ending(self) -> tuple[str, str, Choices]:
        choices = self.after_a_lesson(self._go_on, self._leave)
        return _("Lesson done"), _("Any hand that you missed will come back later."), choices
