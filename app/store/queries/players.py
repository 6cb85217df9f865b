"""The players, and who is seated."""

from collections.abc import Sequence
from sqlite3 import Connection

from app.views.players import Player


def everyone(db: Connection) -> tuple[Player, ...]:
    return tuple(Player(*row) for row in db.execute("SELECT id, name FROM players ORDER BY id"))


def seated(db: Connection) -> tuple[Player, ...]:
    rows = db.execute("SELECT id, name FROM players WHERE seat IS NOT NULL ORDER BY seat")
    return tuple(Player(*row) for row in rows)


def seat(db: Connection, player_ids: Sequence[int]) -> None:
    db.execute("UPDATE players SET seat = NULL")
    db.executemany("UPDATE players SET seat = ? WHERE id = ?", enumerate(player_ids))


def add(db: Connection, name: str) -> Player:
    added = db.execute("INSERT INTO players (name) VALUES (?)", (name,))
    assert added.lastrowid is not None
    return Player(added.lastrowid, name)


def rename(db: Connection, player_id: int, name: str) -> None:
    db.execute("UPDATE players SET name = ? WHERE id = ?", (name, player_id))


def waiting_at(db: Connection, player_id: int) -> str | None:
    """The title of a table where the player is in an open round."""
    row = db.execute(
        "SELECT title FROM accounts JOIN tables ON tables.id = table_id"
        " WHERE player_id = ? AND open_seat IS NOT NULL",
        (player_id,),
    ).fetchone()
    return str(row[0]) if row else None
