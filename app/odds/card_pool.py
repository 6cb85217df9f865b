"""The chance of drawing given cards, which is all the probability that the solver needs.

A *draw* is a row of ten counts: aces, twos, ... ten-counts. Its chance is that of its cards coming
next in one particular order. Every order has the same chance, so it does not matter who takes
which card first, or that the hole card was dealt long ago.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np

from app.games.cards import DECK, TEN, Card, count_values
from app.odds.arrays import Flags, Floats, Ints, group
from app.odds.joint import Factors, Joint

_MOST_CARDS = 64
"""More than a hand, its split siblings and the dealer can draw together."""

# A chance is a product of eleven factors: one for each value, and one for the number of cards.
# Thousands of draws share a few hundred combinations of counts within each of these halves.
_HALVES = ([0, 1, 10], [2, 3, 4, 5, 6, 7, 8, 9])

_PIPS = np.array([*range(1, TEN + 1), 3])
"""Roughly what each factor adds to a total. In this order, low hands need only the first rows."""


Event = Mapping[tuple[int, int], int]
"""Something about further cards, as a signed sum of runs of them.

A run is so many cards of one kind and then so many of another. "The next card is not of the first
kind" is {(0, 0): 1, (1, 0): -1}.
"""


class Conditions(NamedTuple):
    """Some events, and which values belong to each of the two kinds that they speak of."""

    events: Sequence[Event]
    kinds: tuple[Flags, Flags]
    wanted: Flags
    """By event and hand. Where this is false, the chances of a win and a tie may be wrong."""


class CardPool:
    """The cards that can still come, counted by value; None is the endless deck."""

    def __init__(self, counts: Sequence[float] | None) -> None:
        self.counts = counts
        self._present = np.array(count_values(DECK) if counts is None else counts)
        self._taken = np.arange(_MOST_CARDS) * (counts is not None)
        self._one_card = 1 / np.maximum(self._present.sum() - self._taken, 1)

    @cached_property
    def _factors(self) -> Floats:
        """A row for each factor, and a column for each count."""
        left = np.maximum(self._present[:, None] - self._taken, 0)
        factors = np.ones((TEN + 1, _MOST_CARDS + 1))
        factors[:, 1:] = np.cumprod(np.vstack([left, self._one_card]), axis=1)
        return factors

    def plus(self, cards: Iterable[Card], times: int = 1) -> Self:
        if self.counts is None:
            return self
        return type(self)((self.counts + times * np.array(count_values(cards))).tolist())

    def share(self, value: int) -> float:
        """The chance that the next card has this value."""
        return float(self._present[value - 1] * self._one_card[0])

    def chances(self, draws: "Draws") -> Floats:
        """The chance of each draw."""
        return np.asarray(np.take_along_axis(self._factors, draws.counts, axis=1).prod(axis=0))

    def joint(self, first: "Draws", then: "Draws", conditions: Conditions | None = None) -> Joint:
        """The chance of each draw of `first` with each of `then`, and with each event as well."""
        low, high = (self._half(first, then, half) for half in range(len(_HALVES)))
        return Joint(low, high, conditions and self._events(first, then, conditions))

    def _events(self, first: "Draws", then: "Draws", conditions: Conditions) -> Factors:
        """The chance of each event, once a draw of `first` and one of `then` have left."""
        events, kinds, _ = conditions
        ours, theirs = first.tallies(kinds), then.tallies(kinds)
        shape = (ours.max(axis=1) + theirs.max(axis=1) + 1).tolist()
        runs = list({run for event in events for run in event})
        lengths = np.array(runs).T
        one, other = (
            _products(np.maximum(self._present[kind].sum() - self._taken, 0), most, length)
            for kind, most, length in zip(kinds, shape, lengths, strict=False)
        )
        any_cards = _products(self._one_card, shape[2], lengths.sum(axis=0))
        times = np.array([[event.get(run, 0) for run in runs] for event in events])
        # By event, and by how many cards have left: of one kind, of the other, and in all.
        chances = (times[:, None, None] * one[:, None] * other).reshape(-1, len(runs)) @ any_cards.T
        strides = np.array([shape[1] * shape[2], shape[2], 1])
        ours, theirs = strides @ ours, strides @ theirs
        (our, rows), (their, columns) = group(ours), group(theirs)
        gone = np.add.outer(ours[our], theirs[their])
        return Factors(chances.reshape(len(events), -1).take(gone, axis=1), rows, columns)

    def _half(self, first: "Draws", then: "Draws", half: int) -> Factors:
        """Half of the factors, for each distinct half of `first` and of `then`."""
        ours, theirs = first.halves[half], then.halves[half]
        product = np.ones((ours.shape[1], theirs.shape[1]))
        factors = np.empty_like(product)
        counts = np.arange(ours.max() + 1)[:, None]
        for factor, our, their in zip(_HALVES[half], ours, theirs, strict=True):
            product *= self._factors[factor].take(counts + their).take(our, 0, factors, "clip")
        return Factors(product, first.rows[half], then.rows[half])


class Draws:
    """A list of draws, with its distinct `halves` and the `rows` that each draw has in them."""

    def __init__(self, counts: Ints) -> None:
        self.counts = np.empty((TEN + 1, len(counts)), np.int8)
        """A row for each factor."""
        self.counts[:TEN] = counts.T
        self.counts[TEN] = self.counts[:TEN].sum(axis=0, dtype=np.int8)
        halves = [_distinct(self.counts[factors], _PIPS[factors]) for factors in _HALVES]
        self.halves = [half for half, _ in halves]
        self.rows = [rows for _, rows in halves]

    def tallies(self, kinds: tuple[Flags, Flags]) -> Ints:
        """Three rows: how many cards each draw has of one kind, of the other, and in all."""
        of_kinds = [self.counts[:TEN][kind].sum(axis=0, dtype=np.int8) for kind in kinds]
        return np.array([*of_kinds, self.counts[TEN]])


def _distinct(counts: Ints, pips: Ints) -> tuple[Ints, Ints]:
    """The distinct columns of counts, fewest pips first, and which of them each column is."""
    digits = _MOST_CARDS ** np.arange(len(counts) + 1)
    examples, places = group((digits[:-1] + digits[-1] * pips) @ counts)
    return counts[:, examples].astype(np.intp), places


def _products(factors: Floats | Ints, starts: int, lengths: Ints) -> Floats:
    """For each place to start at, and each length, the product of so many factors."""
    products = np.ones((starts, lengths.max() + 1))
    products[:, 1:] = factors[np.add.outer(np.arange(starts), np.arange(lengths.max()))]
    return products.cumprod(axis=1)[:, lengths]
