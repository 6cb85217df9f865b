"""A round as far as it has been shown, and which hand has the attention."""

from collections.abc import Iterable, Sequence
from itertools import count

from msgspec import structs

from app.games import events
from app.games.events import DEALER, Event, Settled
from app.games.hand import Hand
from app.games.moves import Turn
from app.games.narration import remark
from app.games.scene import Scene
from app.language import _
from app.ui import screens
from app.ui.host import Host

_serials = count()


class RoundView:
    def __init__(self, names: Sequence[str], shown: Iterable[Event] = ()) -> None:
        self.names = names
        self.scene = Scene()
        self.serial = next(_serials)
        """Tells this round's cards from the last one's, which are on their way out."""
        self.is_dealt = False
        """The opening cards are down, so it can be somebody's turn."""
        self.seat = 0
        """The seat whose turn it is, or last was."""
        self.hand: int | None = 0
        """Its hand in play, or None once the players are done."""
        self._remark = ""
        """The latest thing that needed saying since the last move."""
        self._side_wins: list[str] = []
        """Several can come with one deal, and each is told until the first move."""
        self._before: tuple[int, int, Hand] | None = None
        """A hand as it was before the card that is still on its way, or turning over."""
        for event in shown:
            self.apply(event)
        self.land()

    @property
    def settlements(self) -> list[Settled]:
        return [seat.settled for seat in self.scene.seats if seat.settled]

    @property
    def remarks(self) -> list[str]:
        return [*self._side_wins, self._remark]

    def apply(self, event: Event) -> None:
        self._hold_back_total(event)
        self.scene.apply(event)
        match event:
            case events.SideBetSettled():
                self._side_wins += filter(None, [remark(event, self.scene)])
                return
            case events.Moved(seat, position):
                self._side_wins = []
                self.seat, self.hand, self._remark, self.is_dealt = seat, position, "", True
            case events.Dealt(seat, position):
                if seat != DEALER and self.scene.hand(seat, position).from_split:
                    self.turn_to(seat, position)
                elif seat == DEALER and self._players_are_done():
                    self.hand = None
            case events.HoleShown() | Settled():
                if self.hand is not None and len(self.names) > 1:
                    self._remark = ""  # It was about the last hand alone.
                self.hand = None
        if isinstance(event, events.Dealt) and self._remark == remark(
            events.Shuffled(), self.scene
        ):
            self._remark = ""
        self._remark = remark(event, self.scene) or self._remark

    def look_at(self, turn: Turn) -> None:
        self.turn_to(turn.seat, turn.hand)

    def open_close_up(self, host: Host, seat: int) -> None:
        host.go(
            screens.CloseUpScreen,
            _("Dealer") if seat == DEALER else self.names[seat],
            self.scene,
            seat,
        )

    def land(self) -> None:
        """Note that the latest card has arrived, so that totals include it."""
        self._before = None

    def counted(self, seat: int, position: int) -> Hand:
        """A hand as far as its cards can be read: a total must not give a card away."""
        if self._before and self._before[:2] == (seat, position):
            return self._before[2]
        return self.scene.hand(seat, position)

    def _hold_back_total(self, event: Event) -> None:
        match event:
            case events.Dealt(seat, position):
                self._before = seat, position, _copy(self.scene.hand(seat, position))
            case events.HoleShown():
                self._before = DEALER, 0, _copy(self.scene.dealer)
            case _:
                self.land()

    def turn_to(self, seat: int, position: int) -> None:
        # What was said as one hand ended does not belong under the next.
        if (seat, position) != (self.seat, self.hand) and self.scene.hand(
            self.seat, self.hand or 0
        ).ending:
            self._remark = ""
        self.seat, self.hand, self.is_dealt = seat, position, True

    def _players_are_done(self) -> bool:
        return all(hand.ending for seat in self.scene.seats for hand in seat.hands)


def _copy(hand: Hand) -> Hand:
    return structs.replace(hand, cards=hand.cards.copy())
