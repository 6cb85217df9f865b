"""Every hand that can grow out of a given one. The player and the dealer both walk such a tree."""

from collections.abc import Sequence
from functools import cache, lru_cache

import numpy as np

from app.games.cards import ACE, RANKS, TEN, Card, count_values
from app.games.hand import Hand
from app.games.moves import Move
from app.games.rules import BlackjackRules
from app.odds.card_pool import Flags, Floats, Ints

CARDS = RANKS[:TEN]
"""One card of each value, in the order of a draw's counts."""

# A hand has eleven branches: one for each value, and one more for an ace that is fixed as 11.
LOW_ACE, HIGH_ACE = 0, TEN
_BRANCH_CARD = np.array([*range(TEN), LOW_ACE])

CHARLIE, BLACKJACK = 22, 23
"""A Charlie and a dealer's blackjack rank as these totals, since they beat every lower one."""

ROOT = 0
NOWHERE = -1
"""Where a bust or a forbidden card leads. Arrays over hands get a last row of zeros for it."""

# A hand is named by one integer: five bits for the count of each value, then total and softness.
_COUNT_BITS = 5
_COUNT_SHIFTS = _COUNT_BITS * np.arange(TEN)
_STATE_SHIFT = _COUNT_BITS * TEN


class Tree:
    """Hands that have not bust, numbered level by level; level n has drawn n cards.

    Hands that drew the same cards in another order are one hand.
    """

    def __init__(
        self, total: int, soft: bool, size: int, limit: int | str, fixed: bool, charlie: int | str
    ) -> None:
        names = [np.array([_state(total, soft) << _STATE_SHIFT])]
        children: list[Ints] = []
        self.levels = [slice(ROOT, 1)]
        while len(names[-1]):
            states = _next_states(fixed, charlie != "none")[names[-1] >> _STATE_SHIFT]
            is_open = (states != NOWHERE) & (size + len(children) != limit)
            counts = names[-1][:, None] % (1 << _STATE_SHIFT) + (1 << _COUNT_SHIFTS[_BRANCH_CARD])
            grown, places = np.unique(
                (states << _STATE_SHIFT | counts)[is_open], return_inverse=True
            )
            start = self.levels[-1].stop
            children.append(np.full(states.shape, NOWHERE))
            children[-1][is_open] = start + places
            names.append(grown)
            self.levels.append(slice(start, start + len(grown)))
        self.levels.pop()

        named = np.concatenate(names)
        # Trees are kept for reuse, so their numbers are narrow.
        self.drawn: Ints = ((named[:, None] >> _COUNT_SHIFTS) % (1 << _COUNT_BITS)).astype(np.int8)
        self.totals: Ints = (named >> _STATE_SHIFT + 1).astype(np.int8)
        self.soft: Flags = (named >> _STATE_SHIFT) % 2 == 1
        self.sizes: Ints = size + self.drawn.sum(axis=1, dtype=np.int8)
        self.strengths: Ints = self.totals.copy()
        """What each hand shows down with: its total, or CHARLIE."""
        if isinstance(charlie, int):
            self.strengths[self.sizes == charlie] = CHARLIE
        self.children: Ints = np.concatenate(children).astype(np.int16)

    def __len__(self) -> int:
        return len(self.totals)

    def find(self, drawn: Sequence[Card], total: int) -> int:
        """The hand that has drawn these cards; `total` tells how its aces were fixed."""
        level = self.levels[len(drawn)]
        same = (self.drawn[level] == count_values(drawn)).all(axis=1)
        return int(level.start + np.flatnonzero(same & (self.totals[level] == total))[0])

    def cards(self, hand: int) -> str:
        """The cards that a hand has drawn, as bare ranks."""
        return "".join(card * count for card, count in zip(CARDS, self.drawn[hand], strict=True))

    def orders(self, draws: Flags, start: Floats) -> Floats:
        """In how many orders each hand is reached from `start`, by drawing where `draws` says.

        Both have a row for each hand, and a column for each of several walks made at once.
        """
        parents = np.full((len(self) + 1, HIGH_ACE + 1), NOWHERE)
        parents[self.children, np.arange(HIGH_ACE + 1)] = np.arange(len(self))[:, None]
        reached, leaving = start.copy(), padded(np.zeros_like(start))
        for level in self.levels:
            reached[level] += leaving[parents[level].T].sum(axis=0)
            leaving[level] = reached[level] * draws[level]
        return reached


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


def _state(total: int, soft: bool) -> int:
    return 2 * total + soft


@cache
def _next_states(fixed_aces: bool, soft_21_hits: bool) -> Ints:
    """Where each branch leads from each state. None leaves a 21 that stays by itself."""
    table = np.full((_state(21, True) + 1, HIGH_ACE + 1), NOWHERE)
    for total in range(22):
        for soft in (False, True) if total < 21 else (True,) * soft_21_hits:
            for branch, card in enumerate(CARDS + CARDS[LOW_ACE] * fixed_aces):
                hand = Hand(total=total, soft=soft)
                hand.add(card, to_fix=fixed_aces and _BRANCH_CARD[branch] == ACE - 1)
                if hand.ace_waiting:
                    hand.fix_ace(int(Move.ACE_HIGH if branch == HIGH_ACE else Move.ACE_LOW))
                if hand.total <= 21:
                    table[_state(total, soft), branch] = _state(hand.total, hand.soft)
    return table
