"""What lies on the felt, built from events alone.

The screen, the terminal and the history all draw from this, so none can show a hidden card.
"""

from collections.abc import Iterable

from msgspec import Struct, field

from app.games import events
from app.games.events import DEALER, Event, Settled
from app.games.hand import Hand, SideBet
from app.games.money import Cents
from app.games.moves import ACE_MOVES, Move


class SeatScene(Struct):
    hands: list[Hand]
    insurance: Cents = 0
    settled: Settled | None = None
    side_bets: tuple[SideBet, ...] = ()


class Scene(Struct):
    dealer: Hand = field(default_factory=Hand)
    hole_down: bool = False
    seats: list[SeatScene] = []

    def hand(self, seat: int, position: int) -> Hand:
        return self.dealer if seat == DEALER else self.seats[seat].hands[position]

    def apply(self, event: Event) -> None:
        match event:
            case events.Seated(bet=bet, side_bets=side_bets):
                self.seats.append(SeatScene([Hand(bet=bet)], side_bets=side_bets))
            case events.Dealt(seat, position, card, to_fix):
                self.hand(seat, position).add(card, to_fix)
            case events.HoleDealt():
                self.hole_down = True
            case events.HoleShown(card):
                self.hole_down = False
                self.dealer.add(card)
            case events.Moved():
                self._move(event)
            case events.Ended(seat, position, ending):
                self.hand(seat, position).ending = ending
            case events.SideBetSettled(seat, done):
                placed = self.seats[seat].side_bets
                settled = (done if one.name == done.name else one for one in placed)
                self.seats[seat].side_bets = tuple(settled)
            case Settled(seat=seat):
                self.seats[seat].settled = event

    def _move(self, moved: events.Moved) -> None:
        seat = self.seats[moved.seat]
        hand = seat.hands[moved.hand]
        if moved.move == Move.DOUBLE:
            hand.bet += moved.stake
        elif moved.move == Move.SPLIT:
            seat.hands[moved.hand : moved.hand + 1] = hand.split()
        elif moved.move == Move.INSURE:
            seat.insurance = moved.stake
        elif moved.move in ACE_MOVES:
            hand.fix_ace(int(moved.move))


def replay(history: Iterable[Event]) -> Scene:
    scene = Scene()
    for event in history:
        scene.apply(event)
    return scene
