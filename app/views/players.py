"""A player, as the screens and the commands know one."""

from msgspec import Struct

from app.language import _

_GUESTS_BELOW = -100


class Player(Struct, frozen=True):
    """A saved player, or a visitor: a computer or a guest, whose id is negative.

    A visitor has no stats or history. The ids are stored, so their ranges never change.
    """

    id: int
    name: str

    @property
    def is_visitor(self) -> bool:
        return self.id < 0

    @property
    def is_guest(self) -> bool:
        return self.id < _GUESTS_BELOW

    @property
    def is_bot(self) -> bool:
        return _GUESTS_BELOW < self.id < 0


def bot(number: int) -> Player:
    return Player(-number, _("Computer {number}", number=number))


def guest(number: int = 1) -> Player:
    name = _("Guest") if number == 1 else _("Guest {number}", number=number)
    return Player(_GUESTS_BELOW - number, name)


def visitor(player_id: int) -> Player:
    """The computer or the guest with this id."""
    return guest(_GUESTS_BELOW - player_id) if player_id < _GUESTS_BELOW else bot(-player_id)


def name_at(seat: int, player: Player | None) -> str:
    """A seat goes by its number once its player has been removed, or has cleared their stats."""
    return player.name if player else _("Seat {number}", number=seat + 1)
