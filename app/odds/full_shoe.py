"""A table solved from a full shoe: its house edge, and the best play of every hand."""

from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import combinations_with_replacement
from typing import NamedTuple

import numpy as np

from app.games.cards import VALUE, Card
from app.games.hand import Hand, Seat
from app.games.moves import ACE_MOVES, HIT_OR_STAY, INSURANCE_MOVES, Move
from app.games.rules import BlackjackRules
from app.games.situation import Situation
from app.odds import running_out
from app.odds.arrays import Floats, Ints
from app.odds.card_pool import CardPool
from app.odds.dealer import Dealer
from app.odds.hands import Hands, Root, solve_hands
from app.odds.outlook import ranked
from app.odds.question import AMPLE_BETS, full_counts, open_moves
from app.odds.split import Split, SplitHand, solve_splits, split_hand_of
from app.odds.strategy import Strategy, upcards_of
from app.odds.tree import CARDS, HIGH_ACE, LOW_ACE, NOWHERE, ROOT

_FIRST_MOVES = (Move.HIT, Move.STAY, Move.DOUBLE, Move.SPLIT, Move.SURRENDER)
_RARELY = 1e-9
_SPLIT_SQUARE = 3.5
"""A split's mean square over that of one of its hands, fitted to simulated casino rounds.

Two hands that had nothing to do with each other would give 2, and two that always ended alike 4.
"""


class Moments(NamedTuple):
    """The mean of a net result per unit bet, and the mean of its square."""

    net: float
    square: float


class LongHands(NamedTuple):
    """The hands of one size and total, against one upcard."""

    values: dict[Move, float]
    """Of hitting and of staying, on average over the hands as best play reaches them."""
    example: str
    """The cards of the likeliest hand whose best move is the one that is best on average."""


