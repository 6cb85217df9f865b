"""The players, and who is seated."""

from collections.abc import Sequence
from sqlite3 import Connection

from app.views.players import Player


def everyone(db: Connection) -> tuple[Player, ...]:
    rows = db.execute("SELECT id, name FROM players WHERE removed_id IS NULL ORDER BY id")
    return tuple(Player(*row) for row in rows)


def every_name(db: Connection) -> set[str]:
    """Those of removed players too, and those that guests have signed a score with."""
    rows = db.execute("SELECT name FROM players UNION SELECT guest_name FROM scores")
    return {name for (name,) in rows if name}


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


def seated_and_named(db: Connection, ids: Sequence[int]) -> tuple[list[Player], dict[int, Player]]:
    """Those who are seated, in order, and by id both them and these others."""
    rows = db.execute(
        "SELECT id, name, seat FROM players"
        f" WHERE seat IS NOT NULL OR id IN ({', '.join('?' * len(ids))}) ORDER BY seat",
        ids,
    ).fetchall()
    by_id = {player_id: Player(player_id, name) for player_id, name, _seat in rows}
    return [by_id[player_id] for player_id, _name, seat in rows if seat is not None], by_id
