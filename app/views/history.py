"""Finished rounds."""

from msgspec import Struct

from app.games.dice import Roll
from app.games.events import Event, Result
from app.games.money import Cents
from app.games.rules import Rules
from app.views.players import Player, name_at


class PastSeat(Struct, frozen=True):
    seat: int
    player: Player | None
    """None once that player has been removed, or has cleared their stats."""
    bet: Cents
    result: Result
    net: Cents
    balance: Cents

    @property
    def name(self) -> str:
        return name_at(self.seat, self.player)


class PastRound(Struct, frozen=True):
    """A round of blackjack has `events`, and a game of dice has a `roll`.

    One whose record is damaged has neither, and no seats.
    """

    id: int
    table: str
    title: str
    rules: Rules
    played_at: int
    """Unix time, which is wrong on a Pi that has no clock."""
    seats: tuple[PastSeat, ...]
    events: tuple[Event, ...]
    roll: Roll | None

    def seats_of(self, player_id: int | None) -> list[PastSeat]:
        """One player's seat, or for None each seat whose player has not been cleared."""
        return [seat for seat in self.seats if seat.player and player_id in (None, seat.player.id)]
