"""Works out a table's indices for a counting system. docs/coach.md explains the method.

It loads numpy. For an unbalanced system, "true count" here stands for the shoe's richness.
"""

from collections import defaultdict
from collections.abc import Generator, Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from math import inf, sqrt
from statistics import NormalDist

import numpy as np
from msgspec.structs import replace

from app.coach.chart import Cell, Chart
from app.coach.frequency import Frequency, frequencies
from app.coach.indices import Index
from app.coach.spots import INSURANCE
from app.coach.systems import HI_LO, CountingSystem
from app.games.cards import DECK
from app.games.errors import RefusedError
from app.games.moves import Move
from app.games.payout import INSURANCE_PAYS
from app.games.situation import Situation
from app.language import _
from app.odds.arrays import Floats
from app.odds.full_shoe import FullShoe
from app.odds.outlook import ranked

HIGHEST_COUNT = 10
"""Indices are found this far either side of 0, times the system's level."""
BET_SPREAD = 8
"""The ranking is for bets of one unit for each point of Hi-Lo true count, from 1 to this."""

_SHOES = 11
"""How many shoes are solved. The values between them are interpolated."""
_STEPS = 40
"""Into how many equal parts the range of true counts is cut."""
_CARDS_ON_SHOW = 3
_DEPTHS = 12
_RUNNING_COUNTS = 400

_Values = dict[Move, float]


def find_indices(chart: Chart, system: CountingSystem) -> Generator[float, None, tuple[Index, ...]]:
    """Yields the share that is done after each shoe. Returns the most valuable index first."""
    if chart.rules.decks == "endless":
        raise RefusedError(_("An endless deck has no count, and so no indices."))
    solver = _IndexSolver(chart, system, chart.rules.decks)
    for done, shoe in enumerate(solver.shoes(), 1):
        solver.learn(FullShoe(chart.rules, shoe))
        yield done / (_SHOES + 1)
    return solver.indices()


