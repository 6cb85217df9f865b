"""One round of blackjack, from the bets to the payout."""

from collections.abc import Sequence
from typing import Literal, Self

from msgspec import Struct, field

from app.games import payout
from app.games.cards import ACE, TEN, VALUE, Card, count_values
from app.games.chance import Chance
from app.games.errors import RefusedError
from app.games.events import (
    DEALER,
    AceDropped,
    Dealt,
    Ended,
    Event,
    HoleDealt,
    HoleShown,
    Moved,
    Peeked,
    Seated,
    Settled,
    Shuffled,
    SideBetSettled,
)
from app.games.hand import Ending, Hand, Seat
from app.games.money import Cents
from app.games.moves import (
    ACE_MOVES,
    INSURANCE_MOVES,
    Move,
    Turn,
    forced_ending,
    hand_moves,
    why_not,
)
from app.games.rules import BlackjackRules
from app.games.shoe import Shoe
from app.games.situation import Situation
from app.games.wager import Wager, seats_for
from app.language import _

_HOLE = -2
_STAKING_MOVES = frozenset((Move.DOUBLE, Move.SPLIT, Move.INSURE))
_NEEDS_NO_TOTAL = ("bust", "surrendered", "blackjack", "charlie")
"""Hands with these endings are not compared with the dealer's total."""


class _OutOfCardsError(Exception):
    pass


