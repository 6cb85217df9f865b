"""Moved to `app.coach`."""

from app.coach import student
from app.coach.student import COUNT_CHECK as COUNT_CHECK
from app.coach.student import CourseProgress as CourseProgress
from app.coach.student import DrillKind as DrillKind
from app.coach.student import scratch_book as scratch_book
from app.play.tables import Table


class Student(student.Student, frozen=True):
    table: Table
