"""What the command line asks of a game, whether at the terminal or in the touch app."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from msgspec import Struct

from app.games.money import Cents
from app.owner.installation import Installation
from app.play.practice import Practice
from app.play.tables import Table

if TYPE_CHECKING:  # Most commands never load the store.
    from app.play.session import Session


class LaunchOptions(Struct, frozen=True, kw_only=True):
    """All of it has been checked against the table's rules."""

    installation: Installation
    table: Table | None = None
    """The table to open at once, with any `--rule` applied; None opens the menu."""
    practice: Practice | None = None
    seats: int | None = None
    bet: Cents | None = None
    hands: int = 1
    side: Mapping[str, Cents] = {}
    """The stake of each side bet, by its name."""
    bots: int | None = None
    match: int | None = None
    """The rounds of a match to start, unless one is under way at the table."""
    guest: bool = False
    size: tuple[int, int] | None = None

    @property
    def helps_beginners(self) -> bool:
        """Whether to offer the guided round and question a rash hit. Flags ask for plain play."""
        return self.table is None

    def start_match(self, session: "Session") -> None:
        """Start the match that was asked for, if any, unless one is under way at the table."""
        if not (self.match and self.table):
            return
        if not self.guest:
            session.players.end_guest()
        if self.table.name in session.overview().matches:
            match = session.sit(self.table.name).match
            if match and not match.over:
                return
        seats = self.seats or 1
        people = [] if self.guest else [player.id for player in session.players.seated()[:seats]]
        guests = seats if self.guest else 0
        session.start_match(self.table.name, self.match, people, guests=guests, bots=self.bots or 0)
