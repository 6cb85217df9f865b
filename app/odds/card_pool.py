"""The chance of drawing given cards, which is all the probability that the solver needs.

A *draw* is a row of ten counts: aces, twos, ... ten-counts. Its chance is that of its cards coming
next in one particular order. Every order has the same chance, so it does not matter who takes
which card first, or that the hole card was dealt long ago.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, Self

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

_CELLS_AT_ONCE = 32_000
"""Keeps the largest arrays within the processor's cache."""


Event = Mapping[tuple[int, int], int]
"""Something about further cards, as a signed sum of runs of them.

A run is so many cards of one kind and then so many of another. "The next card is not of the first
kind" is {(0, 0): 1, (1, 0): -1}.
"""


class Conditions(NamedTuple):
    """Some events, and which values belong to each of the two kinds that they speak of."""

    events: Sequence[Event]
    kinds: tuple[Flags, Flags]


class CardPool:
    """The cards that can still come, counted by value; None is the endless deck."""

    def __init__(self, counts: Sequence[float] | None) -> None:
        self.counts = counts
        self._present = np.array(count_values(DECK) if counts is None else counts)
        self._taken = np.arange(_MOST_CARDS) * (counts is not None)
        left = np.maximum(self._present[:, None] - self._taken, 0)
        self._one_card = 1 / np.maximum(self._present.sum() - self._taken, 1)
        self._factors = np.ones((TEN + 1, _MOST_CARDS + 1))
        self._factors[:, 1:] = np.cumprod(np.vstack([left, self._one_card]), axis=1)

    def plus(self, cards: Iterable[Card], times: int = 1) -> Self:
        if self.counts is None:
            return self
        return type(self)((self.counts + times * np.array(count_values(cards))).tolist())

    def share(self, value: int) -> float:
        """The chance that the next card has this value."""
        return float(self._factors[value - 1, 1] * self._factors[TEN, 1])

    def chances(
        self,
        first: "Draws",
        then: "Draws",
        groups: Sequence[tuple[Floats, int]],
        conditions: Conditions | None = None,
    ) -> list[Floats]:
        """For each draw of `first`: the chance of it and a draw of `then`, summed over a group.

        `groups` cuts `then` into runs. Each has a row of weights for each draw in its run, which
        gives its result's columns, and says for how many of the first draws it is wanted.
        With `conditions`, results have a first axis for their events, and each chance is that of
        the event as well.
        """
        parts = [self._half(first, then, half) for half in range(len(_HALVES))]
        ours, theirs = first.rows, then.rows
        if conditions:
            (our_tallies, our_rows), (their_tallies, their_rows) = (
                draws.tallies(conditions.kinds) for draws in (first, then)
            )
            gone = our_tallies[:, :, None] + their_tallies[:, None]
            parts.append(self._event_chances(conditions, gone))
            ours, theirs = [*ours, our_rows], [*theirs, their_rows]
        results, run = [], slice(0)
        for weights, wanted in groups:
            run = slice(run.stop, run.stop + len(weights))
            tables = [
                part.take(rows[run], axis=-1, mode="clip")
                for part, rows in zip(parts, theirs, strict=True)
            ]
            results.append(_weighted_sums(tables, [rows[:wanted] for rows in ours], weights))
        return results

    def _event_chances(self, conditions: Conditions, gone: Ints) -> Floats:
        """`gone` has three tables: how many cards have left of each kind, and in all."""
        runs = list({run for event in conditions.events for run in event})
        firsts, seconds = np.array(runs).T
        chances = _products(self._one_card, firsts + seconds).take(gone[2], axis=1)
        for kind, lengths, taken in zip(conditions.kinds, (firsts, seconds), gone, strict=False):
            left = np.maximum(self._present[kind].sum() - self._taken, 0)
            chances *= _products(left, lengths).take(taken, axis=1)
        times = [[float(event.get(run, 0)) for run in runs] for event in conditions.events]
        return np.tensordot(times, chances, axes=1)

    def _half(self, first: "Draws", then: "Draws", half: int) -> Floats:
        """Half of the factors, for each distinct half of `first` and of `then`."""
        ours, theirs = first.halves[half], then.halves[half]
        product = np.ones((len(ours), len(theirs)))
        for column, factor in enumerate(_HALVES[half]):
            together = np.arange(ours[:, column].max() + 1)[:, None] + theirs[:, column]
            product *= self._factors[factor].take(together).take(ours[:, column], axis=0)
        return product


class Draws:
    """A list of draws, with its distinct `halves` and the `rows` that each draw has in them."""

    def __init__(self, counts: Ints) -> None:
        self.counts = counts
        self.halves: list[Ints] = []
        self.rows: list[Ints] = []
        with_size = np.column_stack([counts, counts.sum(axis=1)])
        for factors in _HALVES:
            half = with_size[:, factors]
            examples, rows = group(half @ _MOST_CARDS ** np.arange(len(factors)))
            self.halves.append(half[examples])
            self.rows.append(rows)

    def tallies(self, kinds: tuple[Flags, Flags]) -> tuple[Ints, Ints]:
        """The distinct counts of (one kind, the other, all cards), and which each draw has."""
        tallies = np.array([*kinds, np.ones(TEN)], int) @ self.counts.T
        examples, rows = group(_MOST_CARDS ** np.arange(3) @ tallies)
        return tallies[:, examples], rows


def _weighted_sums(tables: Sequence[Floats], rows: Sequence[Ints], weights: Floats) -> Floats:
    """For each draw, the product of its row in each table, times `weights`."""
    low, high, *events = tables
    sums = np.empty((*tables[-1].shape[:-2], len(rows[0]), weights.shape[1]))
    step = _CELLS_AT_ONCE // len(weights) // (len(events[0]) if events else 1)
    for start in range(0, len(rows[0]), step):
        part = slice(start, start + step)
        both = low.take(rows[0][part], axis=0)
        both *= high.take(rows[1][part], axis=0)
        if events:
            joint = events[0].take(rows[2][part], axis=1)
            joint *= both
            both = joint
        np.matmul(both, weights, out=sums[..., part, :])
    return sums


def _products(factors: Floats | Ints, lengths: Ints) -> Floats:
    """For each length, and each place to start at, the product of so many factors."""
    products = np.ones((lengths.max() + 1, len(factors) - lengths.max()))
    for length in range(1, len(products)):
        products[length] = products[length - 1] * factors[length - 1 :][: products.shape[1]]
    return products[lengths]


def group(names: Ints) -> tuple[Ints, Ints]:
    """Where one of each distinct name stands, and which of those each name is."""
    order = names.argsort()
    in_order = names[order]
    is_new = np.concatenate([[True], in_order[1:] != in_order[:-1]])
    groups = np.empty_like(order)
    groups[order] = is_new.cumsum() - 1
    return order[is_new], groups
