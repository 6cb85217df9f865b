"""The value of each legal move in one situation."""

from functools import cached_property

import numpy as np
from msgspec import structs

from app.games.cards import TEN, VALUE
from app.games.errors import RefusedError
from app.games.hand import Hand, Seat
from app.games.money import Cents
from app.games.moves import ACE_MOVES, INSURANCE_MOVES, Move
from app.games.payout import INSURANCE_PAYS, insurance_stake
from app.games.rules import BlackjackRules
from app.games.situation import Situation
from app.odds import running_out
from app.odds.card_pool import CardPool
from app.odds.dealer import dealer_of
from app.odds.hands import Hands
from app.odds.outlook import ROUNDING, Chances, Outlook
from app.odds.question import AMPLE_BETS, open_moves
from app.odds.split import Split, SplitHand
from app.odds.tree import CARDS, ROOT, padded


def evaluate(rules: BlackjackRules, situation: Situation) -> Outlook:
    """Solve one decision.

    Raises TooFewCardsError if the cards may run out, and RefusedError if the hand is impossible.
    """
    if situation.moves == INSURANCE_MOVES:
        return _insurance(rules, situation)
    if situation.moves == ACE_MOVES:
        return _ace(rules, situation)
    return _Decision(rules, situation).outlook()


def insurance_value(unseen: tuple[int, ...] | None) -> float:
    """The side bet alone, per unit of the main bet, of which it stakes half."""
    return ((INSURANCE_PAYS + 1) * CardPool(unseen).share(TEN) - 1) / 2


class _Decision:
    def __init__(self, rules: BlackjackRules, situation: Situation) -> None:
        self._rules, self._situation = rules, situation
        hand = _hand(situation)
        upcard = CARDS[VALUE[situation.upcard] - 1] if situation.upcard else ""
        running_out.check_hand(rules, situation)
        # The dealer's draws begin with the upcard, so it goes back among the cards to come.
        self._pool = CardPool(situation.unseen).plus(upcard)
        self._dealer = dealer_of(rules, upcard)
        self._hands = Hands(rules, hand, self._dealer, self._pool)
        self._dealt = self._hands.showdown.dealt[ROOT].item()
        self._live = self._hands.showdown.live[ROOT].item()
        self._at_risk = self._hands.showdown.at_risk[ROOT].item()
        self._is_blackjack = rules.has_blackjacks and hand.is_two_card_21

    @property
    def _is_played(self) -> bool:
        return bool(self._live > ROUNDING * self._dealt)

    def outlook(self) -> Outlook:
        if not self._is_played:
            raise RefusedError("With only those cards left, the dealer has a blackjack.")
        hands, live = self._hands, self._live
        found_by_peek = self._dealt - live
        # A blackjack that the peek finds pays back nothing, unless the hand is one too.
        tied = found_by_peek * self._is_blackjack
        moves = self._situation.moves
        return Outlook(
            values={
                move: (self._worth(move, self._situation.funds) - tied) / live - 1 for move in moves
            },
            chances=self._chances(),
            hit_busts=1 - hands.after_one_card(padded(hands.showdown.live), ROOT).item() / live,
            dealer_busts=(self._dealt - np.sum([*hands.showdown.endings.values()]).item()) / live,
            extra_stakes_return=1 - self._at_risk / live,
            next_card_is_charlie=len(self._situation.cards) + 1 == self._rules.charlie,
        )

    def value_before_peek(self, funds: Cents) -> float:
        """With the best move that these funds allow."""
        hand = _hand(self._situation)
        moves = open_moves(self._rules, Seat([hand], hand.bet, funds), hand, self._situation.upcard)
        worth = max(
            self._worth(move, funds) for move in (moves if self._is_played else [Move.STAY])
        )
        return float(worth / self._dealt - 1)

    def _worth(self, move: Move, funds: Cents) -> float:
        if self._is_blackjack:
            return self._hands.blackjack_worth(ROOT).item()
        if move != Move.SPLIT:
            return self._hands.worth(move, ROOT).item()
        rules, situation = self._rules, self._situation
        room = rules.max_hands - situation.hands + 1
        split = Split(self._split_hand, room, spare=funds // situation.bet - 1)
        running_out.check_split(rules, situation, split)
        return float(split.net.item() + self._at_risk)

    @cached_property
    def _split_hand(self) -> SplitHand:
        pair = VALUE[self._situation.cards[0]] - 1
        return SplitHand(self._rules, self._dealer, self._pool, pair)

    def _chances(self) -> dict[Move, Chances]:
        hands = self._hands
        stay = np.stack([hands.showdown.win, hands.showdown.tie], axis=1) / self._live
        if self._is_blackjack:
            tie = 1 - (self._dealt - hands.showdown.blackjack[ROOT].item()) / self._live
            return {Move.STAY: Chances(1 - tie, tie)}
        after = {
            Move.STAY: stay[ROOT],
            Move.HIT: hands.after_hit(hands.follow(stay), ROOT),
            Move.DOUBLE: hands.after_one_card(padded(stay), ROOT),
        }
        moves = [move for move in self._situation.moves if move in after]
        return {move: Chances(*after[move].ravel().tolist()) for move in moves}


def _insurance(rules: BlackjackRules, situation: Situation) -> Outlook:
    """Values are for the whole hand, since the stake may be missed for a double or a split."""
    hand = _hand(situation)
    moves = open_moves(rules, Seat([hand], hand.bet, situation.funds), hand, situation.upcard)
    play_on = _Decision(rules, structs.replace(situation, moves=moves)).value_before_peek
    bet, funds = situation.bet, situation.funds
    left = funds - insurance_stake(bet)
    declined = play_on(funds)
    insured = declined if left // bet == funds // bet or left >= AMPLE_BETS * bet else play_on(left)
    return Outlook(
        values={Move.INSURE: insured + insurance_value(situation.unseen), Move.DECLINE: declined},
        dealer_blackjack=CardPool(situation.unseen).share(TEN),
    )


def _ace(rules: BlackjackRules, situation: Situation) -> Outlook:
    values, chances = {}, {}
    for move in ACE_MOVES:
        hand = _hand(situation)
        hand.fix_ace(int(move))
        if hand.total > 21:
            values[move], chances[move] = -1.0, Chances(0.0, 0.0)
            continue
        moves = open_moves(rules, Seat([hand], hand.bet, 0), hand, situation.upcard)
        later = evaluate(rules, structs.replace(situation, total=hand.total, moves=moves))
        values[move], chances[move] = later.values[later.best], later.chances[later.best]
    return Outlook(values=values, chances=chances)


def _hand(situation: Situation) -> Hand:
    cards, from_split = list(situation.cards), situation.hands > 1
    return Hand(cards, situation.total, situation.soft, situation.bet, from_split)
