"""All the players, and who sits where."""

from typing import NamedTuple

from app.games.rules import MAX_SEATS
from app.language import _
from app.play.session import Session
from app.views.players import Player, bot


class SeatingPlan(NamedTuple):
    everyone: tuple[Player, ...]
    seated: tuple[Player, ...]
    hand_is_waiting: bool
    guest: Player | None
    """Plays in place of those who are seated, until the seats are changed."""

    @classmethod
    def of(cls, session: Session) -> "SeatingPlan":
        roster, overview = session.players, session.overview()
        return cls(roster.all(), roster.seated(), bool(overview.waiting), overview.guest)

    def computers(self, wanted: int) -> list[Player]:
        """As many of the computer players as there are free seats for."""
        people = 1 if self.guest else len(self.seated)
        return [bot(number + 1) for number in range(min(wanted, MAX_SEATS - people))]

    def place_of(self, player: Player) -> str:
        if player in self.seated:
            return _("Seat {number}", number=self.seated.index(player) + 1)
        return _("Not seated")

    @property
    def remark(self) -> str:
        if self.guest:
            return _("A guest is playing. Choose a player to take over.")
        if self.hand_is_waiting:
            return _("A hand is waiting, so a change of seats counts from the next round.")
        if len(self.seated) > 1:
            return _("Seat 1 is the current player. A table with fewer seats takes the first ones.")
        return _("Seat 1 is the current player. Choose a player to switch, seat, rename or remove.")
