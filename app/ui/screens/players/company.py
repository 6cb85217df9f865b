"""What both of the players' screens read, and how they say who sits where."""

from typing import NamedTuple

from app.play.session import Session
from app.views.players import Player


class Company(NamedTuple):
    everyone: tuple[Player, ...]
    seated: tuple[Player, ...]
    hand_is_waiting: bool

    @classmethod
    def of(cls, session: Session) -> "Company":
        roster = session.players
        return cls(roster.all(), roster.seated(), bool(session.overview().waiting))

    def place_of(self, player: Player) -> str:
        return f"Seat {self.seated.index(player) + 1}" if player in self.seated else "Not seated"

    @property
    def remark(self) -> str:
        if self.hand_is_waiting:
            return "A hand is waiting, so a change of seats counts from the next round."
        if len(self.seated) > 1:
            return "Seat 1 is the current player. A table with fewer seats takes the first ones."
        return "Seat 1 is the current player. Choose a player to switch, seat, rename or remove."
