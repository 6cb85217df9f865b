"""Finished rounds."""

from msgspec import Struct

from app.games.dice import Roll
from app.games.events import Event, Result
from app.games.hand import SideBet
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
    """With the side bets, which `result` leaves out."""
    balance: Cents
    side_bets: tuple[SideBet, ...] = ()

    @property
    def name(self) -> str:
        return name_at(self.seat, self.player)


class PastRound(Struct, frozen=True):
    """A round of blackjack has `events`, and a throw of the dice has a roll for each seat.

    One whose record is damaged has neither, and no seats.
    """

    id: int
    table: str
    title: str
    rules: Rules
    played_at: int
    """Unix time, never before that of an earlier round."""
    seats: tuple[PastSeat, ...]
    events: tuple[Event, ...]
    rolls: tuple[Roll, ...]
    in_match: bool = False
    """Its amounts are then match chips."""
    time_trusted: bool | None = None
    """False if the clock was not set or had gone back; None if that was not recorded."""

    @property
    def roll(self) -> Roll | None:
        """The first seat's roll."""
        return self.rolls[0] if self.rolls else None

    def seats_of(self, player_id: int | None) -> list[PastSeat]:
        """One player's seats, or for None every seat that counts in the stats."""
        return [
            seat
            for seat in self.seats
            if seat.player and not seat.player.is_visitor and player_id in (None, seat.player.id)
        ]
