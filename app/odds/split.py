"""The value of a split, by the method called CDP1.

Each hand is played best for its own cards, with the two cards of the pair gone from the shoe.
The pair is either never split again or split whenever it can be, whichever is worth more.

With the play fixed, the cards of the other hands matter to a hand only where they decide
something for it: a pair card that makes another hand, or a double that takes the last money.
So the value is a weighted sum of the values of one hand, each with a few more cards gone.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from app.games.cards import TEN
from app.games.hand import Hand, Seat
from app.games.moves import Move
from app.games.rules import BlackjackRules
from app.odds.card_pool import CardPool, Flags, Floats
from app.odds.dealer import Dealer
from app.odds.hands import Hands
from app.odds.question import open_moves
from app.odds.strategy import Strategy
from app.odds.tree import CARDS, ROOT, padded

_Gone = tuple[int, ...]
"""Cards that other hands have drawn, as sorted places in CARDS."""

_Event = dict[_Gone, int]
"""What the other hands drew, as a signed sum: "no eight" is {(): 1, (eight,): -1}."""


class _Case(NamedTuple):
    """What one hand of a split faces when it gets its second card."""

    gone: _Gone
    may_double: bool
    """The bankroll still covers a double."""
    resplits: bool
    """Another pair card would be split off, and so does not count as this hand's."""


