"""What each seat wins or loses, and paying it."""

from collections.abc import Sequence

from msgspec import structs

from app.games.cards import Card
from app.games.events import HandResult, Outcome, Result, Settled, SideBetSettled, result_of
from app.games.hand import Hand, Seat, SideBet
from app.games.money import Cents
from app.games.rules import BlackjackRules
from app.games.side_bets import SIDE_BETS

INSURANCE_PAYS = 2

_RESULTS: dict[Outcome, Result] = {
    "blackjack": "win",
    "win": "win",
    "tie": "tie",
    "void": "tie",
    "loss": "loss",
    "bust": "loss",
    "surrender": "loss",
}


def insurance_stake(bet: Cents) -> Cents:
    return bet // 2


def pay(seats: Sequence[Seat], index: int, amount: Cents) -> None:
    """Add to a seat's bankroll, or take from it, on every seat that shares it."""
    shared = seats[index].shares_with
    first = index if shared is None else shared
    seats[first].funds += amount
    for seat in seats:
        if seat.shares_with == first:
            seat.funds += amount


def settle_side_bets(
    rules: BlackjackRules, seats: Sequence[Seat], dealer: Hand
) -> list[SideBetSettled]:
    """Pay the side bets, once the opening cards are dealt."""
    settled = []
    for index, seat in enumerate(seats):
        own = tuple(seat.hands[0].cards)
        seat.side_bets = tuple([_decided(rules, one, own, dealer) for one in seat.side_bets])
        for side_bet in seat.side_bets:
            pay(seats, index, side_bet.returned)
            settled.append(SideBetSettled(index, side_bet))
    return settled


def _decided(
    rules: BlackjackRules, placed: SideBet, own: tuple[Card, ...], dealer: Hand
) -> SideBet:
    kind = SIDE_BETS[placed.name]
    line = kind.line_of((*own, *dealer.cards) if kind.uses_upcard else own)
    pays = kind.pays(rules)[line] if line else -1
    return SideBet(placed.name, placed.stake, line, placed.stake * pays)


def settle(rules: BlackjackRules, seats: Sequence[Seat], dealer: Hand | None) -> list[Settled]:
    """Pay every seat. Without a `dealer` the round is void, and what is on the table returns."""
    if len(seats) == 1:
        return [_settle_seat(rules, seats, 0, dealer)]
    settled = [_settle_seat(rules, seats, index, dealer) for index in range(len(seats))]
    # A shared bankroll has its final balance only once all of its seats are paid.
    return [structs.replace(one, balance=seats[one.seat].funds) for one in settled]


def _settle_seat(
    rules: BlackjackRules, seats: Sequence[Seat], index: int, dealer: Hand | None
) -> Settled:
    seat = seats[index]
    hands: tuple[HandResult, ...] = ()
    has_blackjack = dealer is not None and dealer.ending == "blackjack"
    net = returned = insurance = 0
    if seat.insurance:
        net = insurance = seat.insurance * (
            INSURANCE_PAYS if has_blackjack else -1 if dealer else 0
        )
        returned = seat.insurance + insurance
    for hand in seat.hands:
        own = _hand_result(rules, hand, dealer) if dealer else HandResult("void", 0)
        if has_blackjack and rules.original_bets_only:
            own = HandResult(own.outcome, 0 if hands else max(own.net, -seat.bet))
        hands += (own,)
        net += own.net
        returned += hand.bet + own.net
    pay(seats, index, returned)
    result = result_of(net) if rules.betting else _RESULTS[hands[0].outcome]
    for side_bet in seat.side_bets:
        net += side_bet.net
        returned += side_bet.returned
    return Settled(index, result, net, returned, seat.funds, hands, insurance, seat.side_bets)


def _hand_result(rules: BlackjackRules, hand: Hand, dealer: Hand) -> HandResult:
    if hand.ending == "bust":
        return HandResult("bust", -hand.bet)
    if hand.ending == "surrendered":
        return HandResult("surrender", -hand.bet // 2)
    if dealer.ending == "blackjack" and hand.ending != "blackjack":
        return HandResult("loss", -hand.bet)
    if hand.ending == "blackjack" and dealer.ending != "blackjack":
        won, staked = rules.blackjack_ratio
        return HandResult("blackjack", hand.bet * won // staked)
    if hand.ending == "charlie" or dealer.ending == "bust" or hand.total > dealer.total:
        return HandResult("win", hand.bet)
    if hand.total < dealer.total:
        return HandResult("loss", -hand.bet)
    return HandResult("tie", 0)