class _IndexSolver:
    def __init__(self, chart: Chart, system: CountingSystem, decks: int) -> None:
        self._chart, self._system = chart, system
        # However deep the deal has gone, the cards on show are missing from the whole shoe's mix.
        self._decks = decks
        self._cells = [cell for row in chart.rows if row.kind != "ace" for cell in row.cells]
        highest = HIGHEST_COUNT * system.level
        self._counts = _evenly(highest, _STEPS + 1)
        # The cards on show move the count too, so the shoes before the deal reach further.
        self._shoe_counts = _evenly(highest + _CARDS_ON_SHOW * system.level / self._decks, _SHOES)
        self._solved: dict[Situation, list[tuple[float, _Values]]] = defaultdict(list)

    def shoes(self) -> list[tuple[float, ...]]:
        return [self._system.average_shoe(self._decks, count) for count in self._shoe_counts]

    def learn(self, shoe: FullShoe) -> None:
        """Take the next of `shoes`, solved."""
        for cell in self._cells:
            for hand in cell.hands:
                self._solved[hand].append((shoe.chance(hand), shoe.values(hand)))

    def indices(self) -> tuple[Index, ...]:
        often = frequencies(self._chart)
        found = [
            index
            for cell in self._cells
            if len(cell.ranking) > 1
            for index in self._of_cell(cell, often[cell.spot])
        ]
        if self._chart.rules.insurance:
            values = [self._insurance(count) for count in self._counts]
            found += self._crossings(INSURANCE, values, (), often[INSURANCE].first)
        return tuple(sorted(found, key=lambda index: -index.worth))

    def _of_cell(self, cell: Cell, often: Frequency) -> list[Index]:
        """A cell's indices: with every move allowed, then as after a split, then after a hit."""
        values = self._values_of(cell)
        cases = [((), often.first), ((Move.SURRENDER,), 0.0)]
        if Move.SPLIT not in cell.ranking:
            cases.append(((Move.DOUBLE, Move.SURRENDER), often.later))
        found: dict[tuple[Move, Move], Index] = {}
        for barred, frequency in cases:
            for index in self._crossings(cell.spot, values, barred, frequency):
                first = found.get((index.above, index.below))
                found[index.above, index.below] = (
                    index if first is None else replace(first, worth=first.worth + index.worth)
                )
        return list(found.values())

    def _crossings(
        self, spot: str, values: list[_Values], barred: tuple[Move, ...], frequency: float
    ) -> Iterator[Index]:
        """Where the best of the moves that are not barred changes, from one count to the next."""
        moves = [move for move in ranked(values[_STEPS // 2]) if move not in barred]
        best = [max(moves, key=each.__getitem__) for each in values]
        by_chart = self._by_chart(spot, moves)
        for at, (below, above) in enumerate(pairwise(best)):
            if below == above:
                continue
            gains = [each[above] - each[below] for each in values]
            low, high = self._counts[at : at + 2]
            count = low + (high - low) * gains[at] / (gains[at] - gains[at + 1])
            # It pays on the side that leads away from the chart's move.
            sign = -1 if above == by_chart or (below != by_chart and count < 0) else 1
            index = self._as_counted(count)
            departs = sign * (self._counted - index) > 0
            gain = max(0.0, sign * float((self._stakes * departs * gains).sum()))
            better = tuple(
                move for move in barred if values[at].get(move, -inf) > values[at][below]
            )
            yield Index(spot, index, above, below, better, 100 * frequency * gain)

    def _by_chart(self, spot: str, moves: list[Move]) -> Move:
        if spot == INSURANCE:
            return Move.DECLINE
        return next(move for move in self._chart.cells[spot].ranking if move in moves)

    def _values_of(self, cell: Cell) -> list[_Values]:
        """At each true count, averaged over the hands of the cell."""
        sums, weights = (
            np.zeros((len(cell.ranking), len(self._counts))),
            np.zeros(len(self._counts)),
        )
        for hand in cell.hands:
            on_show = (*hand.cards, *filter(None, [hand.upcard]))
            lowest, highest = (self._before_deal(self._counts[end], on_show) for end in (0, -1))
            counts = np.linspace(lowest, highest, len(self._counts))
            chances, values = zip(*self._solved[hand], strict=True)
            weight = np.interp(counts, self._shoe_counts, chances) * len(set(hand.cards))
            weights += weight
            for row, move in zip(sums, cell.ranking, strict=True):
                row += weight * np.interp(
                    counts, self._shoe_counts, [each[move] for each in values]
                )
        return [dict(zip(cell.ranking, row, strict=True)) for row in (sums / weights).T.tolist()]

    def _insurance(self, count: float) -> _Values:
        shoe = self._system.average_shoe(self._decks, self._before_deal(count, ["A"]))
        tens = shoe[-1] / (sum(shoe) - 1)
        return {Move.DECLINE: 0.0, Move.INSURE: ((INSURANCE_PAYS + 1) * tens - 1) / 2}

    def _before_deal(self, count: float, on_show: Sequence[str]) -> float:
        """The true count that these cards turn into `count`."""
        slope, offset = self._system.before_deal(self._decks, on_show)
        return slope * count + offset

    def _as_counted(self, true_count: float) -> float:
        """For an unbalanced system, the running count at which shoes are on average this rich."""
        if self._system.is_balanced:
            return true_count
        running, richness = self._mean_richness
        return float(np.interp(true_count, richness, running))

    @cached_property
    def _mean_richness(self) -> tuple[Floats, Floats]:
        """An unbalanced system's running counts, and how rich the shoe is on average at each."""
        system = self._system
        decks_left, spreads = np.array([(left, each.stdev) for left, each in self._depths()]).T
        reach = (self._counts[-1] + system.pivot) * self._decks
        running = np.linspace(-reach, reach, _RUNNING_COUNTS)
        richness = system.pivot + (running[:, None] - system.pivot) / decks_left
        likelihood = -((richness / spreads) ** 2) / 2 - np.log(spreads * decks_left)
        weights = np.exp(likelihood - likelihood.max(axis=1, keepdims=True))
        return running, np.maximum.accumulate(np.average(richness, axis=1, weights=weights))

    def _depths(self) -> Iterator[tuple[float, NormalDist]]:
        """Through the shoe: the decks left, and how the true count is spread there."""
        size = self._decks * len(DECK)
        deepest = min(max(self._chart.rules.penetration * size, 1), size - 2 * _CARDS_ON_SHOW)
        for depth in range(_DEPTHS):
            seen = _CARDS_ON_SHOW + deepest * (depth + 0.5) / _DEPTHS
            variance = self._system.variance * seen / ((size - seen) * (size - 1))
            yield (size - seen) / len(DECK), NormalDist(0, len(DECK) * sqrt(variance))

    @cached_property
    def _counted(self) -> Floats:
        """The count that the player goes by, in a row for each depth and at each true count.

        A running count stands for a different richness at each depth, so its index is sometimes
        followed where it loses.
        """
        counts, pivot = np.array(self._counts), self._system.pivot
        if self._system.is_balanced:
            return np.tile(counts, (_DEPTHS, 1))
        return np.array([pivot + (counts - pivot) * left for left, _spread in self._depths()])

    @cached_property
    def _stakes(self) -> Floats:
        """At each of `_counted`, the share of hands that are played there, times the bet."""
        edges = [-inf, *((low + high) / 2 for low, high in pairwise(self._counts)), inf]
        shares = np.diff([list(map(spread.cdf, edges)) for _left, spread in self._depths()])
        counts = self._counted
        if not self._system.is_balanced:
            counts = np.interp(counts, *self._mean_richness)
        # Where every round starts from a shuffle, the count comes too late for the bet.
        largest = BET_SPREAD if self._chart.rules.penetration else 1
        bets = (counts * sqrt(HI_LO.variance / self._system.variance)).clip(1, largest)
        stakes: Floats = bets * shares / _DEPTHS
        return stakes


def _evenly(highest: float, points: int) -> list[float]:
    return [highest * (2 * at / (points - 1) - 1) for at in range(points)]
