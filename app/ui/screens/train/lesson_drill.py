"""A lesson's drill, with its rule in view, and then the mixed review without it."""

from app.coach.drills import Drill
from app.coach.rules_of_thumb import lesson_rule
from app.games.situation import Situation
from app.language import _
from app.ui.destinations import Back
from app.ui.destinations.train import ToCourse, ToLessonDrill
from app.ui.screens.table.choices import DEAL, Choice, Choices
from app.ui.screens.train.hand_drill import HandDrillScreen


class LessonDrillScreen(HandDrillScreen[ToLessonDrill]):
    name = "lesson-drill"
    _is_review = False

    @property
    def title(self) -> str:
        return _("Review") if self._is_review else _(self.request.lesson.unit.title)

    @property
    def score(self) -> str:
        return _("{number} to go", number=self.state.left) if self.state.left else ""

    def make_drill(self) -> Drill:
        make = self.student.lesson_review if self._is_review else self.student.lesson_drill
        return make(self.request.lesson)

    def prompt(self, question: Situation) -> list[str]:
        if self._is_review:
            return [_("From memory now, and mixed with your other lessons.")]
        return [lesson_rule(self.request.lesson)]

    def ran_out(self) -> None:
        if self._is_review:
            super().ran_out()
            self.solve(lambda: self.student.pass_lesson(self.request.lesson), lambda none: None)
        else:
            self._is_review = True
            self.restart()

    def ending(self) -> tuple[str, str, Choices]:
        choices = Choices(
            Choice("course", _("COURSE"), lambda: self.host.go(Back(to=ToCourse))),
            Choice(DEAL, _("NEXT"), self._go_on),
        )
        return _("Lesson done"), _("Any hand that you missed will come back later."), choices

    def _go_on(self) -> None:
        self.back()
        self.request.go_on()
