"""Moved to `app.coach`."""

from app.coach.report import Habit as Habit
from app.coach.report import Report as Report