class FullShoe:
    """Solves every upcard at once, with unlimited money.

    `unseen` replaces the full shoe's counts, and raises TooFewCardsError if they may run out.
    With `choose`, every figure is for a player who makes its moves and not the best ones.
    """

    def __init__(
        self,
        rules: BlackjackRules,
        unseen: Sequence[float] | None = None,
        choose: Callable[[Situation], Move] | None = None,
    ) -> None:
        running_out.check_round(rules, unseen)
        self._rules = rules
        self._strategy = strategy = Strategy(rules, choose) if choose else None
        dealer = Dealer(rules, CARDS if rules.has_upcard else "")
        pool = CardPool(unseen or full_counts(rules))
        pairs = CARDS * (rules.max_hands > 1)
        roots = [Root(Hand()), *(Root(split_hand_of(card), taken=card * 2) for card in pairs)]
        self._hands, *after_splits = solve_hands(rules, roots, dealer, pool, strategy)
        self._splits: list[Split] = []
        for pair, hands in enumerate(after_splits):
            each = SplitHand(hands, dealer, pool, pair, strategy)
            self._splits += solve_splits(each, rules.max_hands, [AMPLE_BETS - 1])
        self._known_worths: dict[tuple[Move, int], Floats] = {}

        hands = self._hands
        dealt = [*map(Hand.of, combinations_with_replacement(CARDS * (not rules.fixed_aces), 2))]
        self._deals = deals = np.array([hands.tree.find(h.cards, h.total) for h in dealt], np.intp)
        """The row of each two cards that may do more than hit or stay."""
        worths = np.array([self._worth(move, deals) for move in _FIRST_MOVES])
        self._choices = [*map(self._first_moves, dealt, worths.swapaxes(0, 1))]
        gain = self._gain([*worths, hands.blackjack_worth(deals)], hands.best[deals])
        self.player_ev = float(hands.best[ROOT].sum()) + gain - 1
        """Net winnings per unit bet, without insurance."""

    def values(self, situation: Situation) -> dict[Move, float]:
        """Each move's value for a first hand, as if its cards and the upcard alone were gone."""
        column = _column(situation.upcard)
        hand = self._hands.tree.find(situation.cards, situation.total)
        live = self._hands.showdown.live[hand, column]
        return {move: self._known_worth(move, hand)[column] / live - 1 for move in situation.moves}

    def chance(self, situation: Situation) -> float:
        """The chance that a first hand comes in that order, against its upcard, and is played."""
        hand = self._hands.tree.find(situation.cards, situation.total)
        return float(self._hands.showdown.live[hand, _column(situation.upcard)])

    def moments(self, situation: Situation) -> dict[Move, Moments]:
        """Each move's moments for a first hand, times its `chance`."""
        hand = self._hands.tree.find(situation.cards, situation.total)
        column, live = _column(situation.upcard), self._hands.showdown.live[hand]
        peeked = self._hands.showdown.dealt[hand] - live
        return {
            move: Moments(
                (self._known_worth(move, hand) - live)[column],
                (self._square(move, hand) - peeked)[column],
            )
            for move in situation.moves
        }

    def mean_square(self) -> float:
        """Of a round's net result. It is exact but for how the hands of a split go together."""
        showdown, deals = self._hands.showdown, self._deals
        won, staked = self._rules.blackjack_ratio
        squares = [self._square(move, deals) for move in _FIRST_MOVES]
        blackjack = showdown.no_blackjack[deals] * (won / staked) ** 2
        gain = self._gain([*squares, blackjack], showdown.dealt[deals] - self._ties[deals])
        return 1 - float(self._ties[ROOT].sum()) + gain

    def long_hands(self, size: int) -> dict[tuple[bool, int], list[LongHands]]:
        """The first hands of `size` cards, by softness and total, and then by upcard.

        A total is left out if it has no choice, or cannot be dealt against every upcard.
        """
        hands, tree = self._hands, self._hands.tree
        start = np.zeros(hands.hits.shape)
        start[ROOT] = 1
        # A total that best play never reaches is averaged over every way to draw it.
        orders = tree.orders(hands.hits, start) + _RARELY * tree.orders(hands.hits | True, start)
        has_choice = (tree.sizes == size) & (tree.children != NOWHERE).any(axis=1)
        found = {}
        states = zip(tree.soft[has_choice].tolist(), tree.totals[has_choice].tolist(), strict=True)
        for soft, total in sorted(set(states)):
            alike = np.flatnonzero(has_choice & (tree.soft == soft) & (tree.totals == total))
            if (hands.showdown.live[alike].sum(axis=0) > 0).all():
                columns = enumerate(orders[alike].T)
                found[soft, total] = [self._average(alike, *column) for column in columns]
        return found

    def _average(self, alike: Ints, column: int, orders: Floats) -> LongHands:
        hands = self._hands
        chances = orders * hands.showdown.live[alike, column]
        values = {
            move: float(orders @ hands.worth(move, alike)[:, column] / chances.sum() - 1)
            for move in (Move.HIT, Move.STAY)
        }
        agrees = hands.hits[alike, column] == (ranked(values)[0] == Move.HIT)
        return LongHands(values, hands.tree.cards(alike[np.argmax(chances * agrees)]))

    def move(self, situation: Situation) -> Move:
        """The play that earns `player_ev`, whatever else has left the shoe."""
        if situation.moves == INSURANCE_MOVES:
            return Move.DECLINE
        if situation.hands == 1 and situation.moves == HIT_OR_STAY:
            hand = self._hands.tree.find(situation.cards, situation.total)
            return Move.HIT if self._hands.hits[hand, _column(situation.upcard)] else Move.STAY
        if situation.hands == 1:
            return ranked(self.values(situation))[0]
        pair, *drawn = situation.cards
        split, column = self._splits[VALUE[pair] - 1], _column(situation.upcard)
        if Move.SPLIT in situation.moves and split.resplits[column]:
            return Move.SPLIT
        if Move.DOUBLE in situation.moves and split.each.doubles[VALUE[drawn[0]] - 1, column]:
            return Move.DOUBLE
        hand = split.each.hands.tree.find(drawn, situation.total)
        return Move.HIT if split.each.hands.hits[hand, column] else Move.STAY

    def _gain(self, by_choice: Sequence[Floats], ordinary: Floats) -> float:
        """What the first moves add to the `ordinary` figure of only hitting and staying."""
        chosen = np.choose(np.array(self._choices, np.intp).reshape(ordinary.shape), by_choice)
        orders = np.count_nonzero(self._hands.tree.drawn[self._deals], axis=1)
        return float((orders @ (chosen - ordinary)).sum())

    def _first_moves(self, dealt: Hand, worths: Floats) -> list[int]:
        """Which of `_FIRST_MOVES` is made against each upcard. A blackjack comes after them."""
        rules, seat, upcards = self._rules, Seat([dealt], 0, 0), upcards_of(self._rules)
        if rules.has_blackjacks and dealt.is_two_card_21:
            return [len(_FIRST_MOVES)] * len(upcards)
        legal = [open_moves(rules, seat, dealt, upcard) for upcard in upcards]
        if self._strategy:
            return [*map(_FIRST_MOVES.index, self._strategy.choices(dealt, legal))]
        places = {moves: [*map(_FIRST_MOVES.index, moves)] for moves in set(legal)}
        columns = zip(legal, worths.T.tolist(), strict=True)
        return [max(places[moves], key=worth.__getitem__) for moves, worth in columns]

    @cached_property
    def _ties(self) -> Floats:
        return _ties_of(self._hands)

    @cached_property
    def _split_values(self) -> Floats:
        return self._by_pair(lambda split: split.net)

    @cached_property
    def _split_squares(self) -> Floats:
        return _SPLIT_SQUARE * self._by_pair(lambda split: _split_hand_square(split.each))

    def _by_pair(self, figure: Callable[[Split], Floats]) -> Floats:
        """A figure of each split, given that its hands are at risk. Without splits it is 0."""
        figures = np.zeros((len(CARDS), len(upcards_of(self._rules))))
        for split, row in zip(self._splits, figures, strict=False):
            at_risk = split.each.hands.showdown.at_risk[ROOT]
            # A shoe with cards removed may hold none of an upcard, or no such pair.
            np.divide(figure(split), at_risk, out=row, where=at_risk > 0)
        return figures

    def _square(self, move: Move, hand: int | Ints) -> Floats:
        """The square of the net result, times its chance. Only a tie nets nothing."""
        hands, showdown = self._hands, self._hands.showdown
        dealt, at_risk = showdown.dealt[hand], showdown.at_risk[hand]
        if move == Move.SURRENDER:
            return np.asarray(dealt - showdown.live[hand] * 3 / 4)
        if move == Move.DOUBLE:
            return np.asarray(dealt - at_risk + _doubled_square(hands, hand))
        if move == Move.SPLIT:
            split = self._split_squares[hands.tree.drawn[hand].argmax(-1)]
            return np.asarray(dealt - at_risk + at_risk * split)
        ties = hands.after_one_card(self._ties, hand) if move == Move.HIT else showdown.tie[hand]
        return np.asarray(dealt - ties)

    def _known_worth(self, move: Move, hand: int) -> Floats:
        """Against each upcard. It is kept, since a hand is asked about for one at a time."""
        if (move, hand) not in self._known_worths:
            self._known_worths[move, hand] = self._worth(move, hand)
        return self._known_worths[move, hand]

    def _worth(self, move: Move, hand: int | Ints) -> Floats:
        hands, tree = self._hands, self._hands.tree
        if move == Move.SPLIT:
            value = self._split_values[tree.drawn[hand].argmax(-1)]
            return np.asarray(hands.showdown.at_risk[hand] * (1 + value))
        if move in ACE_MOVES:
            # A waiting ace counts 1, so this hand is its parent's low branch.
            parent = np.flatnonzero(tree.children[:, LOW_ACE] == hand)[0]
            branch = HIGH_ACE if move == Move.ACE_HIGH else LOW_ACE
            return np.asarray(hands.best[tree.children[parent, branch]])
        return hands.worth(move, hand)


def _ties_of(hands: Hands) -> Floats:
    """The chance of each hand, and of a tie once it is played out by hitting and staying."""
    return hands.follow(hands.showdown.tie[:, None])[:, 0]


def _doubled_square(hands: Hands, hand: int | Ints) -> Floats:
    ties = hands.after_one_card(hands.showdown.tie, hand)
    return np.asarray(4 * (hands.showdown.at_risk[hand] - ties))


def _split_hand_square(each: SplitHand) -> Floats:
    """The square of the net result of one hand of a split, times its chance."""
    hands, at_risk = each.hands, each.hands.showdown.at_risk
    seconds = hands.tree.children[ROOT, :HIGH_ACE]
    single = at_risk[seconds] - _ties_of(hands)[seconds]
    return np.asarray(np.where(each.doubles, _doubled_square(hands, seconds), single).sum(axis=0))


def _column(upcard: Card | None) -> int:
    return VALUE[upcard] - 1 if upcard else 0
