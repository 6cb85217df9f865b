"""Narrowing a query to a player, a table or a game."""

from sqlite3 import Connection

from msgspec import Struct

from app.views.stats import GameKind


class Scope(Struct, frozen=True):
    """Which accounts a query covers. None means all."""

    player_id: int | None = None
    table: str | None = None
    game: GameKind | None = None

    @property
    def values(self) -> dict[str, object]:
        return {"player": self.player_id, "table": self.table, "game": self.game}


EVERYTHING = Scope()

IN_SCOPE = (
    "SELECT accounts.id FROM accounts JOIN tables ON tables.id = table_id"
    " JOIN players ON players.id = player_id WHERE removed_id IS NULL"
    " AND (:player IS NULL OR player_id = :player) AND (:table IS NULL OR tables.name = :table)"
    " AND (:game IS NULL OR game = :game)"
)
"""The ids of those accounts, given `Scope.values`. What is cleared or removed is left out."""


def newest_account(db: Connection, player_id: int, table: str) -> int | None:
    """The id of a player's newest account at a table.

    There are two if the owner has turned the table from one game to the other.
    """
    return max(
        (row[0] for row in db.execute(IN_SCOPE, Scope(player_id, table).values)), default=None
    )
