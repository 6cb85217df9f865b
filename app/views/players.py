"""A player, as the screens and the commands know one."""

from msgspec import Struct

from app.language import _


class Player(Struct, frozen=True):
    id: int
    name: str


def name_at(seat: int, player: Player | None) -> str:
    """A seat goes by its number once its player has been removed, or has cleared their stats."""
    return player.name if player else _("Seat {number}", number=seat + 1)