class Round(Struct):
    """A state machine that runs until it needs a decision (`turn`) or is over (`turn` is None).

    Its fields are its whole state. They hold the hole card and the order of the shoe, so only
    `events`, `turn`, `unseen` and `situation` may reach a player.
    """

    rules: BlackjackRules
    shoe: Shoe
    seats: list[Seat]
    to_deal: list[int]
    """Who gets each of the opening cards that are still to come."""
    dealer: Hand = field(default_factory=Hand)
    hole: Card | None = None
    phase: Literal["deal", "insurance", "hands", "over"] = "deal"
    turn: Turn | None = None
    events: list[Event] = []

    @classmethod
    def deal(
        cls,
        rules: BlackjackRules,
        shoe: Shoe,
        wagers: Sequence[Wager | tuple[Cents, Cents]],
        chance: Chance,
    ) -> Self:
        """Start a round with a wager, or just a (bet, bankroll), for each seat."""
        seated = seats_for(rules, [Wager(*wager) for wager in wagers])
        self = cls(rules, shoe, seated, _opening_order(rules, len(seated)))
        if shoe.shuffle_due(rules.penetration):
            shoe.shuffle(chance)
            self.events.append(Shuffled())
        self.events += [
            Seated(index, seat.bet, seat.side_bets) for index, seat in enumerate(seated)
        ]
        self._run(chance)
        return self

    def play(self, move: Move, chance: Chance) -> list[Event]:
        """Make a move and return what followed. An illegal one is refused and changes nothing."""
        if self.turn is None:
            raise RefusedError(_("The round is over."))
        if reason := why_not(move, self.turn, self.rules, self.seats[self.turn.seat], self.upcard):
            raise RefusedError(reason)
        known = len(self.events)
        self._run(chance, move)
        return self.events[known:]

    @property
    def settlements(self) -> list[Settled]:
        """A result for each seat once the round is over."""
        return [event for event in self.events[-len(self.seats) :] if isinstance(event, Settled)]

    @property
    def upcard(self) -> Card | None:
        return self.dealer.cards[0] if self.dealer.cards else None

    def unseen(self) -> tuple[int, ...] | None:
        if self.rules.decks == "endless":
            return None
        hole = [self.hole] if self.hole else []
        return count_values(self.shoe.cards + self.shoe.stacked + hole)

    def situation(self) -> Situation:
        """What the player whose turn it is can know."""
        assert self.turn is not None
        seat = self.seats[self.turn.seat]
        hand = seat.hands[self.turn.hand]
        return Situation(
            cards=tuple(hand.cards),
            total=hand.total,
            soft=hand.soft,
            upcard=self.upcard,
            moves=self.turn.moves,
            unseen=self.unseen(),
            bet=hand.bet,
            hands=len(seat.hands),
            funds=seat.funds,
            others=sum(h is not hand and not h.ending for s in self.seats for h in s.hands),
        )

    def _run(self, chance: Chance, move: Move | None = None) -> None:
        try:
            if move is not None:
                self._apply(move, chance)
            self.turn = self._next_turn(chance)
            if self.turn is None:
                self._play_dealer(chance)
                self._finish(payout.settle(self.rules, self.seats, self.dealer))
        except _OutOfCardsError:
            self._show_hole()
            self._finish(payout.refund(self.seats))

    def _apply(self, move: Move, chance: Chance) -> None:
        assert self.turn is not None
        at = self.turn.seat, self.turn.hand
        seat = self.seats[self.turn.seat]
        hand = seat.hands[self.turn.hand]
        stake = 0
        if move in _STAKING_MOVES:
            stake = payout.insurance_stake(hand.bet) if move == Move.INSURE else hand.bet
            payout.pay(self.seats, self.turn.seat, -stake)
        self.events.append(Moved(*at, move, stake))
        match move:
            case Move.HIT:
                self._give(*at, hand, chance)
            case Move.STAY:
                self._end(*at, hand, "stayed")
            case Move.DOUBLE:
                hand.bet += stake
                self._give(*at, hand, chance)
                self._end(*at, hand, "bust" if hand.total > 21 else "doubled")
            case Move.SPLIT:
                seat.hands[self.turn.hand : self.turn.hand + 1] = hand.split()
            case Move.SURRENDER:
                self._end(*at, hand, "surrendered")
            case Move.INSURE | Move.DECLINE:
                seat.insurance = stake
            case Move.ACE_LOW | Move.ACE_HIGH:
                hand.fix_ace(int(move))

    def _next_turn(self, chance: Chance) -> Turn | None:
        if self.phase == "deal":
            if turn := self._deal_opening(chance):
                return turn
            self._settle_side_bets()
            self.phase = "insurance"
        if self.phase == "insurance":
            if turn := self._offer_insurance():
                return turn
            self.phase = "hands"
            if self._peek_finds_blackjack():
                return None
        for index, seat in enumerate(self.seats):
            for position, hand in enumerate(seat.hands):
                if hand.ending is None and (turn := self._hand_turn(index, position, chance)):
                    return turn
        return None

    def _deal_opening(self, chance: Chance) -> Turn | None:
        while self.to_deal:
            receiver = self.to_deal.pop(0)
            if receiver == _HOLE:
                self.hole = self._draw(chance)
                self.events.append(HoleDealt())
            elif receiver == DEALER:
                self._give(DEALER, 0, self.dealer, chance)
            else:
                hand = self.seats[receiver].hands[0]
                self._give(receiver, 0, hand, chance)
                if hand.ace_waiting:
                    return Turn(receiver, 0, ACE_MOVES)
                if self.rules.has_blackjacks and hand.is_two_card_21:
                    self._end(receiver, 0, hand, "blackjack")
        return None

    def _settle_side_bets(self) -> None:
        for index, seat in enumerate(self.seats):
            if not seat.side_bets:
                continue
            cards = seat.hands[0].cards, self.dealer.cards
            done = [payout.settle_side_bet(self.rules, one, *cards) for one in seat.side_bets]
            seat.side_bets = tuple(done)
            payout.pay(self.seats, index, sum(side_bet.returned for side_bet in done))
            self.events += [SideBetSettled(index, side_bet) for side_bet in done]

    def _offer_insurance(self) -> Turn | None:
        if not self.rules.insurance or VALUE[self.dealer.cards[0]] != ACE:
            return None
        first = self.turn.seat + 1 if self.turn else 0
        for index, seat in enumerate(self.seats[first:], first):
            if seat.funds >= payout.insurance_stake(seat.bet):
                return Turn(index, 0, INSURANCE_MOVES)
        return None

    def _peek_finds_blackjack(self) -> bool:
        if not self.rules.dealer_peeks or not self._dealer_may_have_blackjack():
            return False
        assert self.hole is not None
        if VALUE[self.hole] + VALUE[self.dealer.cards[0]] == ACE + TEN:
            return True
        self.events.append(Peeked())
        return False

    def _hand_turn(self, index: int, position: int, chance: Chance) -> Turn | None:
        seat = self.seats[index]
        hand = seat.hands[position]
        if len(hand.cards) == 1:
            self._give(index, position, hand, chance)
        if hand.ace_waiting:
            return Turn(index, position, ACE_MOVES)
        ending = forced_ending(self.rules, hand)
        if ending is None:
            moves = hand_moves(self.rules, seat, hand, self.upcard)
            if moves != (Move.STAY,):
                return Turn(index, position, moves)
        self._end(index, position, hand, ending or "split ace")
        return None

    def _play_dealer(self, chance: Chance) -> None:
        """Draw only while some hand, or some insurance, still depends on it."""
        dealer, rules = self.dealer, self.rules
        self._show_hole()
        hands = [hand for seat in self.seats for hand in seat.hands]
        totals = [h.total for h in hands if h.ending not in _NEEDS_NO_TOTAL]
        if totals:
            while rules.dealer_draws(dealer.total, dealer.soft, len(dealer.cards), max(totals)):
                self._give(DEALER, 0, dealer, chance)
        elif rules.has_blackjacks and any(map(self._depends_on_blackjack, self.seats)):
            while self._dealer_may_have_blackjack():
                self._give(DEALER, 0, dealer, chance)
        if rules.has_blackjacks and dealer.is_two_card_21:
            self._end(DEALER, 0, dealer, "blackjack")
        elif dealer.total > 21:
            self._end(DEALER, 0, dealer, "bust")
        elif len(dealer.cards) == rules.card_limit:
            self._end(DEALER, 0, dealer, "limit")

    def _depends_on_blackjack(self, seat: Seat) -> bool:
        """Whether a dealer blackjack would change the result of a seat with no total to beat."""
        return (
            seat.insurance > 0
            or any(hand.ending in ("blackjack", "charlie") for hand in seat.hands)
            or (self.rules.original_bets_only and seat.staked > seat.bet)
        )

    def _dealer_may_have_blackjack(self) -> bool:
        """Going by the dealer's face-up cards, whether one is still to be found."""
        cards = self.dealer.cards
        return len(cards) < 2 and all(VALUE[card] in (ACE, TEN) for card in cards)

    def _show_hole(self) -> None:
        if self.hole is not None:
            self.dealer.add(self.hole)
            self.events.append(HoleShown(self.hole))
            self.hole = None

    def _give(self, index: int, position: int, hand: Hand, chance: Chance) -> None:
        card = self._draw(chance)
        to_fix = self.rules.fixed_aces and index != DEALER and VALUE[card] == ACE
        self.events.append(Dealt(index, position, card, to_fix))
        if hand.add(card, to_fix):
            self.events.append(AceDropped(index, position))

    def _draw(self, chance: Chance) -> Card:
        if card := self.shoe.draw(chance):
            return card
        on_table = [card for seat in self.seats for hand in seat.hands for card in hand.cards]
        self.shoe.shuffle(chance, on_table + self.dealer.cards + ([self.hole] if self.hole else []))
        if card := self.shoe.draw(chance):
            self.events.append(Shuffled(discards_only=True))
            return card
        raise _OutOfCardsError

    def _end(self, index: int, position: int, hand: Hand, ending: Ending) -> None:
        hand.ending = ending
        self.events.append(Ended(index, position, ending))

    def _finish(self, settlements: list[Settled]) -> None:
        self.events += settlements
        self.phase, self.turn = "over", None


def _opening_order(rules: BlackjackRules, seats: int) -> list[int]:
    players = list(range(seats))
    hole = [_HOLE] if rules.has_hole_card else []
    match rules.deal_order:
        case "player_first":
            return [*players, DEALER, *players, *hole]
        case "dealer_first":
            return [*hole, DEALER, *players, *players]
        case "dealer_last":
            return [*players, *players]
