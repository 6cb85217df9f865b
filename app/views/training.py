"""What a player has chosen to learn, and how far they have come."""

from math import sqrt
from typing import Literal

from msgspec import Struct

Basis = Literal["chart", "indices", "exact"]
"""What a player is held to: the chart, the chart with count indices, or exact play."""


class PlanChoices(Struct, frozen=True):
    """What a counter has chosen for their plan. Field names are the stored names."""

    bankroll: int
    """In dollars."""
    risk: float
    ramp: tuple[tuple[int, int], ...] = ()
    """Steps of (count, bet), or none to follow the proposal."""


class Learner(Struct, frozen=True, kw_only=True):
    """One player's choices in Train. Field names are the stored names."""

    basis: Basis = "chart"
    system: str = "hilo"
    shows_tags: bool = True
    """The counting drills show what each card counts."""
    checks_count: bool = False
    """The table asks for the count now and then."""
    card_seconds: float = 1.5
    """How long a counting drill shows each card."""
    plans: dict[str, PlanChoices] = {}
    """By counting system and table."""


class Attainment(Struct, frozen=True):
    """A player's record at one lesson, exam or counting drill."""

    tries: int = 0
    passes: int = 0
    best_seconds: float | None = None


class BetSums(Struct, frozen=True):
    """Sums over a player's bets in cents, and their edge when each was made."""

    games: int = 0
    bets: float = 0.0
    edges: float = 0.0
    bet_squares: float = 0.0
    edge_squares: float = 0.0
    products: float = 0.0

    @property
    def gain(self) -> float:
        """What the bets were expected to win over a flat bet of their average size, in cents."""
        return self.products - self.bets * self.edges / self.games if self.games else 0.0

    @property
    def correlation(self) -> float | None:
        """From −1 to 1, how closely the bets rose with the edge. None if either never moved."""
        bets = _spread(self.games, self.bets, self.bet_squares)
        edges = _spread(self.games, self.edges, self.edge_squares)
        return max(-1, min(self.gain / (bets * edges), 1)) if bets and edges else None


def _spread(count: int, total: float, squares: float) -> float:
    """The root of the summed squared deviations; 0 where they are only rounding."""
    deviations = squares - total**2 / count if count else 0.0
    return sqrt(deviations) if deviations > 1e-9 * squares else 0.0
