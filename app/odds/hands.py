"""The play of every hand in a tree: the best one, or that of a given strategy.

A move's *worth* is the chance of reaching the hand, times what a unit bet then comes back as:
2 for a win, 1 for a tie, 0 for a loss, less any further stake. Because the chance is part of it,
the worth of a hit is just the sum over the hands that it leads to. Nothing is divided until the
end, so hands that the shoe cannot make need no care: they are worth 0.
"""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np

from app.games.cards import Card, count_values
from app.games.hand import Hand
from app.games.moves import Move
from app.games.rules import BlackjackRules
from app.odds.arrays import Floats, Ints
from app.odds.card_pool import CardPool
from app.odds.dealer import Dealer, Showdown
from app.odds.outlook import ROUNDING
from app.odds.strategy import Strategy
from app.odds.tree import HIGH_ACE, LOW_ACE, NOWHERE, Tree, padded, tree_of

_OTHER_CARDS = slice(LOW_ACE + 1, HIGH_ACE)


class Root(NamedTuple):
    """A hand to grow a tree from."""

    hand: Hand
    taken: Sequence[Card] = ()
    """Cards that leave the pool before the hand draws. Every chance includes theirs."""

    def draws(self, tree: Tree) -> Ints:
        return tree.drawn + np.array(count_values(self.taken), np.int8)


class Hands:
    """Arrays have a row for each hand of the tree and a column for each upcard."""

    def __init__(
        self, rules: BlackjackRules, root: Root, showdown: Showdown, strategy: Strategy | None
    ) -> None:
        self.rules, self.root, self.showdown = rules, root, showdown
        self.tree = tree = tree_of(rules, root.hand)
        stay = 2 * showdown.win + showdown.tie
        if strategy:
            self.hits, self.fixes_high = strategy.hits(tree, root.hand), strategy.fixes_high(tree)
            self.best = self.follow(stay[:, None])[:, 0]
            """The better of hitting and staying, or the one that the strategy picks."""
        else:
            self._play_best(stay)

    def _play_best(self, stay: Floats) -> None:
        rules, tree = self.rules, self.tree
        must_draw = tree.sizes[:, None] < 2
        self.best = padded(stay)
        self.best[np.flatnonzero(must_draw)] = -np.inf
        for level in reversed(tree.levels):
            after = self.best.take(tree.children[level].T, axis=0)
            if rules.fixed_aces:
                np.maximum(after[LOW_ACE], after[HIGH_ACE], out=after[LOW_ACE])
            best = self.best[level]
            np.maximum(np.add.reduce(after[:HIGH_ACE]), best, out=best)

        margin = self.margin(slice(None))
        self.hits = must_draw | (self.best[:NOWHERE] - stay > margin)
        self.fixes_high = np.zeros_like(self.hits)
        if rules.fixed_aces:
            low, high = self.best.take(tree.children.T[[LOW_ACE, HIGH_ACE]], axis=0)
            self.fixes_high = high - low > margin

    def margin(self, hand: int | slice | Ints) -> Floats:
        """Worths that are closer than this are equal."""
        return ROUNDING * self.showdown.dealt[hand]

    def worth(self, move: Move, hand: int | Ints) -> Floats:
        """The worth of any move but a split, which has a solver of its own."""
        showdown = self.showdown
        if move == Move.HIT:
            return self.after_hit(self.best[:, None], hand)[..., 0, :]
        if move == Move.DOUBLE:
            win, tie = (self.after_one_card(each, hand) for each in (showdown.win, showdown.tie))
            return np.asarray(2 * (2 * win + tie) - showdown.at_risk[hand])
        if move == Move.SURRENDER:
            return np.asarray(showdown.live[hand] / 2)
        return np.asarray(2 * showdown.win[hand] + showdown.tie[hand])

    def blackjack_worth(self, hand: int | Ints) -> Floats:
        """The worth of a blackjack, with its tie against the dealer's, even one found by a peek."""
        won, staked = self.rules.blackjack_ratio
        paid = self.showdown.no_blackjack[hand]
        return np.asarray(self.showdown.dealt[hand] + won / staked * paid)

    def after_one_card(self, figures: Floats, hand: int | Ints) -> Floats:
        """`figures`, summed over the hands that one more card leads to."""
        children = self.tree.children[hand, :HIGH_ACE]
        return np.asarray(np.vecmat(children != NOWHERE, figures.take(children, axis=0)))

    def follow(self, on_staying: Floats) -> Floats:
        """Carry other figures back through the same decisions. They come out padded.

        `on_staying` has three axes: the hand, any number of figures, and the upcard.
        """
        played, ever_hits = padded(on_staying), self.hits.sum(axis=1) > 0
        for level in reversed(self.tree.levels):
            if len(drawing := level.start + ever_hits[level].nonzero()[0]):
                hit = self.after_hit(played, drawing)
                played[drawing] = np.where(self.hits[drawing, None], hit, played[drawing])
        return played

    def after_hit(self, played: Floats, hand: int | Ints) -> Floats:
        """What the figures of `follow` come to if a hand hits."""
        after = played.take(self.tree.children[hand].T, axis=0)
        if not self.rules.fixed_aces:
            return np.asarray(after[:HIGH_ACE].sum(axis=0))
        ace = np.where(self.fixes_high[hand, None], after[HIGH_ACE], after[LOW_ACE])
        return np.asarray(after[_OTHER_CARDS].sum(axis=0) + ace)


def solve_hands(
    rules: BlackjackRules,
    roots: Sequence[Root],
    dealer: Dealer,
    pool: CardPool,
    strategy: Strategy | None = None,
) -> list[Hands]:
    """The hands that grow from each root. Their draws are much alike, and so share the work."""
    trees = [tree_of(rules, root.hand) for root in roots]
    drawn = np.concatenate([root.draws(tree) for root, tree in zip(roots, trees, strict=True)])
    showdown = dealer.showdown(pool, drawn, np.concatenate([tree.strengths for tree in trees]))
    ends = pairwise(accumulate(map(len, trees), initial=0))
    return [
        Hands(rules, root, showdown.of(slice(*own)), strategy)
        for root, own in zip(roots, ends, strict=True)
    ]
