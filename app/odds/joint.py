"""Sums the chances of each player's draw over the dealer's, which is most of the solver's work.

Asking the system for fresh memory takes as long as the sums do, so they reuse what they have.
"""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple, Self

import numpy as np

from app.odds.arrays import Flags, Floats, Ints, group

_CELLS_AT_ONCE = 60_000
"""Keeps the arrays of one step within the processor's cache."""

_SPREAD_AT_ONCE = 200_000
"""Bounds the part of the tables that is laid out with a column for each of the dealer's draws."""


class Factors(NamedTuple):
    """Some factors of a chance. Draws that have those factors alike share a row or a column."""

    entries: Floats
    rows: Ints
    """The row of each of the player's draws."""
    columns: Ints
    """The column of each of the dealer's."""

    def of(self, hands: Ints) -> Self:
        """For these of the player's draws."""
        return type(self)(self.entries, self.rows[hands], self.columns)

    def first(self, hands: int) -> Self:
        """With only as many rows as the first hands need."""
        return type(self)(self.entries[: self.rows[:hands].max() + 1], self.rows, self.columns)

    def against(self, draws: Ints, room: Floats | None = None) -> Floats:
        """The entries with a column for each of these dealer's draws, in `room` if it is given."""
        if room is not None:
            room = room[: len(self.entries) * len(draws)].reshape(-1, len(draws))
        # Unless it may clip, `take` works on a copy.
        return self.entries.take(self.columns[draws], -1, room, "clip")


class Ending(NamedTuple):
    """The dealer's draws that end on one total."""

    total: int
    draws: Ints
    orders: Floats
    """A row for each draw, and a column for each upcard."""


