"""How the dealer's hand ends, and what that means for a hand that stays."""

from functools import lru_cache, reduce
from operator import iadd
from typing import NamedTuple

import numpy as np

from app.games.cards import count_values
from app.games.hand import Hand
from app.games.rules import BlackjackRules
from app.odds.arrays import Flags, Floats, Ints
from app.odds.card_pool import CardPool, Conditions, Draws
from app.odds.joint import Ending
from app.odds.tree import CARDS, CHARLIE, LOW_ACE, NOWHERE, ROOT, Tree, tree_of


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
    no_blackjack: Floats
    """The dealer has no blackjack."""
    win: Floats
    tie: Floats

    def of(self, hands: slice) -> "Showdown":
        """The figures of some of the hands."""
        return Showdown._make(each[hands] for each in self)


class Dealer:
    """The draws with which a dealer ends without busting, upcard included.

    `upcards` holds a rank for each column of the results. It is empty where the table shows no
    upcard, and then there is one column.
    """

    def __init__(self, rules: BlackjackRules, upcards: str) -> None:
        self._peeks = rules.dealer_peeks
        self._spares_extra_stakes = rules.dealer_peeks or rules.original_bets_only
        # With one upcard, only the hands that grow from it need listing.
        shown = upcards if len(upcards) == 1 else ""
        tree = tree_of(rules, Hand.of(shown), dealer=True)
        openings = [ROOT]
        if len(upcards) > 1:
            openings = [tree.children[ROOT, CARDS.index(card)] for card in upcards]
        start = np.zeros((len(tree), len(openings)))
        start[openings, range(len(openings))] = 1

        # A dealer who chases has a different way to play for each high total of the player's.
        ways, self._way_against = _ways_to_play(rules, tree)
        draws = ways.T.repeat(len(openings), axis=1)
        orders = tree.orders(draws, np.tile(start, len(ways))) * ~draws
        is_blackjack = rules.has_blackjacks & (tree.totals == 21) & (tree.sizes == 2)
        is_listed = orders.any(axis=1) | start.any(axis=1) | is_blackjack
        self._draws = Draws(tree.drawn[is_listed] + count_values(shown))
        totals, start, orders = tree.totals[is_listed], start[is_listed], orders[is_listed]
        is_blackjack = is_blackjack[is_listed, None]
        blackjacks, orders = orders[:, : len(openings)] * is_blackjack, orders * ~is_blackjack
        self._openings = np.flatnonzero((start + blackjacks).any(axis=1))
        self._opening_orders = start[self._openings], (start - blackjacks)[self._openings]
        """The upcards and blackjacks, as they add up to `dealt` and to `no_blackjack`."""
        self._ways = [_endings(totals, each) for each in np.hsplit(orders, len(ways))]

    def showdown(
        self, pool: CardPool, drawn: Ints, totals: Ints, conditions: Conditions | None = None
    ) -> Showdown:
        """How hands fare that stay on `totals`, having taken `drawn` out of the pool.

        With `conditions`, every figure has a first axis for them.
        """
        joint = pool.joint(Draws(drawn), self._draws, conditions)
        wanted, way_of = conditions.wanted if conditions else None, self._way_against[totals]
        # A hand meets one way to play. For the others it is a Charlie, which nothing reaches.
        contests = (
            joint.contest(endings, np.where(way_of == way, totals, CHARLIE), wanted)
            for way, endings in enumerate(self._ways)
        )
        loss, no_win = reduce(iadd, contests)
        openings = joint.chances(self._openings)
        dealt, no_blackjack = (openings @ orders for orders in self._opening_orders)
        # In place, as these are the largest arrays of a solve.
        tie = np.subtract(no_win, loss, out=loss)
        win = np.subtract(no_blackjack, no_win, out=no_win)
        live = no_blackjack if self._peeks else dealt
        at_risk = no_blackjack if self._spares_extra_stakes else dealt
        return Showdown(dealt, live, at_risk, no_blackjack, win, tie)

    def endings(self, pool: CardPool, against: int) -> dict[int, Floats]:
        """By upcard, the chance of each total but a blackjack, when a hand stays on `against`."""
        chances = pool.chances(self._draws)
        way = self._ways[self._way_against[against]]
        return {total: chances[draws] @ orders for total, draws, orders in way}


dealer_of = lru_cache(maxsize=len(CARDS))(Dealer)
"""A cached Dealer. The cache holds one for each upcard of a table."""


def _endings(totals: Ints, orders: Floats) -> list[Ending]:
    """The draws that have any orders, by total, highest first."""
    is_reached = orders.any(axis=1)
    endings = []
    for total in sorted(set(totals[is_reached].tolist()), reverse=True):
        (draws,) = (is_reached & (totals == total)).nonzero()
        endings.append(Ending(total, draws, orders[draws]))
    return endings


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
