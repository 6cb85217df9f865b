"""A round's events and a game of dice, to and from their stored types."""

from collections.abc import Iterable

from app.games import events
from app.games.dice import Call, Roll
from app.games.hand import SideBet
from app.games.moves import Move
from app.store.stored import v1


def store_events(happened: Iterable[events.Event]) -> list[v1.StoredEvent]:
    return [_store_event(event) for event in happened]


def load_events(stored: Iterable[v1.StoredEvent]) -> list[events.Event]:
    return [_load_event(event) for event in stored]


def store_side_bets(side_bets: Iterable[SideBet]) -> tuple[v1.StoredSideBet, ...]:
    return tuple([v1.StoredSideBet(bet.name, bet.stake, bet.line, bet.net) for bet in side_bets])


def load_side_bets(stored: Iterable[v1.StoredSideBet]) -> tuple[SideBet, ...]:
    return tuple([SideBet(bet.name, bet.stake, bet.line, bet.net) for bet in stored])


def store_rolls(rolls: Iterable[Roll]) -> v1.StoredRoll:
    first, *others = (
        v1.StoredRoll(roll.call.value, roll.stake, roll.dice, roll.net, roll.balance)
        for roll in rolls
    )
    first.others = tuple(others)
    return first


def load_rolls(stored: v1.StoredRoll) -> list[Roll]:
    return [
        Roll(Call(seat.call), seat.stake, seat.dice, seat.net, seat.balance)
        for seat in (stored, *stored.others)
    ]


def _store_event(event: events.Event) -> v1.StoredEvent:  # noqa: C901 (a case for each event)
    match event:
        case events.Dealt():
            return v1.StoredDealt(event.seat, event.hand, event.card, event.to_fix)
        case events.Moved():
            return v1.StoredMoved(event.seat, event.hand, event.move.value, event.stake)
        case events.Ended():
            return v1.StoredEnded(event.seat, event.hand, event.ending)
        case events.Seated():
            return v1.StoredSeated(event.seat, event.bet, store_side_bets(event.side_bets))
        case events.Shuffled():
            return v1.StoredShuffled(event.discards_only)
        case events.HoleDealt():
            return v1.StoredHoleDealt()
        case events.Peeked():
            return v1.StoredPeeked()
        case events.HoleShown():
            return v1.StoredHoleShown(event.card)
        case events.AceDropped():
            return v1.StoredAceDropped(event.seat, event.hand)
        case events.SideBetSettled():
            return v1.StoredSideBetSettled(event.seat, *store_side_bets([event.side_bet]))
        case events.Settled():
            return v1.StoredSettled(
                event.seat,
                event.result,
                event.net,
                event.returned,
                event.balance,
                tuple([v1.StoredHandResult(hand.outcome, hand.net) for hand in event.hands]),
                event.insurance_net,
                store_side_bets(event.side_bets),
            )


def _load_event(stored: v1.StoredEvent) -> events.Event:  # noqa: C901 (a case for each event)
    match stored:
        case v1.StoredDealt():
            return events.Dealt(stored.seat, stored.hand, stored.card, stored.to_fix)
        case v1.StoredMoved():
            return events.Moved(stored.seat, stored.hand, Move(stored.move), stored.stake)
        case v1.StoredEnded():
            return events.Ended(stored.seat, stored.hand, stored.ending)
        case v1.StoredSeated():
            return events.Seated(stored.seat, stored.bet, load_side_bets(stored.side_bets))
        case v1.StoredShuffled():
            return events.Shuffled(stored.discards_only)
        case v1.StoredHoleDealt():
            return events.HoleDealt()
        case v1.StoredPeeked():
            return events.Peeked()
        case v1.StoredHoleShown():
            return events.HoleShown(stored.card)
        case v1.StoredAceDropped():
            return events.AceDropped(stored.seat, stored.hand)
        case v1.StoredSideBetSettled():
            return events.SideBetSettled(stored.seat, *load_side_bets([stored.side_bet]))
        case v1.StoredSettled():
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
