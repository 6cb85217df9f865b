"""The course, the strategy chart, the drills and card counting."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from app.ui.destinations import Destination

if TYPE_CHECKING:
    from app.coach.counting import CountingKind
    from app.coach.course import Lesson
    from app.coach.exam import ExamResult
    from app.play.student import DrillKind, Student


class ToTrain(Destination, frozen=True):
    screen = "train.menu.TrainScreen"


class ForStudent(Destination, frozen=True):
    """What every screen below Train is told: who is training for which table."""

    student: Student


class ToChart(ForStudent, frozen=True):
    """With `asked`, it opens at that spot and points it out."""

    screen = "train.chart.ChartScreen"
    asked: str | None = None


class ToDrills(ForStudent, frozen=True):
    screen = "train.drill_list.DrillListScreen"


class ToDrill(ForStudent, frozen=True):
    screen = "train.drill.DrillScreen"
    kind: DrillKind


class ToCourse(ForStudent, frozen=True):
    screen = "train.course.CourseScreen"


class ToLesson(ForStudent, frozen=True):
    screen = "train.lesson.LessonScreen"
    lessons: tuple[Lesson, ...]
    at: int


class ToLessonDrill(ForStudent, frozen=True):
    """A lesson's drill and its review. It has closed before `go_on` is called."""

    screen = "train.lesson_drill.LessonDrillScreen"
    lesson: Lesson
    go_on: Callable[[], object]


class ToExam(ForStudent, frozen=True):
    screen = "train.exam.ExamScreen"


class ToExamResult(ForStudent, frozen=True):
    screen = "train.exam_result.ExamResultScreen"
    result: ExamResult


class ToCountingMenu(ForStudent, frozen=True):
    screen = "train.counting_menu.CountingMenuScreen"


class ToCountingLesson(ForStudent, frozen=True):
    screen = "train.counting_lesson.CountingLessonScreen"


class ToCounting(ForStudent, frozen=True):
    screen = "train.counting.CountingScreen"
    kind: CountingKind


class ToIndices(ForStudent, frozen=True):
    screen = "train.indices.IndicesScreen"


class ToSolveIndices(ForStudent, frozen=True):
    """Shows progress if the indices are not solved yet, and then gives way to `then`, if any."""

    screen = "train.solving.SolvingScreen"
    then: Destination | None


class ToCountCheck(ForStudent, frozen=True):
    """Over the table: asks for the running count of a shoe that holds these cards."""

    screen = "train.count_check.CountCheckScreen"
    unseen: tuple[int, ...]
