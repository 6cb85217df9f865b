"""How the dealer's hand ends, and what that means for a hand that stays."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from app.games.cards import count_values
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
    win: Floats
    tie: Floats
    endings: dict[int, Floats]
    """For the first hand alone: the dealer ends on each total short of a bust."""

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
        # With one upcard, only the hands that grow from it need listing.
        shown = upcards if len(upcards) == 1 else ""
        tree = tree_of(rules, Hand.of(shown), dealer=True)
        openings = [ROOT]
        if len(upcards) > 1:
            openings = [tree.children[ROOT, CARDS.index(card)] for card in upcards]
        self.columns = len(openings)
        start = np.zeros((len(tree), self.columns))
        start[openings, range(self.columns)] = 1

        # A dealer who chases has a different way to play for each high total of the player's.
        ways, self._way_against = _ways_to_play(rules, tree)
        orders = np.stack([tree.orders(draws, start) * ~draws for draws in ways[..., None]], axis=1)
        is_blackjack = rules.has_blackjacks & (tree.totals == 21) & (tree.sizes == 2)
        totals = np.where(is_blackjack, BLACKJACK, tree.totals) * orders.any(axis=(1, 2))
        self._totals: list[int] = (np.flatnonzero(np.bincount(totals)[1:]) + 1).tolist()
        ending_on = [np.flatnonzero(totals == total) for total in self._totals]
        drawn = tree.drawn[np.concatenate([openings, *ending_on])]
        self._draws = Draws(drawn + count_values(shown))
        self._weights = [np.eye(self.columns)]
        self._weights += [orders[hands].reshape(len(hands), -1) for hands in ending_on]

    def showdown(
        self, pool: CardPool, drawn: Ints, totals: Ints, conditions: Conditions | None = None
    ) -> Showdown:
        """How hands fare that stay on `totals`, having taken `drawn` out of the pool.

        With `conditions`, every figure has a first axis for them.
        """
        # A dealer's total matters only to the hands that do not beat it, so they are sorted.
        # A copy of the first hand goes before them all, and meets every total.
        order = np.concatenate([[0], totals.argsort(kind="stable")])
        totals = totals[order]
        ties_from = (1 + totals[1:].searchsorted(self._totals)).tolist()
        wanted = (1 + totals[1:].searchsorted(self._totals, side="right")).tolist()
        groups = list(zip(self._weights, [len(order), *wanted], strict=True))
        dealt, *by_total = pool.chances(Draws(drawn[order]), self._draws, groups, conditions)
        if self._way_against.any():
            by_total = [self._as_played(chances, totals) for chances in by_total]

        win, tie = dealt.copy(), np.zeros_like(dealt)
        for chance, start, stop in zip(by_total, ties_from, wanted, strict=True):
            win[..., :stop, :] -= chance
            tie[..., start:stop, :] = chance[..., start:, :]
        endings = dict(zip(self._totals, by_total, strict=True))
        blackjack = endings.get(BLACKJACK, np.zeros_like(dealt))

        places = np.empty(len(drawn), np.intp)
        places[order[1:]] = np.arange(1, len(order))
        figures = (each.take(places, axis=-2) for each in (dealt, blackjack, win, tie))
        dealt, blackjack, win, tie = figures
        live = dealt - blackjack if self._peeks else dealt
        at_risk = dealt - blackjack if self._spares_extra_stakes else dealt
        of_first = {total: chance[..., 0, :] for total, chance in endings.items()}
        return Showdown(dealt, live, at_risk, blackjack, win, tie, of_first)

    def _as_played(self, chances: Floats, totals: Ints) -> Floats:
        """Of a chasing dealer's ways to play, the one that each hand meets."""
        by_way = chances.reshape(len(chances), -1, self.columns)
        return np.asarray(by_way[range(len(chances)), self._way_against[totals[: len(chances)]]])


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
