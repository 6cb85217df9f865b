"""A table solved from a full shoe: its house edge, and the best play of every hand."""

from itertools import combinations_with_replacement

import numpy as np

from app.games.cards import VALUE, Card
from app.games.hand import Hand, Seat
from app.games.moves import ACE_MOVES, INSURANCE_MOVES, Move
from app.games.rules import BlackjackRules
from app.games.situation import Situation
from app.odds.card_pool import CardPool, Floats
from app.odds.dealer import Dealer
from app.odds.hands import Hands
from app.odds.outlook import ranked
from app.odds.question import AMPLE_BETS, full_counts, open_moves
from app.odds.split import Split
from app.odds.tree import CARDS, HIGH_ACE, LOW_ACE, ROOT


class FullShoe:
    """Solves every upcard at once, with unlimited money."""

    def __init__(self, rules: BlackjackRules) -> None:
        self._rules = rules
        dealer = Dealer(rules, CARDS if rules.has_upcard else "")
        pool = CardPool(full_counts(rules))
        self._hands = Hands(rules, Hand(), dealer, pool)
        self._splits = [
            Split(rules, dealer, pool.plus(card, -2), pair, rules.max_hands, AMPLE_BETS - 1)
            for pair, card in enumerate(CARDS * (rules.max_hands > 1))
        ]
        self.player_ev = self._player_ev()
        """Net winnings per unit bet, with best play and no insurance."""

    def values(self, situation: Situation) -> dict[Move, float]:
        """Each move's value for a first hand, as if its cards and the upcard alone were gone."""
        column = _column(situation.upcard)
        hand = self._hands.tree.find(situation.cards, situation.total)
        live = self._hands.showdown.live[hand, column]
        return {move: self._worth(move, hand)[column] / live - 1 for move in situation.moves}

    def chance(self, situation: Situation) -> float:
        """The chance that a first hand comes in that order, against its upcard, and is played."""
        hand = self._hands.tree.find(situation.cards, situation.total)
        return float(self._hands.showdown.live[hand, _column(situation.upcard)])

    def move(self, situation: Situation) -> Move:
        """The play that earns `player_ev`, whatever else has left the shoe."""
        if situation.moves == INSURANCE_MOVES:
            return Move.DECLINE
        if situation.hands == 1:
            return ranked(self.values(situation))[0]
        pair, *drawn = situation.cards
        split, column = self._splits[VALUE[pair] - 1], _column(situation.upcard)
        if Move.SPLIT in situation.moves and split.resplits[column]:
            return Move.SPLIT
        if Move.DOUBLE in situation.moves and split.doubles[VALUE[drawn[0]] - 1, column]:
            return Move.DOUBLE
        hand = split.hands.tree.find(drawn, situation.total)
        return Move.HIT if split.hands.hits[hand, column] else Move.STAY

    def _player_ev(self) -> float:
        """What hitting and staying earn, plus what the other first moves add to each deal."""
        rules, hands = self._rules, self._hands
        worth = hands.best[ROOT].copy()
        for cards in combinations_with_replacement(CARDS * (not rules.fixed_aces), 2):
            dealt = Hand.of(cards)
            hand = hands.tree.find(cards, dealt.total)
            if rules.has_blackjacks and dealt.is_two_card_21:
                best = hands.blackjack_worth(hand)
            else:
                moves = open_moves(rules, Seat([dealt], 0, 0), dealt)
                best = np.max([self._worth(move, hand) for move in moves], axis=0)
            worth += len(set(cards)) * (best - hands.best[hand])
        return float(worth.sum() - 1)

    def _worth(self, move: Move, hand: int) -> Floats:
        hands, tree = self._hands, self._hands.tree
        if move == Move.SPLIT:
            split = self._splits[tree.drawn[hand].argmax()]
            value: Floats = split.net / split.hands.showdown.live[ROOT]
            return np.asarray(hands.showdown.live[hand] * (1 + value))
        if move in ACE_MOVES:
            # A waiting ace counts 1, so this hand is its parent's low branch.
            parent = np.flatnonzero(tree.children[:, LOW_ACE] == hand)[0]
            branch = HIGH_ACE if move == Move.ACE_HIGH else LOW_ACE
            return np.asarray(hands.best[tree.children[parent, branch]])
        return hands.worth(move, hand)


def _column(upcard: Card | None) -> int:
    return VALUE[upcard] - 1 if upcard else 0
