"""The strategy chart and the drills."""

from typing import NamedTuple

from msgspec import Struct

from app.games.chance import Chance
from app.games.rules import BlackjackRules
from app.play.coaching import Coach, DrillKind
from app.play.tables import Table
from app.ui.destinations import Destination
from app.views.players import Player


class Course(NamedTuple):
    """Who is training for which table."""

    player: Player
    table: Table
    coach: Coach
    chance: Chance

    @property
    def rules(self) -> BlackjackRules:
        assert isinstance(self.table.rules, BlackjackRules)
        return self.table.rules

    def weak_spots(self) -> frozenset[str]:
        """Reads the database, so it is not for the UI thread."""
        return self.coach.weak_spots(self.player.id, self.table)


class Tempo(Struct):
    """How a counting drill deals."""

    seconds: float
    length: int


class ToTrain(Destination, frozen=True):
    screen = "train.menu.TrainScreen"


class ToChart(Destination, frozen=True):
    """With `asked`, it opens at that spot and points it out."""

    screen = "train.chart.ChartScreen"
    course: Course
    asked: str | None = None


class ToDrill(Destination, frozen=True):
    screen = "train.drill.DrillScreen"
    course: Course
    kind: DrillKind


class ToCountingLesson(Destination, frozen=True):
    screen = "train.counting_lesson.CountingLessonScreen"
    chance: Chance


class ToCounting(Destination, frozen=True):
    screen = "train.counting.CountingScreen"
    tempo: Tempo
    chance: Chance
