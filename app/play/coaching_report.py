"""How well a player has played at one table. Costs are cents, or games where nobody bets."""

from collections.abc import Sequence

from msgspec import Struct

from app.coach.spots import spot_title
from app.coach.standards import Standard
from app.games.moves import Move
from app.store.queries.grades import SpotGrades
from app.views.stats import LuckPoint
from app.views.training import BetSums

_HABITS = 5


class Habit(Struct, frozen=True):
    text: str
    times: int
    cost: float
    move: Move
    """What the player did there the last time it went wrong, when `best` was better."""
    best: Move


class Report(Struct, frozen=True):
    standard: Standard
    graded_games: int
    decisions: int
    accuracy: float | None
    """The share of decisions that were right; None before the first."""
    cost: float
    habits: tuple[Habit, ...]
    """The costliest first."""
    luck: tuple[LuckPoint, ...]
    bets: BetSums


def report_from(
    standard: Standard,
    graded_games: int,
    spots: Sequence[SpotGrades],
    luck: Sequence[LuckPoint],
    bets: BetSums,
) -> Report:
    decisions = sum(spot.seen for spot in spots)
    habits = [
        Habit(spot_title(spot.spot), spot.mistakes, spot.cost, last.move, last.best)
        for spot in spots
        if (last := spot.last_mistake)
    ]
    return Report(
        standard,
        graded_games,
        decisions,
        1 - sum(spot.mistakes for spot in spots) / decisions if decisions else None,
        sum(spot.cost for spot in spots),
        tuple(habits[:_HABITS]),
        tuple(luck),
        bets,
    )