class Split:
    """Splitting a pair of CARDS[pair] that has already left the pool.

    `room` is how many hands the table lets the pair become, and `spare` how many more bets the
    bankroll covers after this split. Too few of them can be followed for one upcard only.
    With a `strategy`, its moves replace the best ones.
    """

    def __init__(
        self,
        rules: BlackjackRules,
        dealer: Dealer,
        pool: CardPool,
        pair: int,
        room: int,
        spare: int,
        strategy: Strategy | None = None,
    ) -> None:
        self.pair, self.spare = pair, spare
        self.hands = hands = Hands(rules, _split_hand(CARDS[pair]), dealer, pool, strategy)
        self.seconds = hands.tree.children[ROOT, :TEN]
        """The hand that each second card makes."""
        moves = [_moves(rules, _split_hand(CARDS[pair] + card)) for card in CARDS]
        gain = hands.worth(Move.DOUBLE, self.seconds) - hands.best[self.seconds]
        may_double = np.array([[Move.DOUBLE in legal] for legal in moves])
        self.doubles: Flags = may_double & (gain > hands.margin[self.seconds])
        if strategy:
            self.doubles = np.array(
                [
                    strategy.picks(
                        Move.DOUBLE, _split_hand(CARDS[pair] + card), set(legal) - {Move.SPLIT}
                    )
                    for card, legal in zip(CARDS, moves, strict=True)
                ]
            )

        limits = sorted({2, min(room, 2 + spare) if Move.SPLIT in moves[pair] else 2})
        plans = {limit: self._cases(limit) for limit in limits}
        all_gone = sorted({case.gone for cases in plans.values() for case in cases})
        by_second = self._nets(dealer, pool, all_gone)
        any_second, no_pair = by_second.sum(axis=2), np.delete(by_second, pair, axis=2).sum(axis=2)
        nets = dict(zip(all_gone, np.stack([any_second, no_pair], axis=2), strict=True))
        self.nets: dict[int, Floats] = {
            limit: np.array(list(cases.values()))
            @ [nets[gone][int(may_double), int(resplits)] for gone, may_double, resplits in cases]
            for limit, cases in plans.items()
        }
        """Net winnings times the chance of a hand at risk, by the most hands that are made."""
        self.resplits: Flags = self.nets[limits[-1]] - self.nets[2] > hands.margin[ROOT]
        if strategy:
            self.resplits = strategy.picks(Move.SPLIT, _split_hand(CARDS[pair] * 2), moves[pair])
        self.net: Floats = np.where(self.resplits, self.nets[limits[-1]], self.nets[2])

    def _cases(self, limit: int) -> dict[_Case, int]:
        """How many times each case counts, when the pair is split up to `limit` hands."""
        cases: Counter[_Case] = Counter()

        def deal(event: _Event, waiting: int, unmade: int, spare: int) -> None:
            """Give a second card to the first of the `waiting` hands, and go on to the rest."""
            resplit = [self.pair] if unmade and spare else []
            for gone, times in event.items():
                cases[_Case(gone, spare > 0, bool(resplit))] += times
            if resplit:
                deal(_and_one_of(event, resplit), waiting + 1, unmade - 1, spare - 1)
            if waiting == 1:
                return
            # Doubles need telling apart only if they can leave a later hand short of money.
            doubled = []
            if 0 < spare < waiting + 2 * unmade:
                (doubles,) = self.doubles.T.tolist()
                doubled = [card for card in range(TEN) if doubles[card] and card not in resplit]
            if doubled:
                deal(_and_one_of(event, doubled), waiting - 1, unmade, spare - 1)
            deal(_and_none_of(event, resplit + doubled), waiting - 1, unmade, spare)

        deal({(): 1}, 2, limit - 2, self.spare)
        return {case: times for case, times in cases.items() if times}

    def _nets(self, dealer: Dealer, pool: CardPool, all_gone: list[_Gone]) -> Floats:
        """One hand's net, by [cards gone, whether it may double, second card, upcard]."""
        hands, tree = self.hands, self.hands.tree
        stay = np.zeros((len(tree), len(all_gone), dealer.columns))
        at_risk = np.zeros_like(stay)
        # With nothing more gone, which sorts first, the hands have been solved already.
        stay[:, 0], at_risk[:, 0] = hands.showdown.payback, hands.showdown.at_risk
        if others := all_gone[1:]:
            needed = self._hands_that_count()
            gone = np.array([np.bincount(cards, minlength=TEN) for cards in others])
            drawn = (tree.drawn[needed, None] + gone).reshape(-1, TEN)
            showdown = dealer.showdown(pool, drawn, tree.strengths[needed].repeat(len(others)))
            stay[needed, 1:] = showdown.payback.reshape(-1, len(others), dealer.columns)
            at_risk[needed, 1:] = showdown.at_risk.reshape(-1, len(others), dealer.columns)
        single = hands.follow(stay)[self.seconds] - at_risk[self.seconds]
        double = 2 * (hands.after_one_card(padded(stay), self.seconds) - at_risk[self.seconds])
        nets = np.stack([single, np.where(self.doubles[:, None], double, single)])
        return np.moveaxis(nets, 2, 0)

    def _hands_that_count(self) -> Flags:
        """Best play ends on a small part of the tree, and the rest need not be solved again."""
        hands = self.hands
        start = np.zeros(hands.hits.shape)
        start[ROOT] = 1
        needed: Flags = (hands.tree.orders(hands.hits, start) * ~hands.hits).sum(axis=1) > 0
        needed[self.seconds] = True
        needed[hands.tree.children[self.seconds[self.doubles.any(axis=1)]]] = True
        return needed


def _split_hand(cards: str) -> Hand:
    hand = Hand.of(cards)
    hand.from_split = True
    return hand


def _moves(rules: BlackjackRules, hand: Hand) -> tuple[Move, ...]:
    """The moves open to one of two split hands, with unlimited money."""
    return open_moves(rules, Seat([hand, hand], 0, 0), hand, None)


def _and_one_of(event: _Event, cards: Iterable[int]) -> _Event:
    result: _Event = defaultdict(int)
    for card in cards:
        for gone, times in event.items():
            result[tuple(sorted((*gone, card)))] += times
    return result


def _and_none_of(event: _Event, cards: Iterable[int]) -> _Event:
    excluded = _and_one_of(event, cards)
    terms = ((gone, event.get(gone, 0) - excluded.get(gone, 0)) for gone in event | excluded)
    return {gone: times for gone, times in terms if times}
