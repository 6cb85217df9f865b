"""Sums the chances of each player's draw over the dealer's, which is most of the solver's work."""

from collections.abc import Iterator, Sequence
from functools import reduce
from math import prod
from typing import NamedTuple, Self

import numpy as np

from app.odds.arrays import Flags, Floats, Ints, group

_CELLS_AT_ONCE = 60_000
"""Keeps the arrays of one step within the processor's cache."""


class Factors(NamedTuple):
    """Some factors of a chance. Draws that have those factors alike share a row or a column."""

    entries: Floats
    rows: Ints
    """The row of each of the player's draws."""
    columns: Ints
    """The column of each of the dealer's."""

    def against(self, draws: slice | Ints) -> Self:
        """With a column for each of these dealer's draws."""
        entries = self.entries.take(self.columns[draws], axis=-1, mode="clip")
        return type(self)(entries, self.rows, np.arange(entries.shape[-1]))

    def spread(self, draws: slice, hands: int, room: Floats) -> Floats:
        """The entries of `against`, written into `room`, as far as the first hands need them."""
        entries, columns = self.entries[: self.rows[:hands].max() + 1], self.columns[draws]
        room = room[: len(entries) * len(columns)].reshape(len(entries), -1)
        return entries.take(columns, 1, room, "clip")


class Ending(NamedTuple):
    """The run of the dealer's draws that end on one total."""

    draws: slice
    weights: Floats
    """A row for each draw, and a column for each figure that is wanted."""


