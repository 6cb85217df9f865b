"""One round of blackjack, from the bets to the payout."""

from collections.abc import Sequence
from functools import cache
from typing import Literal, Self, cast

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
)
from app.games.hand import Ending, Hand, Seat
from app.games.moves import (
    ACE_MOVES,
    INSURANCE_MOVES,
    STAKING_MOVES,
    Move,
    Turn,
    forced_ending,
    hand_moves,
    why_not,
)
from app.games.rules import BlackjackRules, DealOrder
from app.games.shoe import Shoe
from app.games.situation import Situation
from app.games.wager import Wager, seats_for
from app.language import _

HOLE = -2
"""Stands for the dealer's face-down card in the order of the deal."""

_NEEDS_NO_TOTAL = ("bust", "surrendered", "blackjack", "charlie")


class _OutOfCardsError(Exception):
    pass


class Round(Struct, gc=False):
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
        cls, rules: BlackjackRules, shoe: Shoe, wagers: Sequence[Wager], chance: Chance
    ) -> Self:
        """Start a round with a wager for each seat. Raises RefusedError."""
        return cls.start(rules, shoe, seats_for(rules, wagers), chance)

    @classmethod
    def start(cls, rules: BlackjackRules, shoe: Shoe, seats: list[Seat], chance: Chance) -> Self:
        """The same, for seats whose bets have been checked and put down."""
        self = cls(rules, shoe, seats, opening_order(rules, len(seats)))
        if shoe.shuffle_due(rules.penetration):
            shoe.shuffle(chance)
            self.events.append(Shuffled())
        for index, seat in enumerate(seats):
            self.events.append(Seated(index, seat.bet, seat.side_bets))
        self._run(chance)
        return self

    def play(self, move: Move, chance: Chance) -> list[Event]:
        """Make a move and return what followed. An illegal one is refused and changes nothing."""
        if self.turn is None:
            raise RefusedError(_("The round is over."))
        if move not in self.turn.moves:
            seat = self.seats[self.turn.seat]
            raise RefusedError(why_not(move, self.turn, self.rules, seat, self.upcard))
        known = len(self.events)
        self._run(chance, move)
        return self.events[known:]

    @property
    def settlements(self) -> list[Settled]:
        """A result for each seat once the round is over."""
        return [] if self.turn else cast("list[Settled]", self.events[-len(self.seats) :])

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
            self.turn = self._play_on(chance) if self.phase == "hands" else self._open(chance)
            if self.turn is not None:
                return
            self._play_dealer(chance)
            dealer = self.dealer
        except _OutOfCardsError:
            self._show_hole()
            self.turn = dealer = None
        self.events.extend(payout.settle(self.rules, self.seats, dealer))
        self.phase = "over"

    def _apply(self, move: Move, chance: Chance) -> None:
        assert self.turn is not None
        index, position = self.turn.seat, self.turn.hand
        seat = self.seats[index]
        hand = seat.hands[position]
        stake = 0
        if move in STAKING_MOVES:
            stake = payout.insurance_stake(hand.bet) if move == "insure" else hand.bet
            payout.pay(self.seats, index, -stake)
        self.events.append(Moved(index, position, move, stake))
        # Looking a member up on its enum takes as long as a call, so the usual ones go by value.
        match move:
            case "stay":
                self._end(index, position, hand, "stayed")
            case "hit":
                self._give(index, position, hand, chance)
            case "double":
                hand.bet += stake
                self._give(index, position, hand, chance)
                self._end(index, position, hand, "bust" if hand.total > 21 else "doubled")
            case Move.INSURE | Move.DECLINE:
                seat.insurance = stake
            case Move.SURRENDER:
                self._end(index, position, hand, "surrendered")
            case Move.SPLIT:
                seat.hands[position : position + 1] = hand.split()
            case Move.ACE_LOW | Move.ACE_HIGH:
                hand.fix_ace(int(move))

    def _open(self, chance: Chance) -> Turn | None:
        """The deal, the offer of insurance and the peek, as far as the next decision."""
        if self.phase == "deal":
            if turn := self._deal_opening(chance):
                return turn
            self.phase = "insurance"
        shows_ace = self.dealer.soft
        if shows_ace and self.rules.insurance and (turn := self._insurance_turn()):
            return turn
        self.phase = "hands"
        if self.dealer.total >= TEN and self.rules.dealer_peeks and self._peek():
            return None
        return self._play_on(chance)

    def _deal_opening(self, chance: Chance) -> Turn | None:
        to_deal, seats = self.to_deal, self.seats
        while to_deal:
            receiver = to_deal.pop(0)
            if receiver == DEALER:
                self._give(DEALER, 0, self.dealer, chance)
            elif receiver == HOLE:
                self.hole = self.shoe.draw(chance) or self._draw_from_discards(chance)
                self.events.append(HoleDealt())
            else:
                hand = seats[receiver].hands[0]
                self._give(receiver, 0, hand, chance)
                if hand.ace_waiting:
                    return Turn(receiver, 0, ACE_MOVES)
                if hand.total == 21 and self.rules.has_blackjacks:
                    self._end(receiver, 0, hand, "blackjack")
        if self.rules.has_side_bets:
            self.events += payout.settle_side_bets(self.rules, seats, self.dealer)
        return None

    def _insurance_turn(self) -> Turn | None:
        first = self.turn.seat + 1 if self.turn else 0
        for index, seat in enumerate(self.seats[first:], first):
            if seat.funds >= payout.insurance_stake(seat.bet):
                return Turn(index, 0, INSURANCE_MOVES)
        return None

    def _peek(self) -> bool:
        """Look at the hole card, and return whether it makes a blackjack."""
        assert self.hole is not None
        if VALUE[self.hole] + VALUE[self.dealer.cards[0]] == ACE + TEN:
            return True
        self.events.append(Peeked())
        return False

    def _play_on(self, chance: Chance) -> Turn | None:
        """End the hands that have no choice, up to the first that has one."""
        # This runs after every move, and starting two `enumerate`s costs more than the loops do.
        index = position = 0
        for seat in self.seats:
            for hand in seat.hands:
                if not hand.ending:
                    if len(hand.cards) == 1:
                        self._give(index, position, hand, chance)
                    if hand.ace_waiting:
                        return Turn(index, position, ACE_MOVES)
                    if not (ending := forced_ending(self.rules, hand)):
                        moves = hand_moves(self.rules, seat, hand, self.upcard)
                        if len(moves) > 1:
                            return Turn(index, position, moves)
                    self._end(index, position, hand, ending or "split ace")
                position += 1
            index, position = index + 1, 0
        return None

    def _play_dealer(self, chance: Chance) -> None:
        """Draw only while some hand, or some insurance, still depends on it."""
        dealer, rules = self.dealer, self.rules
        self._show_hole()
        if total := _total_to_face(self.seats):
            while rules.dealer_draws(dealer.total, dealer.soft, len(dealer.cards), total):
                self._give(DEALER, 0, dealer, chance)
        elif _may_have_blackjack(dealer) and _blackjack_matters(rules, self.seats):
            while _may_have_blackjack(dealer):
                self._give(DEALER, 0, dealer, chance)
        if ending := _dealer_ending(rules, dealer):
            self._end(DEALER, 0, dealer, ending)

    def _show_hole(self) -> None:
        if self.hole is not None:
            self.dealer.add(self.hole)
            self.events.append(HoleShown(self.hole))
            self.hole = None

    def _give(self, index: int, position: int, hand: Hand, chance: Chance) -> None:
        card = self.shoe.draw(chance) or self._draw_from_discards(chance)
        to_fix = self.rules.fixed_aces and index != DEALER and VALUE[card] == ACE
        self.events.append(Dealt(index, position, card, to_fix))
        if hand.add(card, to_fix):
            self.events.append(AceDropped(index, position))

    def _draw_from_discards(self, chance: Chance) -> Card:
        on_table = [card for seat in self.seats for hand in seat.hands for card in hand.cards]
        self.shoe.shuffle(chance, on_table + self.dealer.cards + ([self.hole] if self.hole else []))
        if card := self.shoe.draw(chance):
            self.events.append(Shuffled(discards_only=True))
            return card
        raise _OutOfCardsError

    def _end(self, index: int, position: int, hand: Hand, ending: Ending) -> None:
        hand.ending = ending
        self.events.append(Ended(index, position, ending))


