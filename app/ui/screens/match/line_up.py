"""Who is to play a match."""

from typing import NamedTuple

from app.games.rules import MAX_SEATS
from app.language import _
from app.views.players import Player

# Enough to fill a podium.
_USUAL_SIZE = 3


class Entrant(NamedTuple):
    key: tuple[str, int]
    name: str
    is_bot: bool
    without: "LineUp"
    """The line-up that is left if this one leaves."""


class LineUp(NamedTuple):
    players: tuple[Player, ...] = ()
    guests: int = 0
    bots: int = 0

    @classmethod
    def usual(cls, seated: tuple[Player, ...], guest: Player | None) -> "LineUp":
        """The default line-up: whoever is playing now, with computers for somebody who is alone."""
        people = cls(guests=1) if guest else cls(seated)
        return people._replace(bots=_USUAL_SIZE - 1) if people.size == 1 else people

    @property
    def size(self) -> int:
        return len(self.players) + self.guests + self.bots

    @property
    def has_person(self) -> bool:
        return self.size > self.bots

    @property
    def entrants(self) -> list[Entrant]:
        entrants = []
        for player in self.players:
            others = tuple(each for each in self.players if each != player)
            left = self._replace(players=others)
            entrants.append(Entrant(("player", player.id), player.name, False, left))
        for at in range(1, self.guests + 1):
            name = _("Guest {number}", number=at) if at > 1 else _("Guest")
            left = self._replace(guests=self.guests - 1)
            entrants.append(Entrant(("guest", at), name, False, left))
        for at in range(1, self.bots + 1):
            left = self._replace(bots=self.bots - 1)
            entrants.append(Entrant(("bot", at), _("Computer {number}", number=at), True, left))
        return entrants

    def with_person(self, player: Player | None) -> "LineUp":
        """Add a player, or with None a guest. At a full table a computer gives up its seat."""
        line_up = self._replace(bots=self.bots - (self.size == MAX_SEATS))
        if player:
            return line_up._replace(players=(*self.players, player))
        return line_up._replace(guests=self.guests + 1)
