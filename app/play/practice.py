"""How a practice game differs from a saved one."""

from msgspec import Struct

from app.games.money import Cents


class Practice(Struct, frozen=True, kw_only=True):
    """Labelled play with a fresh bankroll, never saved."""

    cards: tuple[str, ...] = ()
    """The top of the shoe in deal order; a card may be a bare rank."""
    dice: tuple[int, ...] = ()
    seed: int | None = None
    bankroll: Cents | None = None
    """In place of the table's starting bankroll."""
