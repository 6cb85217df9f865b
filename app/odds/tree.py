"""Every hand that can grow out of a given one. The player and the dealer both walk such a tree."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from app.games.cards import ACE, RANKS, TEN, VALUE, Card
from app.games.hand import Hand
from app.games.rules import BlackjackRules
from app.odds.arrays import Flags, Floats, Ints

CARDS = RANKS[:TEN]
"""One card of each value, in the order of a draw's counts."""

# A hand has eleven branches: one for each value, and one more for an ace that is fixed as 11.
LOW_ACE, HIGH_ACE = 0, TEN

CHARLIE = 22
"""A Charlie ranks as this total, since it beats every lower one."""

ROOT = 0
NOWHERE = -1
"""Where a bust or a forbidden card leads. Arrays over hands get a last row of zeros for it."""

# A hand is named by one integer: five bits for the count of each branch, and then its size.
_COUNT_BITS = 5
_COUNT_SHIFTS = _COUNT_BITS * np.arange(HIGH_ACE + 1)
_SIZE_SHIFT = _COUNT_BITS * (HIGH_ACE + 1)
_STEPS = (1 << _COUNT_SHIFTS) + (1 << _SIZE_SHIFT)
"""What each branch adds to a name."""
_STEP_OF_VALUE = dict(enumerate(_STEPS.tolist(), ACE))


class _EveryDraw(NamedTuple):
    """All the draws of up to 21, by size. Trees are kept for reuse, so their numbers are narrow."""

    names: Ints
    counts: Ints
    pips: Ints
    """The sum of the values, with a free ace as 1."""
    depths: Ints
    children: Ints


class Tree:
    """Hands that have not bust, numbered level by level; level n has drawn n cards.

    Hands that drew the same cards in another order are one hand.
    """

    def __init__(
        self, total: int, soft: bool, size: int, limit: int | str, fixed: bool, charlie: int | str
    ) -> None:
        low_total = total - TEN * soft
        most_drawn = limit - size if isinstance(limit, int) else 21
        every = _every_draw(fixed)
        kept = np.flatnonzero((every.pips <= 21 - low_total) & (every.depths <= most_drawn))
        self._names, pips, depths = every.names[kept], every.pips[kept], every.depths[kept]
        starts = np.searchsorted(depths, np.arange(depths[-1] + 2)).tolist()
        self.levels = [slice(*ends) for ends in pairwise(starts)]

        self.drawn: Ints = every.counts.take(kept, axis=0)
        has_free_ace = soft | ((self.drawn[:, LOW_ACE] > 0) & (not fixed))
        self.soft: Flags = has_free_ace & (low_total + pips <= 11)
        self.totals: Ints = (low_total + pips + TEN * self.soft).astype(np.int8)
        self.sizes: Ints = (size + depths).astype(np.int8)
        self.strengths: Ints = self.totals.copy()
        """What each hand shows down with: its total, or CHARLIE."""
        if isinstance(charlie, int):
            self.strengths[self.sizes == charlie] = CHARLIE

        numbers = np.full(len(every.names) + 1, NOWHERE, np.int16)
        numbers[kept] = np.arange(len(kept))
        self.children: Ints = numbers.take(every.children.take(kept, axis=0))
        # Only the hope of a Charlie lets a soft 21 hit.
        if charlie == "none":
            self.children[self.soft & (self.totals == 21)] = NOWHERE

    def __len__(self) -> int:
        return len(self.totals)

    def find(self, drawn: Sequence[Card], total: int) -> int:
        """The hand that has drawn these cards; `total` tells how its aces were fixed."""
        name = sum([_STEP_OF_VALUE[VALUE[card]] for card in drawn])
        hand = self._names.searchsorted(name)
        if high_aces := (total - self.totals.item(hand)) // TEN:
            hand = self._names.searchsorted(name + high_aces * (_STEPS[HIGH_ACE] - _STEPS[LOW_ACE]))
        return int(hand)

    def cards(self, hand: int) -> str:
        """The cards that a hand has drawn, as bare ranks."""
        return "".join(card * count for card, count in zip(CARDS, self.drawn[hand], strict=True))

    def orders(self, draws: Flags, start: Floats) -> Floats:
        """In how many orders each hand is reached from `start`, by drawing where `draws` says.

        Both have a row for each hand, and a column for each of several walks made at once.
        """
        reached, walks = padded(start), start.shape[1]
        for level in self.levels:
            leaving = (reached[level] * draws[level]).ravel()
            (going,) = (leaving > 0).nonzero()
            if level.start and not len(going):
                break
            hands, walk = np.divmod(going, walks)
            # Cards that lead NOWHERE land in the padding.
            cells = self.children[level].take(hands, axis=0) * np.intp(walks) + walk[:, None]
            np.add.at(reached.ravel(), cells.ravel(), leaving[going].repeat(HIGH_ACE + 1))
        return reached[:NOWHERE]


def tree_of(rules: BlackjackRules, hand: Hand, *, dealer: bool = False) -> Tree:
    limit, charlie = (rules.card_limit, "none") if dealer else (rules.most_cards, rules.charlie)
    if hand.is_split_ace and not rules.hit_split_aces:
        limit = 2
    # Without a limit, hands of two cards and of more have the same future.
    size = min(len(hand.cards), 2) if limit == "none" else len(hand.cards)
    return _tree(hand.total, hand.soft, size, limit, rules.fixed_aces and not dealer, charlie)


_tree = lru_cache(maxsize=40)(Tree)


def padded(values: Floats) -> Floats:
    """Append the row of zeros that NOWHERE points to."""
    return np.concatenate([values, np.zeros_like(values[:1])])


@cache
def _every_draw(fixed: bool) -> _EveryDraw:
    """Each tree is a part of this one, and cutting it out is far quicker than growing it."""
    values = np.arange(ACE, ACE + TEN + fixed)
    names, pips = np.zeros((2, 1), np.int64)
    # High values first, since they make the fewest draws to build on.
    for branch, value in reversed(list(enumerate(values.tolist()))):
        draw, copies = np.nonzero(pips[:, None] <= np.arange(21, -1, -value))
        names, pips = names[draw] + copies * _STEPS[branch], pips[draw] + copies * value
    order = names.argsort()
    names, pips = names[order], pips[order]

    counts = (names[:, None] >> _COUNT_SHIFTS).astype(np.int8) & (1 << _COUNT_BITS) - 1
    counts[:, LOW_ACE] += counts[:, HIGH_ACE]
    fits = values[:, None] <= 21 - pips
    children = np.full((HIGH_ACE + 1, len(names)), NOWHERE, np.int16)
    children[: len(values)][fits] = names.searchsorted((_STEPS[: len(values), None] + names)[fits])
    pips, depths = np.array([pips, names >> _SIZE_SHIFT], np.int8)
    return _EveryDraw(names, counts[:, :TEN].copy(), pips, depths, children.T.copy())
