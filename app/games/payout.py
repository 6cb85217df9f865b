"""What each seat wins or loses, and paying it."""

from collections.abc import Sequence
from typing import NamedTuple

from app.games.cards import Card
from app.games.events import HandResult, Outcome, Result, Settled, result_of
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


class _SeatResult(NamedTuple):
    """How a seat's hands and insurance came out. Side bets are no part of it."""

    result: Result
    net: Cents
    hands: tuple[HandResult, ...]
    insurance_net: Cents


def insurance_stake(bet: Cents) -> Cents:
    return bet // 2


def pay(seats: Sequence[Seat], index: int, amount: Cents) -> None:
    """Add to a seat's bankroll, or take from it, on every seat that shares it."""
    shared = seats[index].shares_with
    first = index if shared is None else shared
    for at, seat in enumerate(seats):
        if first in (at, seat.shares_with):
            seat.funds += amount


def settle_side_bet(
    rules: BlackjackRules, placed: SideBet, own: Sequence[Card], dealer: Sequence[Card]
) -> SideBet:
    """The side bet with its result, given the opening cards that are face up."""
    kind = SIDE_BETS[placed.name]
    line = kind.line_of((*own, *dealer) if kind.uses_upcard else tuple(own))
    pays = kind.pays(rules)[line] if line else -1
    return SideBet(placed.name, placed.stake, line, placed.stake * pays)


def settle(rules: BlackjackRules, seats: Sequence[Seat], dealer: Hand) -> list[Settled]:
    """Pay every seat for a round that was played out."""
    return _pay_all(seats, [_seat_result(rules, seat, dealer) for seat in seats])


def refund(seats: Sequence[Seat]) -> list[Settled]:
    """Return every stake that is still on the table, for a void round."""
    void = HandResult("void", 0)
    return _pay_all(seats, [_SeatResult("tie", 0, (void,) * len(seat.hands), 0) for seat in seats])


def _pay_all(seats: Sequence[Seat], results: Sequence[_SeatResult]) -> list[Settled]:
    # A shared bankroll has its final balance only once all of its seats are paid.
    for index, seat in enumerate(seats):
        pay(seats, index, seat.staked + results[index].net)
    return [_settled(index, seat, results[index]) for index, seat in enumerate(seats)]


def _settled(index: int, seat: Seat, own: _SeatResult) -> Settled:
    net, returned = own.net, seat.staked + own.net
    for side_bet in seat.side_bets:
        net += side_bet.net
        returned += side_bet.returned
    return Settled(
        index, own.result, net, returned, seat.funds, own.hands, own.insurance_net, seat.side_bets
    )


def _seat_result(rules: BlackjackRules, seat: Seat, dealer: Hand) -> _SeatResult:
    hands = [_hand_result(rules, hand, dealer) for hand in seat.hands]
    dealer_has_blackjack = dealer.ending == "blackjack"
    if dealer_has_blackjack and rules.original_bets_only:
        first, *later = hands
        hands = [HandResult(first.outcome, max(first.net, -seat.bet))]
        hands += [HandResult(hand.outcome, 0) for hand in later]
    insurance = seat.insurance * (INSURANCE_PAYS if dealer_has_blackjack else -1)
    net = insurance + sum([hand.net for hand in hands])
    result = result_of(net) if rules.betting else _RESULTS[hands[0].outcome]
    return _SeatResult(result, net, tuple(hands), insurance)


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
