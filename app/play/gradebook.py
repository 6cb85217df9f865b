"""Moved to `app.coach`."""

from app.coach.gradebook import Gradebook as Gradebook
