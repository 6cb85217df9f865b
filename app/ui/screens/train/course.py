"""The course for one table: its units, how far the player is in each, and the exam."""

from itertools import groupby

from app.coach.course import Lesson
from app.language import _
from app.play.student import CourseProgress, Student
from app.ui import screens, theme
from app.ui.geometry import Box
from app.ui.host import Host
from app.ui.page import Action, Page
from app.ui.screens.dialogs import Answer, draw_answers
from app.ui.screens.paging import Pager
from app.ui.screens.train.base import SolvedScreen
from app.ui.screens.train.subjects import clock, next_step
from app.ui.widgets.basics import Meter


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
