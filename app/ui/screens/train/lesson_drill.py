"""A lesson's drill, with its rule in view, and then the mixed review without it."""

from collections.abc import Callable

from app.coach.course import Lesson
from app.coach.drills import Drill
from app.coach.rules_of_thumb import lesson_rule
from app.games.situation import Situation
from app.language import _
from app.play.student import Student
from app.ui import screens
from app.ui.host import Host
from app.ui.screens.table.choices import DEAL, Choice, Choices
from app.ui.screens.train.hand_drill import HandDrillScreen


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
