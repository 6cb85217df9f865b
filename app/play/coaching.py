"""Moved to `app.coach`."""

from app.coach.coaching import Coach as Coach
from app.coach.solutions import chart as chart
