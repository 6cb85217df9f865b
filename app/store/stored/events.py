"""A round's events and a game of dice, to and from their stored types."""

from collections.abc import Iterable

from app.games import events
from app.games.dice import Call, Roll
from app.games.hand import SideBet
from app.games.moves import Move
from app.store.stored import v1


def store_events(happened: Iterable[events.Event]) -> list[v1.Event]:
    return [_store_event(event) for event in happened]


def load_events(stored: Iterable[v1.Event]) -> list[events.Event]:
    return [_load_event(event) for event in stored]


def store_side_bets(side_bets: Iterable[SideBet]) -> tuple[v1.SideBet, ...]:
    return tuple([v1.SideBet(bet.name, bet.stake, bet.line, bet.net) for bet in side_bets])


def load_side_bets(stored: Iterable[v1.SideBet]) -> tuple[SideBet, ...]:
    return tuple([SideBet(bet.name, bet.stake, bet.line, bet.net) for bet in stored])


def store_rolls(rolls: Iterable[Roll]) -> v1.Roll:
    first, *others = (
        v1.Roll(roll.call.value, roll.stake, roll.dice, roll.net, roll.balance) for roll in rolls
    )
    first.others = tuple(others)
    return first


def load_rolls(stored: v1.Roll) -> list[Roll]:
    return [
        Roll(Call(seat.call), seat.stake, seat.dice, seat.net, seat.balance)
        for seat in (stored, *stored.others)
    ]


def _store_event(event: events.Event) -> v1.Event:  # noqa: C901 (a case for each event)
    match event:
        case events.Dealt():
            return v1.Dealt(event.seat, event.hand, event.card, event.to_fix)
        case events.Moved():
            return v1.Moved(event.seat, event.hand, event.move.value, event.stake)
        case events.Ended():
            return v1.Ended(event.seat, event.hand, event.ending)
        case events.Seated():
            return v1.Seated(event.seat, event.bet, store_side_bets(event.side_bets))
        case events.Shuffled():
            return v1.Shuffled(event.discards_only)
        case events.HoleDealt():
            return v1.HoleDealt()
        case events.Peeked():
            return v1.Peeked()
        case events.HoleShown():
            return v1.HoleShown(event.card)
        case events.AceDropped():
            return v1.AceDropped(event.seat, event.hand)
        case events.SideBetSettled():
            return v1.SideBetSettled(event.seat, *store_side_bets([event.side_bet]))
        case events.Settled():
            return v1.Settled(
                event.seat,
                event.result,
                event.net,
                event.returned,
                event.balance,
                tuple([v1.HandResult(hand.outcome, hand.net) for hand in event.hands]),
                event.insurance_net,
                store_side_bets(event.side_bets),
            )


def _load_event(stored: v1.Event) -> events.Event:  # noqa: C901 (a case for each event)
    match stored:
        case v1.Dealt():
            return events.Dealt(stored.seat, stored.hand, stored.card, stored.to_fix)
        case v1.Moved():
            return events.Moved(stored.seat, stored.hand, Move(stored.move), stored.stake)
        case v1.Ended():
            return events.Ended(stored.seat, stored.hand, stored.ending)
        case v1.Seated():
            return events.Seated(stored.seat, stored.bet, load_side_bets(stored.side_bets))
        case v1.Shuffled():
            return events.Shuffled(stored.discards_only)
        case v1.HoleDealt():
            return events.HoleDealt()
        case v1.Peeked():
            return events.Peeked()
        case v1.HoleShown():
            return events.HoleShown(stored.card)
        case v1.AceDropped():
            return events.AceDropped(stored.seat, stored.hand)
        case v1.SideBetSettled():
            return events.SideBetSettled(stored.seat, *load_side_bets([stored.side_bet]))
        case v1.Settled():
            return events.Settled(
                stored.seat,
                stored.result,
                stored.net,
                stored.returned,
                stored.balance,
                tuple([events.HandResult(hand.outcome, hand.net) for hand in stored.hands]),
                stored.insurance_net,
                load_side_bets(stored.side_bets),
            )