def opening_order(rules: BlackjackRules, seats: int) -> list[int]:
    """Who gets each of the opening cards: a seat, DEALER or HOLE."""
    return [*_order(rules.deal_order, rules.has_hole_card, seats)]


@cache
def _order(deal_order: DealOrder, has_hole_card: bool, seats: int) -> Sequence[int]:
    players = range(seats)
    hole = [HOLE] if has_hole_card else []
    match deal_order:
        case "player_first":
            return [*players, DEALER, *players, *hole]
        case "dealer_first":
            return [*hole, DEALER, *players, *players]
        case "dealer_last":
            return [*players, *players]


def _total_to_face(seats: Sequence[Seat]) -> int:
    """The highest total that is still to be compared with the dealer's, or 0 if none is."""
    highest = 0
    for seat in seats:
        for hand in seat.hands:
            if hand.total > highest and hand.ending not in _NEEDS_NO_TOTAL:
                highest = hand.total
    return highest


def _blackjack_matters(rules: BlackjackRules, seats: Sequence[Seat]) -> bool:
    """Whether a dealer blackjack would change the result of a seat with no total to face."""
    return rules.has_blackjacks and any(
        seat.insurance > 0
        or any(hand.ending in ("blackjack", "charlie") for hand in seat.hands)
        or (rules.original_bets_only and seat.staked > seat.bet)
        for seat in seats
    )


def _may_have_blackjack(dealer: Hand) -> bool:
    """Going by the dealer's face-up cards, whether one is still to be found."""
    cards = dealer.cards
    return not cards or (len(cards) == 1 and VALUE[cards[0]] in (ACE, TEN))


def _dealer_ending(rules: BlackjackRules, dealer: Hand) -> Ending | None:
    """What is announced of the dealer's last hand, if anything."""
    if dealer.total > 21:
        return "bust"
    if dealer.total == 21 and rules.has_blackjacks and dealer.is_two_card_21:
        return "blackjack"
    return "limit" if len(dealer.cards) == rules.card_limit else None
