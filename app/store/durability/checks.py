"""Telling a sound database from a damaged one. Each check raises DamagedError."""

from pathlib import Path
from sqlite3 import Connection

from app.language import _
from app.store import schema
from app.store.errors import DamagedError, rows_missing
from app.store.queries import players, tables

_GROWING_TABLES = (
    "ledger",
    "rounds",
    "seats",
    "balances",
    "luck_points",
    "decisions",
    "grades",
    "reviews",
    "attainments",
    "challenge_tries",
    "scores",
)
"""Too large to check whole at every start. Every other table is."""


def check_essentials(db: Connection, place: Path) -> None:
    """Check what the next move needs, in a time that does not grow with the history."""
    version = schema.format_of(db, place)
    if not schema.is_complete(db, version):
        raise DamagedError(_("{file} is damaged: some of its tables are missing.", file=place))
    if not schema.is_current(version):
        return
    names = db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
    for table in [
        '"{}"'.format(name.replace('"', '""')) for (name,) in names if name not in _GROWING_TABLES
    ]:
        _expect_ok(db, f"PRAGMA integrity_check({table})", place)
        if db.execute(f"PRAGMA foreign_key_check({table})").fetchall():
            raise rows_missing(place)
    for table in _GROWING_TABLES:
        key = "rowid" if table == "challenge_tries" else "1"  # Its first column is not its key.
        for order in ("ASC", "DESC"):
            db.execute(f"SELECT * FROM {table} ORDER BY {key} {order} LIMIT 1").fetchall()
    db.execute("SELECT max(account_id) FROM seats").fetchall()  # By its index.
    for table in ("sitting", "changes"):
        if db.execute(f"SELECT count(*) FROM {table}").fetchall() != [(1,)]:
            raise rows_missing(place)
    known = {player.id for player in players.everyone(db)}
    if not players.seated(db) or not all(_is_seated(one, known) for one in tables.everything(db)):
        raise DamagedError(_("{file} is damaged: its players and seats do not agree.", file=place))


def check_whole(db: Connection, place: Path) -> None:
    """Check every page and every index."""
    check_essentials(db, place)
    _expect_ok(db, "PRAGMA integrity_check(1)", place)


def _is_seated(saved: tables.SavedTable, known: set[int]) -> bool:
    """Whether each seat of the open round has a player, and each player of the match exists."""
    seating = saved.seating
    needed = seating.players + (seating.match.players if seating.match else [])
    seats = len(saved.round.seats) if saved.round else 0
    return len(seating.players) == seats and all(one < 0 or one in known for one in needed)


def _expect_ok(db: Connection, check: str, place: Path) -> None:
    if db.execute(check).fetchall() != [("ok",)]:
        raise DamagedError(_("{file} is damaged: it fails SQLite's integrity check.", file=place))