class Joint:
    """The chance of a player's draw together with a dealer's is the product of their entries.

    There is a table for low cards and one for high cards. A third, for events, has a first axis
    for them, and then so has every result.
    """

    def __init__(self, low: Factors, high: Factors, events: Factors | None) -> None:
        self._low, self._high, self._events = low, high, events
        self._scratch = np.empty(_CELLS_AT_ONCE)

    def chances(self, draws: Ints) -> Floats:
        """By hand, the chance of each of a few dealer's draws."""
        low, high, events = self._low, self._high, self._events
        chances = low.against(draws).take(low.rows, axis=0)
        chances *= high.against(draws).take(high.rows, axis=0)
        return events.against(draws).take(events.rows, axis=1) * chances if events else chances

    def contest(self, endings: Sequence[Ending], totals: Ints, wanted: Flags | None) -> Floats:
        """The chances that the dealer ends above each hand's total, and not below it.

        `endings` run from the highest total down, and leave none out.
        With events, `wanted` says for which hands each is needed.
        """
        low, high, events = self._low, self._high, self._events
        upcards = endings[0].orders.shape[1]
        if upcards == 1:
            return self._contest_merged(endings, totals)[..., None]
        if not events or wanted is None:
            # The hands after one split draw much the same cards as those after another, or none.
            kept, same = _alike(low.rows, high.rows)
            return self._contest_each(low.of(kept), high.of(kept), endings, totals, same)
        hand, event = wanted.T.nonzero()
        low, high = _with_event(low.of(hand), events.of(hand), event), high.of(hand)
        chances, each = np.zeros((2, *wanted.shape, upcards)), np.arange(len(hand))
        chances[:, event, hand] = self._contest_each(low, high, endings, totals[hand], each)
        return chances

    def _contest_each(
        self, low: Factors, high: Factors, endings: Sequence[Ending], totals: Ints, drawn: Ints
    ) -> Floats:
        """Each of the dealer's draws meets each of the player's that it may tie or beat.

        `drawn` says which of the tables' draws each hand has.
        """
        lowest = np.full(len(low.rows), totals.max())
        np.minimum.at(lowest, drawn, totals)
        order = lowest.argsort(kind="stable")
        low, high, places = low.of(order), high.of(order), np.empty_like(order)
        places[order] = np.arange(len(order))
        places, upcards = places[drawn], endings[0].orders.shape[1]

        reached = np.zeros((len(order), upcards))
        chances = np.zeros((2, len(totals), upcards))
        widest = _SPREAD_AT_ONCE // (len(low.entries) + len(high.entries))
        low_room, high_room = (np.empty(len(table.entries) * widest) for table in (low, high))
        for total, draws, orders in endings:
            if not (count := int(np.count_nonzero(lowest <= total))):
                break
            low, high, (tied,) = low.first(count), high.first(count), (totals == total).nonzero()
            chances[0, tied] = reached.take(places[tied], axis=0)
            width = ceil(len(draws) / ceil(len(draws) / widest))
            for start in range(0, len(draws), width):
                some, weights = draws[start : start + width], orders[start : start + width]
                lows, highs = low.against(some, low_room), high.against(some, high_room)
                for rows, (product, factor) in self._steps(count, 2, len(some)):
                    lows.take(low.rows[rows], 0, product, "clip")
                    product *= highs.take(high.rows[rows], 0, factor, "clip")
                    reached[rows] += product.dot(weights)
            chances[1, tied] = reached.take(places[tied], axis=0)
        (below,) = (totals < endings[-1].total).nonzero()
        chances[:, below] = reached.take(places[below], axis=0)
        return chances

    def _contest_merged(self, endings: Sequence[Ending], totals: Ints) -> Floats:
        """Dealer's draws that differ only in high cards are added up before they meet a hand.

        Far fewer products are left, but they serve only one upcard.
        """
        low, high, events = self._low, self._high, self._events
        lows, places, layers = low.entries, low.columns, 1
        if events:
            alike, places = _alike(low.columns, events.columns)
            lows, by_event, layers = low.against(alike), events.against(alike), len(events.entries)
        above, not_below = sums = np.zeros((2, len(high.entries), lows.shape[1]))
        chances = np.zeros((2, layers, len(totals)))

        def meet(merged: Floats, chosen: Flags) -> None:
            (hands,), figures = chosen.nonzero(), len(merged)
            for part, scratch in self._steps(len(hands), figures + layers, lows.shape[1]):
                some = hands[part]
                product = merged.take(high.rows[some], 1, scratch[:figures], "clip")
                last = lows.take(low.rows[some], 0, scratch[figures], "clip")
                if events:
                    product *= last
                    last = by_event.take(events.rows[some], 1, scratch[figures:], "clip")
                    chances[..., some] = np.matvec(last.swapaxes(0, 1), product).swapaxes(1, 2)
                else:
                    chances[:, 0, some] = np.vecdot(product, last)

        for ending in endings:
            # The rows of hands that beat this total are needed no longer.
            rows = (high.rows * (totals <= ending.total)).max() + 1
            above[:rows] = not_below[:rows]
            self._merge(high, ending, places, not_below[:rows])
            meet(sums, totals == ending.total)
        meet(sums[1:], totals < endings[-1].total)
        return chances if events else chances[:, 0]

    def _merge(self, high: Factors, ending: Ending, places: Ints, sums: Floats) -> None:
        """Add the entries of each of the ending's draws, times its orders, into its place."""
        columns, into = high.columns[ending.draws], places[ending.draws]
        row_starts = np.arange(0, sums.size, sums.shape[1])
        by_column = high.entries[: len(sums)].T.copy()
        for part, (terms, spare) in self._steps(len(columns), 2, len(sums)):
            cells = spare.view(np.int64)
            by_column.take(columns[part], 0, terms, "clip")
            terms *= ending.orders[part]
            np.add.outer(into[part], row_starts, out=cells)
            np.add.at(sums.ravel(), cells.ravel(), terms.ravel())

    def _steps(self, rows: int, layers: int, width: int) -> Iterator[tuple[slice, Floats]]:
        """A few of the rows at a time, with room for so many arrays of them."""
        step = _CELLS_AT_ONCE // (layers * width)
        for start in range(0, rows, step):
            count = min(step, rows - start)
            scratch = self._scratch[: layers * count * width].reshape(layers, count, width)
            yield slice(start, start + count), scratch


def _alike(one: Ints, other: Ints) -> tuple[Ints, Ints]:
    """The `group` of those that agree in both, in the order of the first."""
    return group(one * (other.max() + 1) + other)


def _with_event(low: Factors, events: Factors, event: Ints) -> Factors:
    """One event for each hand, multiplied into the low table: both go by the number drawn."""
    kept, rows = _alike(low.rows, events.rows * len(events.entries) + event)
    alike, columns = _alike(low.columns, events.columns)
    entries = low.against(alike).take(low.rows[kept], axis=0)
    entries *= events.against(alike)[event[kept], events.rows[kept]]
    return Factors(entries, rows, columns)
