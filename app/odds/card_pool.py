"""The chance of drawing given cards, which is all the probability that the solver needs.

A *draw* is a row of ten counts: aces, twos, ... ten-counts. Its chance is that of its cards coming
next in one particular order. Every order has the same chance, so it does not matter who takes
which card first, or that the hole card was dealt long ago.
"""

from collections.abc import Iterable, Sequence
from typing import Self

import numpy as np
from numpy.typing import NDArray

from app.games.cards import DECK, TEN, Card, count_values

Floats = NDArray[np.float64]
Ints = NDArray[np.signedinteger]
Flags = NDArray[np.bool_]

_MOST_CARDS = 64
"""More than a hand, its split siblings and the dealer can draw together."""

# A chance is a product of eleven factors: one for each value, and one for the number of cards.
# Thousands of draws share a few hundred combinations of counts within each of these halves.
_HALVES = ([0, 1, 10], [2, 3, 4, 5, 6, 7, 8, 9])
_WITH_SIZE = np.column_stack([np.eye(TEN, dtype=int), np.ones(TEN, dtype=int)])
"""Multiplying a draw by this appends its number of cards."""

_CELLS_AT_ONCE = 32_000
"""Keeps the largest arrays within the processor's cache."""


class CardPool:
    """The cards that can still come, counted by value; None is the endless deck."""

    def __init__(self, counts: Sequence[float] | None) -> None:
        self.counts = counts
        present = np.array(count_values(DECK) if counts is None else counts)
        taken = np.arange(_MOST_CARDS) * (counts is not None)
        left = np.maximum(present[:, None] - taken, 0)
        all_left = np.maximum(present.sum() - taken, 1)
        self._factors = np.ones((TEN + 1, _MOST_CARDS + 1))
        self._factors[:, 1:] = np.cumprod(np.vstack([left, 1 / all_left]), axis=1)

    def plus(self, cards: Iterable[Card], times: int = 1) -> Self:
        if self.counts is None:
            return self
        return type(self)((self.counts + times * np.array(count_values(cards))).tolist())

    def share(self, value: int) -> float:
        """The chance that the next card has this value."""
        return float(self._factors[value - 1, 1] * self._factors[TEN, 1])

    def chances(self, first: "Draws", then: "Draws", groups: Sequence[Floats]) -> list[Floats]:
        """For each draw of `first`: the chance of it and a draw of `then`, summed over a group.

        `groups` cuts `then` into runs. Each has a row of weights for each draw in its run, and
        its result has the same columns.
        """
        halves = [self._half(first, then, half) for half in range(len(_HALVES))]
        low_row, high_row = (rows[first.distinct] for rows in first.rows)
        results, run = [], slice(0)
        for weights in groups:
            run = slice(run.stop, run.stop + len(weights))
            low, high = (
                half.take(rows[run], axis=1) for half, rows in zip(halves, then.rows, strict=True)
            )
            sums = np.empty((len(low_row), weights.shape[1]))
            step = _CELLS_AT_ONCE // len(weights)
            for start in range(0, len(sums), step):
                part = slice(start, start + step)
                both = low.take(low_row[part], axis=0)
                both *= high.take(high_row[part], axis=0)
                np.matmul(both, weights, out=sums[part])
            results.append(sums.take(first.same_as, axis=0))
        return results

    def _half(self, first: "Draws", then: "Draws", half: int) -> Floats:
        """Half of the factors, for each distinct half of `first` and of `then`."""
        ours, theirs = first.halves[half], then.halves[half]
        product = np.ones((len(ours), len(theirs)))
        for column, factor in enumerate(_HALVES[half]):
            together = np.arange(ours[:, column].max() + 1)[:, None] + theirs[:, column]
            product *= self._factors[factor].take(together).take(ours[:, column], axis=0)
        return product


class Draws:
    """A list of draws, kept as its distinct `halves` and the `rows` that each draw has in them."""

    def __init__(self, counts: Ints) -> None:
        self.halves: list[Ints] = []
        self.rows: list[Ints] = []
        for factors in _HALVES:
            to_half = _WITH_SIZE[:, factors]
            examples, rows = _group(counts @ (to_half @ _MOST_CARDS ** np.arange(len(factors))))
            self.halves.append((counts[examples] @ to_half).astype(np.int8))
            self.rows.append(rows)
        # A draw that is listed several times is worked out once.
        self.distinct, self.same_as = _group(self.rows[0] * len(self.halves[1]) + self.rows[1])


def _group(names: Ints) -> tuple[Ints, Ints]:
    """Where one of each distinct name stands, and which of those each name is."""
    # Asking np.unique for the places would make it use a much slower sort.
    distinct, groups = np.unique(names, return_inverse=True)
    examples = np.empty(len(distinct), np.intp)
    examples[groups] = np.arange(len(names))
    return examples, groups
