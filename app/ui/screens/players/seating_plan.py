"""All the players, and who sits where."""

from typing import NamedTuple

from app.language import _
from app.play.session import Session
from app.views.players import Player


class SeatingPlan(NamedTuple):
    everyone: tuple[Player, ...]
    seated: tuple[Player, ...]
    hand_is_waiting: bool

    @classmethod
    def of(cls, session: Session) -> "SeatingPlan":
        roster = session.players
        return cls(roster.all(), roster.seated(), bool(session.overview().waiting))

    def place_of(self, player: Player) -> str:
        if player in self.seated:
            return _("Seat {number}", number=self.seated.index(player) + 1)
        return _("Not seated")

    @property
    def remark(self) -> str:
        if self.hand_is_waiting:
            return _("A hand is waiting, so a change of seats counts from the next round.")
        if len(self.seated) > 1:
            return _("Seat 1 is the current player. A table with fewer seats takes the first ones.")
        return _("Seat 1 is the current player. Choose a player to switch, seat, rename or remove.")
