"""The steps to format 3 that SQL cannot take."""

from sqlite3 import Connection

from app.store.stored import v1
from app.store.stored.blobs import Blob, converted, pack
from app.views.progress import Progress

_ROUNDS_A_STEP = 1000


class _FirstRoll(v1.StoredRoll):
    """Until format 3, a throw was its first seat's roll, with the later seats inside it."""

    others: tuple[v1.StoredRoll, ...] = ()


def list_rolls(db: Connection, progress: Progress) -> None:
    """Store each throw of the dice as a list of rolls. An unreadable one is left as it is."""
    old_throw = Blob[_FirstRoll](_FirstRoll, _FirstRoll)
    (newest,) = db.execute("SELECT max(id) FROM rounds").fetchone()
    round_id = 0
    while throws := db.execute(
        "SELECT rounds.id, record FROM rounds CROSS JOIN tables ON tables.id = table_id"
        " WHERE game = 'dice' AND rounds.id > ? ORDER BY rounds.id LIMIT ?",
        (round_id, _ROUNDS_A_STEP),
    ).fetchall():
        for round_id, record in throws:
            if first := old_throw.unpack_or_skip(record):
                rolls = [converted(first, v1.StoredRoll), *first.others]
                db.execute("UPDATE rounds SET record = ? WHERE id = ?", (pack(rolls), round_id))
        progress(round_id / newest)
