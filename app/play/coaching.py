"""Moved to `app.coach`."""

from app.coach.coaching import Coach as Coach
from app.coach.coaching import advise as advise
from app.coach.solutions import chart as chart
