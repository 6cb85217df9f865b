"""How each seat of a finished round came out, in one form for cards and dice."""

from collections.abc import Sequence

from msgspec import Struct

from app.games.cards import Card
from app.games.dice import Roll
from app.games.events import Event, Result, Settled
from app.games.hand import Hand
from app.games.money import Cents
from app.games.scene import replay


class SeatResult(Struct, frozen=True):
    result: Result
    net: Cents
    balance: Cents
    """Once every seat has been paid."""
    cards: tuple[Card, ...] = ()
    """Of the seat's best hand."""
    hands: list[Hand] = []
    settled: Settled | None = None
    """None at dice."""


def results_of(events: Sequence[Event], rolls: Sequence[Roll] = ()) -> list[SeatResult]:
    """A result for each seat, from a round's events or a throw's rolls."""
    results = [SeatResult(roll.result, roll.net, roll.balance) for roll in rolls]
    for seat in replay(events).seats:
        settled = seat.settled
        assert settled is not None
        nets = [hand.net for hand in settled.hands]
        cards = tuple(seat.hands[nets.index(max(nets))].cards)
        results.append(
            SeatResult(settled.result, settled.net, settled.balance, cards, seat.hands, settled)
        )
    return results
