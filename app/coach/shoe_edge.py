"""What the chart returns from a shoe that is part dealt, by the effects of removing one card."""

from collections.abc import Generator, Sequence

from msgspec import Struct

from app.coach.chart import Chart
from app.odds.question import full_counts


class RemovalEffects(Struct, frozen=True):
    size: int
    """The cards in a full shoe."""
    effects: tuple[float, ...]
    """What the return gains when one ace, two, ... ten-count leaves a full shoe."""

    def shift(self, unseen: Sequence[int]) -> float:
        """What these cards return, less what a full shoe does: linear in each value's share."""
        weighted = sum(effect * held for effect, held in zip(self.effects, unseen, strict=True))
        return -(self.size - 1) * weighted / sum(unseen)


def chart_return(chart: Chart, unseen: tuple[int, ...] | None = None) -> float:
    """Net winnings per unit bet, solved exactly."""
    from app.odds.full_shoe import FullShoe  # It loads numpy.

    return FullShoe(chart.rules, unseen, chart.play).player_ev


def find_removal_effects(chart: Chart, from_full: float) -> Generator[float, None, RemovalEffects]:
    """Yields the share that is done after each shoe. The table's deck must not be endless."""
    full = full_counts(chart.rules)
    assert full is not None
    effects = []
    for gone in range(len(full)):
        unseen = tuple(held - (value == gone) for value, held in enumerate(full))
        effects.append(chart_return(chart, unseen) - from_full)
        yield len(effects) / (len(full) + 1)
    return RemovalEffects(sum(full), tuple(effects))
