"""Who played the last match, and how many matches each has won since the line-up changed."""

from collections.abc import Sequence
from sqlite3 import Connection


def wins(db: Connection) -> dict[int, int]:
    """By player id, in the order that they sat."""
    return dict(db.execute("SELECT player_id, wins FROM series ORDER BY seat"))


def note(db: Connection, player_ids: Sequence[int], winners: Sequence[int] = ()) -> None:
    """Note a match of these players. Any other line-up than the last starts a new series."""
    earlier = wins(db)
    if earlier.keys() != set(player_ids):
        earlier = {}
    db.execute("DELETE FROM series")
    db.executemany(
        "INSERT INTO series VALUES (?, ?, ?)",
        [(at, one, earlier.get(one, 0) + (one in winners)) for at, one in enumerate(player_ids)],
    )


def forget_guests(db: Connection) -> None:
    """End a series in which no saved player takes part."""
    db.execute("DELETE FROM series WHERE (SELECT max(player_id) FROM series) < 0")
