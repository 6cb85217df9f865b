"""Who plays, and where they sit."""

from collections.abc import Callable

from app.ui.destinations import Destination
from app.views.players import Player


class ToPlayers(Destination, frozen=True):
    screen = "players.roster.PlayersScreen"


class ToPlayer(Destination, frozen=True):
    screen = "players.player.PlayerScreen"
    player_id: int


class ToSeatSomeone(Destination, frozen=True):
    """Offer the next free seat. The screen closes once it is taken."""

    screen = "players.seat_someone.SeatSomeoneScreen"


class ToNaming(Destination, frozen=True):
    """Rename a player, or with None add one. The screen has closed before `then` is called."""

    screen = "players.naming.NamingScreen"
    player: Player | None
    then: Callable[[Player], object] | None = None
