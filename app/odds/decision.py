"""The value of each legal move in one situation."""

from collections.abc import Mapping, Sequence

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
from app.odds.hands import Root, solve_hands
from app.odds.outlook import ROUNDING, Chances, Outlook, Prospect
from app.odds.question import AMPLE_BETS, open_moves
from app.odds.split import Split, SplitHand, solve_splits, split_hand_of
from app.odds.tree import CARDS, ROOT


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
        roots = [Root(hand)]
        if Move.SPLIT in situation.moves:
            roots.append(Root(split_hand_of(CARDS[VALUE[hand.cards[0]] - 1])))
        self._hands, *self._split_hands = solve_hands(rules, roots, self._dealer, self._pool)
        self._dealt = self._hands.showdown.dealt[ROOT].item()
        self._live = self._hands.showdown.live[ROOT].item()
        self._at_risk = self._hands.showdown.at_risk[ROOT].item()
        self._no_blackjack = self._hands.showdown.no_blackjack[ROOT].item()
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
        funds = self._situation.funds
        moves, chances = self._situation.moves, self._chances()
        splits = self._splits([funds] if Move.SPLIT in moves else [])
        worths = self._worths(moves, splits.get(funds))
        values = {move: (worth - tied) / live - 1 for move, worth in worths.items()}
        endings = self._dealer.endings(self._pool, hands.tree.strengths[ROOT])
        return Outlook(
            values=values,
            chances=chances,
            prospects=self._prospects(values, chances, splits.get(funds)),
            hit_busts=1 - hands.after_one_card(hands.showdown.live, ROOT).item() / live,
            dealer_busts=(self._no_blackjack - np.sum([*endings.values()]).item()) / live,
            next_card_is_charlie=len(self._situation.cards) + 1 == self._rules.charlie,
        )

    def values_before_peek(self, bankrolls: Sequence[Cents]) -> list[float]:
        """For each distinct bankroll, with the best move that it allows."""
        hand, upcard = _hand(self._situation), self._situation.upcard
        choices = {
            funds: open_moves(self._rules, Seat([hand], hand.bet, funds), hand, upcard)
            if self._is_played
            else (Move.STAY,)
            for funds in bankrolls
        }
        splits = self._splits([funds for funds in choices if Move.SPLIT in choices[funds]])
        worths = (self._worths(moves, splits.get(funds)) for funds, moves in choices.items())
        return [max(each.values()) / self._dealt - 1 for each in worths]

    def _worths(self, moves: Sequence[Move], split: Split | None) -> dict[Move, float]:
        of_split = split.net.item() + self._at_risk if split else 0.0
        return {move: of_split if move == Move.SPLIT else self._worth(move) for move in moves}

    def _worth(self, move: Move) -> float:
        if self._is_blackjack:
            return self._hands.blackjack_worth(ROOT).item()
        return self._hands.worth(move, ROOT).item()

    def _splits(self, bankrolls: Sequence[Cents]) -> dict[Cents, Split]:
        if not bankrolls:
            return {}
        rules, situation = self._rules, self._situation
        (hands,) = self._split_hands
        pair = VALUE[situation.cards[0]] - 1
        each = SplitHand(hands, self._dealer, self._pool, pair)
        room = rules.max_hands - situation.hands + 1
        splits = solve_splits(each, room, [funds // situation.bet - 1 for funds in bankrolls])
        for split in splits:
            running_out.check_split(rules, situation, split)
        return dict(zip(bankrolls, splits, strict=True))

    def _prospects(
        self, values: Mapping[Move, float], chances: Mapping[Move, Chances], split: Split | None
    ) -> dict[Move, Prospect]:
        if self._is_blackjack:
            return {}
        # Under `original_bets_only`, a dealer blackjack takes one bet and returns any other.
        returned = 1 - self._at_risk / self._live
        won_and_staked = {move: (each.win, 1.0) for move, each in chances.items()}
        won_and_staked[Move.SURRENDER] = 0, 0.5
        if Move.DOUBLE in chances:
            won_and_staked[Move.DOUBLE] = 2 * chances[Move.DOUBLE].win, 2 - returned
        if split:
            won, at_risk = (split.items.ravel() / self._live).tolist()
            won_and_staked[Move.SPLIT] = won, at_risk + returned
        prospects = {}
        for move, value in values.items():
            won, stake = won_and_staked[move]
            prospects[move] = Prospect(stake, won / stake, (won - value) / stake)
        return prospects

    def _chances(self) -> dict[Move, Chances]:
        hands = self._hands
        if self._is_blackjack:
            win = self._no_blackjack / self._live
            return {Move.STAY: Chances(win, 1 - win)}
        stay = np.hstack([hands.showdown.win, hands.showdown.tie]) / self._live
        after = {
            Move.STAY: stay[ROOT],
            Move.HIT: hands.after_hit(hands.follow(stay[..., None]), ROOT),
            Move.DOUBLE: hands.after_one_card(stay, ROOT),
        }
        moves = [move for move in self._situation.moves if move in after]
        return {move: Chances(*after[move].ravel().tolist()) for move in moves}


def _insurance(rules: BlackjackRules, situation: Situation) -> Outlook:
    """Values are for the whole hand, since the stake may be missed for a double or a split."""
    hand = _hand(situation)
    moves = open_moves(rules, Seat([hand], hand.bet, situation.funds), hand, situation.upcard)
    decision = _Decision(rules, structs.replace(situation, moves=moves))
    bet, funds = situation.bet, situation.funds
    left = funds - insurance_stake(bet)
    is_missed = left // bet < min(funds // bet, AMPLE_BETS)
    values = decision.values_before_peek([funds, left] if is_missed else [funds])
    declined, insured = values[0], values[-1]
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
    prospects = {move: Prospect(1, each.win, each.loss) for move, each in chances.items()}
    return Outlook(values=values, chances=chances, prospects=prospects)


def _hand(situation: Situation) -> Hand:
    cards, from_split = list(situation.cards), situation.hands > 1
    return Hand(cards, situation.total, situation.soft, situation.bet, from_split)
