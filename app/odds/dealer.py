"""How the dealer's hand ends, and what that means for a hand that stays."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from app.games.hand import Hand
from app.games.rules import BlackjackRules
from app.odds.card_pool import CardPool, Conditions, Draws, Flags, Floats, Ints
from app.odds.tree import BLACKJACK, CARDS, CHARLIE, LOW_ACE, NOWHERE, ROOT, Tree, tree_of


class Showdown(NamedTuple):
    """Chances with a row for each hand and a column for each upcard.

    Each is joint: that this upcard comes, and the hand's draw, and then the thing named.
    """

    dealt: Floats
    """Anything at all."""
    live: Floats
    """The hand gets played, as no peek finds a blackjack."""
    at_risk: Floats
    """The stake of a double or a split can be lost: it is played, and no rule returns it."""
    blackjack: Floats
    """The dealer has a blackjack."""
    bust: Floats
    """The dealer busts."""
    win: Floats
    tie: Floats

    @property
    def payback(self) -> Floats:
        """What comes back of a unit bet."""
        return 2 * self.win + self.tie


class Dealer:
    """The draws with which a dealer ends without busting, upcard included, listed by total.

    `upcards` holds a rank for each column of the results. It is empty where the table shows no
    upcard, and then there is one column.
    """

    def __init__(self, rules: BlackjackRules, upcards: str) -> None:
        self._peeks = rules.dealer_peeks
        self._spares_extra_stakes = rules.dealer_peeks or rules.original_bets_only
        tree = tree_of(rules, Hand(), dealer=True)
        openings = [tree.children[ROOT, CARDS.index(card)] for card in upcards] or [ROOT]
        self.columns = len(openings)
        start = np.zeros((len(tree), self.columns))
        start[openings, range(self.columns)] = 1

        # A dealer who chases has a different way to play for each high total of the player's.
        ways, self._way_against = _ways_to_play(rules, tree)
        orders = np.stack([tree.orders(draws, start) * ~draws for draws in ways[..., None]], axis=1)
        is_blackjack = rules.has_blackjacks & (tree.totals == 21) & (tree.sizes == 2)
        totals = np.where(is_blackjack, BLACKJACK, tree.totals) * orders.any(axis=(1, 2))
        self._totals = sorted(set(totals.tolist()) - {0})
        ending_on = [np.flatnonzero(totals == total) for total in self._totals]
        self._draws = Draws(tree.drawn[np.concatenate([openings, *ending_on])])
        self._weights = [np.eye(self.columns)]
        self._weights += [orders[hands].reshape(len(hands), -1) for hands in ending_on]

    def endings(
        self, pool: CardPool, drawn: Ints, totals: Ints, conditions: Conditions | None = None
    ) -> tuple[Floats, dict[int, Floats]]:
        """Against each hand: the chance of the upcard, and of each final total short of a bust."""
        dealt, *by_total = pool.chances(Draws(drawn), self._draws, self._weights, conditions)
        if self._way_against.any():
            faced = np.arange(len(totals)), self._way_against[totals]
            by_total = [each.reshape(len(totals), -1, self.columns)[faced] for each in by_total]
        return dealt, dict(zip(self._totals, by_total, strict=True))

    def showdown(
        self, pool: CardPool, drawn: Ints, totals: Ints, conditions: Conditions | None = None
    ) -> Showdown:
        """How hands fare that stay on `totals`, having taken `drawn` out of the pool.

        With `conditions`, every figure has a first axis for them.
        """
        dealt, endings = self.endings(pool, drawn, totals, conditions)
        bust = dealt - sum(endings.values())
        win, tie = bust.copy(), np.zeros_like(dealt)
        for total, chance in endings.items():
            win += chance * (total < totals[:, None])
            tie += chance * (total == totals[:, None])
        blackjack = endings.get(BLACKJACK, np.zeros_like(dealt))
        live = dealt - blackjack * self._peeks
        at_risk = dealt - blackjack * self._spares_extra_stakes
        return Showdown(dealt, live, at_risk, blackjack, bust, win, tie)


dealer_of = lru_cache(maxsize=len(CARDS))(Dealer)
"""A cached Dealer. The cache holds one for each upcard of a table."""


def _ways_to_play(rules: BlackjackRules, tree: Tree) -> tuple[Flags, Ints]:
    """The distinct answers to "draw?" over the tree, and which applies to each player's total."""
    faced = [min(strength, 21) * rules.dealer_chases for strength in range(CHARLIE + 1)]
    hands = [(total, soft) for total in range(22) for soft in (False, True)]
    answers = {
        against: tuple([rules.dealer_draws(*hand, 0, against) for hand in hands])
        for against in set(faced)
    }
    ways = list(dict.fromkeys(answers.values()))
    has_room = tree.children[:, LOW_ACE] != NOWHERE
    draws = np.array(ways)[:, 2 * tree.totals + tree.soft] & has_room
    return draws, np.array([ways.index(answers[against]) for against in faced])