class Joint:
    """The chance of a player's draw together with a dealer's is the product of their entries.

    There is a table for low cards and one for high cards. A third, for events, has a first axis
    for them, and then so has every result.
    """

    def __init__(self, tables: Sequence[Factors]) -> None:
        self._tables = tables
        self._events = tables[-1].entries.shape[:-2]
        # Asking the system for fresh memory at every step would take as long as the sums do.
        self._scratch = np.empty(_CELLS_AT_ONCE)

    def __len__(self) -> int:
        return len(self._tables[0].rows)

    def chance(self, ending: Ending) -> Floats:
        """The chance of an ending of few draws, with each hand."""
        tables = [table.against(ending.draws) for table in self._tables]
        factors = (entries.take(rows, axis=-2) for entries, rows, _ in tables)
        return np.asarray(reduce(np.multiply, factors) @ ending.weights)

    def contest(
        self, endings: Sequence[Ending], ties: Sequence[slice], wanted: Flags | None
    ) -> tuple[Floats, Floats]:
        """The chances that the dealer ends above each hand, and level with it.

        Endings and hands both run from the lowest total up. `ties` has the hands on each ending's.
        With events, `wanted` says for which hands each is needed.
        """
        columns = endings[0].weights.shape[1]
        if columns == 1:
            return self._contest_merged(endings, ties)
        plain, places = self._without_repeats() if wanted is None else self._without_events(wanted)
        above, level = np.zeros((2, *self._events, len(self), columns))
        hands = [places[..., : tied.stop].max() + 1 for tied in ties]
        for chances, tied in zip(plain._chances(endings, hands), ties, strict=True):
            above[..., : tied.start, :] += chances.take(places[..., : tied.start], axis=0)
            level[..., tied, :] = chances.take(places[..., tied], axis=0)
        return above, level

    def _chances(self, endings: Sequence[Ending], hands: Sequence[int]) -> Iterator[Floats]:
        """The chance of each ending with the first so many hands. There must be no events."""
        low, high = self._tables
        widest = max(len(ending.weights) for ending in endings)
        low_room, high_room = (np.empty(len(table.entries) * widest) for table in (low, high))
        for (draws, weights), count in zip(endings, hands, strict=True):
            lows, highs = low.spread(draws, count, low_room), high.spread(draws, count, high_room)
            chances = np.empty((count, weights.shape[1]))
            for part, (product, factor) in self._steps(slice(0, count), 2, len(weights)):
                lows.take(low.rows[part], 0, product, "clip")
                product *= highs.take(high.rows[part], 0, factor, "clip")
                product.dot(weights, chances[part])
            yield chances

    def _without_repeats(self) -> tuple[Self, Ints]:
        """With each of the player's draws only where it first comes, and the place of each hand.

        The hands after one split draw much the same cards as those after another, or none.
        """
        low, high = self._tables
        examples, same = group(low.rows * len(high.entries) + high.rows)
        np.minimum.at(examples, same, np.arange(len(same)))
        firsts = np.sort(examples)
        tables = [table._replace(rows=table.rows[firsts]) for table in self._tables]
        return type(self)(tables), firsts.searchsorted(examples)[same]

    def _without_events(self, wanted: Flags) -> tuple[Self, Ints]:
        """With a draw for each hand and event that is wanted, and the place of each of those.

        The events are multiplied into the table of low cards, since both go by the number drawn.
        """
        low, high, events = self._tables
        hand, event = wanted.T.nonzero()
        places = np.zeros(wanted.shape, np.intp)
        places[event, hand] = np.arange(len(hand))
        low_rows, event_rows = low.rows[hand], events.rows[hand]
        kept, rows = group((low_rows * events.entries.shape[1] + event_rows) * len(wanted) + event)
        alike, columns = group(low.columns * events.entries.shape[2] + events.columns)
        entries = low.against(alike).entries[low_rows[kept]]
        entries *= events.against(alike).entries[event[kept], event_rows[kept]]
        tables = [Factors(entries, rows, columns), high._replace(rows=high.rows[hand])]
        return type(self)(tables), places

    def _contest_merged(
        self, endings: Sequence[Ending], ties: Sequence[slice]
    ) -> tuple[Floats, Floats]:
        """Dealer's draws that differ only in high cards are added up before they meet a hand.

        Far fewer products are left, but they serve only one column of weights.
        """
        low, high, *events = self._tables
        places, rest = low.columns, [low]
        for table in events:
            alike, places = group(low.columns * table.entries.shape[-1] + table.columns)
            rest = [low.against(alike), table.against(alike)]
        higher, own = np.zeros((2, len(high.entries), rest[0].entries.shape[1]))
        above, level = np.zeros((2, *self._events, len(self), 1))

        def meet(merged: Floats, hands: slice, chances: Floats) -> None:
            tables = [Factors(merged, high.rows, places), *rest]
            for part, others, last in self._factors(tables, hands):
                np.vecdot(last, others, out=chances[..., part, 0])

        stop = len(self)
        for (draws, weights), tied in zip(reversed(endings), reversed(ties), strict=True):
            meet(higher, slice(tied.start, stop), above)
            # The rows of hands that beat this total are needed no longer.
            rows = high.rows[: tied.stop].max() + 1
            higher, own = higher[:rows], own[:rows]
            self._merge(high.entries[:rows], high.columns[draws], weights, places[draws], own)
            meet(own, tied, level)
            higher += own
            stop = tied.start
        meet(higher, slice(0, stop), above)
        return above, level

    def _merge(self, table: Floats, columns: Ints, times: Floats, into: Ints, sums: Floats) -> None:
        """Fill `sums` with these columns of a table, each multiplied and added into its place."""
        sums.fill(0)
        row_starts = np.arange(0, sums.size, sums.shape[1])
        for part, (terms, spare) in self._steps(slice(0, len(table)), 2, len(columns)):
            cells = spare.view(np.int64)
            table[part].take(columns, 1, terms, "clip")
            terms *= times.T
            np.add.outer(row_starts[part], into, out=cells)
            np.add.at(sums.ravel(), cells.ravel(), terms.ravel())

    def _factors(
        self, tables: Sequence[Factors], hands: slice
    ) -> Iterator[tuple[slice, Floats, Floats]]:
        """A few hands at a time: the product of their rows in the other tables, and in the last."""
        first, *between, final = tables
        layers = 1 + prod(self._events)
        for part, scratch in self._steps(hands, layers, final.entries.shape[-1]):
            others, last = scratch[0], scratch[1:] if self._events else scratch[1]
            # Unless it may clip, `take` works on a copy.
            first.entries.take(first.rows[part], 0, others, "clip")
            for table in between:
                others *= table.entries.take(table.rows[part], 0, scratch[1], "clip")
            yield part, others, final.entries.take(final.rows[part], -2, last, "clip")

    def _steps(self, rows: slice, layers: int, width: int) -> Iterator[tuple[slice, Floats]]:
        """A few of the rows at a time, with room for so many arrays of them."""
        step = _CELLS_AT_ONCE // (layers * width)
        for start in range(rows.start, rows.stop, step):
            count = min(step, rows.stop - start)
            scratch = self._scratch[: layers * count * width].reshape(layers, count, width)
            yield slice(start, start + count), scratch
