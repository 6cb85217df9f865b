"""How much has been saved, and when. Reading needs no upgrade first, so it suits any backup."""

from sqlite3 import Connection

from app.store.queries import rounds, setup
from app.views.backups import BackupSummary


def note(db: Connection, at: int | None) -> None:
    """Count one saved change. `at` is None if the clock is not set."""
    db.execute("UPDATE changes SET count = count + 1, last_at = ?", (at,))


def count(db: Connection) -> int:
    """The changes since a copy was last kept before a loss. Only a new card has none."""
    if not _has(db, "changes", "count"):
        return rounds.ever_played(db) + 1
    return int(db.execute("SELECT total(count) FROM changes").fetchone()[0])


def count_anew(db: Connection) -> None:
    """All that was saved before now is in a copy."""
    db.execute("UPDATE changes SET count = 1")


def summary(db: Connection) -> BackupSummary:
    present = "removed_id IS NULL" if _has(db, "players", "removed_id") else "TRUE"
    names = db.execute(f"SELECT name FROM players WHERE {present} ORDER BY id").fetchall()
    passes = 0
    if _has(db, "attainments", "passes"):
        (passes,) = db.execute(
            "SELECT count(*) FROM attainments JOIN players ON players.id = player_id"
            f" WHERE passes AND {present}"
        ).fetchone()
    device = setup.load(db).values.get("device.name")
    return BackupSummary(
        rounds.ever_played(db),
        tuple(name for (name,) in names),
        passes,
        device if isinstance(device, str) else None,
        _last_at(db),
        is_empty=not count(db),
    )


def _last_at(db: Connection) -> int | None:
    if _has(db, "changes", "last_at"):
        query = "SELECT last_at FROM changes"
    elif _has(db, "rounds", "time_trusted"):
        query = "SELECT iif(time_trusted, played_at, NULL) FROM rounds ORDER BY id DESC LIMIT 1"
    else:
        return None
    (at,) = db.execute(query).fetchone() or (None,)
    return None if at is None else int(at)


def _has(db: Connection, table: str, column: str) -> bool:
    query = "SELECT 1 FROM pragma_table_info(?) WHERE name = ?"
    return db.execute(query, (table, column)).fetchone() is not None
