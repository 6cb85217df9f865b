"""How the dealer's hand ends, and what that means for a hand that stays."""

from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from app.games.cards import count_values
from app.games.hand import Hand
from app.games.rules import BlackjackRules
from app.odds.arrays import Flags, Floats, Ints
from app.odds.card_pool import CardPool, Conditions, Draws
from app.odds.joint import Ending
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

    def of(self, hands: slice) -> "Showdown":
        """The figures of some of the hands."""
        *figures, endings = self
        return Showdown._make([*(each[hands] for each in figures), {} if hands.start else endings])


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
        draws = ways.T.repeat(self.columns, axis=1)
        orders = tree.orders(draws, np.tile(start, len(ways))) * ~draws
        is_blackjack = rules.has_blackjacks & (tree.totals == 21) & (tree.sizes == 2)
        blackjacks = np.flatnonzero(is_blackjack)
        totals = tree.totals * (orders.any(axis=1) & ~is_blackjack)
        self._totals: list[int] = (np.flatnonzero(np.bincount(totals)[1:]) + 1).tolist()
        ending_on = [np.flatnonzero(totals == total) for total in self._totals]
        drawn = tree.drawn[np.concatenate([openings, blackjacks, *ending_on])]
        self._draws = Draws(drawn + count_values(shown))
        # Every hand meets the upcards and any blackjack, so one sum has columns for both.
        weights = np.eye(self.columns + len(blackjacks), 2 * self.columns)
        weights[self.columns :, self.columns :] = orders[blackjacks, : self.columns]
        self._opening = Ending(slice(0, len(weights)), weights)
        starts = accumulate(map(len, ending_on), initial=len(weights))
        self._endings = [
            Ending(slice(start, start + len(hands)), orders[hands])
            for start, hands in zip(starts, ending_on, strict=False)
        ]

    def showdown(
        self, pool: CardPool, drawn: Ints, totals: Ints, conditions: Conditions | None = None
    ) -> Showdown:
        """How hands fare that stay on `totals`, having taken `drawn` out of the pool.

        With `conditions`, every figure has a first axis for them.
        """
        # Copies of the first hand tie with each of the dealer's totals, and so tell its chance.
        count = len(drawn)
        strengths = np.concatenate([totals, self._totals], dtype=np.int8)
        order = strengths.argsort(kind="stable")
        hands = np.where(order < count, order, 0)
        places = np.empty_like(order)
        places[order] = np.arange(len(order))
        joint = pool.joint(Draws(drawn[hands]), self._draws, conditions)

        def in_order(chances: Floats) -> Floats:
            if chances.shape[-1] > self.columns:
                chances = self._as_played(chances, totals[hands])
            return chances.take(places, axis=-2)

        ties, wanted = (
            self._ties(strengths[order]),
            conditions.wanted[:, hands] if conditions else None,
        )
        loss, tie = map(in_order, joint.contest(self._endings, ties, wanted))
        endings = {total: tie[..., at, :] for at, total in enumerate(self._totals, count)}
        dealt, blackjack = np.split(joint.chance(self._opening).take(places[:count], -2), 2, -1)
        endings[BLACKJACK] = blackjack[..., 0, :]
        loss, tie, no_blackjack = loss[..., :count, :], tie[..., :count, :], dealt - blackjack
        live = no_blackjack if self._peeks else dealt
        at_risk = no_blackjack if self._spares_extra_stakes else dealt
        return Showdown(dealt, live, at_risk, blackjack, no_blackjack - loss - tie, tie, endings)

    def _ties(self, strengths: Ints) -> list[slice]:
        """Where each of the dealer's totals stands among these sorted ones."""
        starts = strengths.searchsorted(self._totals).tolist()
        stops = strengths.searchsorted(self._totals, side="right").tolist()
        return list(map(slice, starts, stops))

    def _as_played(self, chances: Floats, totals: Ints) -> Floats:
        """Of a chasing dealer's ways to play, the one that each hand meets."""
        by_way = chances.reshape(len(chances), -1, self.columns)
        return np.asarray(by_way[np.arange(len(chances)), self._way_against[totals]])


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
