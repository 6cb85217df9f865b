"""What the command line asks of a game, whether at the terminal or in the touch app."""

from msgspec import Struct

from app.games.money import Cents
from app.owner.installation import Installation
from app.play.practice import Practice
from app.play.tables import Table


class LaunchOptions(Struct, frozen=True, kw_only=True):
    """All of it has been checked against the table's rules."""

    installation: Installation
    table: Table | None = None
    """The table to open at once, with any `--rule` applied; None opens the menu."""
    practice: Practice | None = None
    seats: int | None = None
    bet: Cents | None = None
    size: tuple[int, int] | None = None
