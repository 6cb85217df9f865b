"""Each player's choices in Train, the mistakes that they will be asked again, and their record."""

from sqlite3 import Connection

from msgspec import DecodeError, Struct, json

from app.games.moves import Move
from app.games.rules import BlackjackRules
from app.games.situation import Situation
from app.store.stored import v1
from app.store.stored.blobs import Blob, converted
from app.store.stored.rules import load_rules, store_rules
from app.views.training import Attainment, Learner


class Mistake(Struct, frozen=True):
    rules: BlackjackRules
    situation: Situation
    move: Move
    best: Move


_MISTAKE = Blob[Mistake](
    Mistake,
    v1.StoredMistake,
    lambda mistake: converted(mistake, v1.StoredMistake, rules=store_rules(mistake.rules)),
    lambda stored: converted(stored, Mistake, rules=load_rules(stored.rules)),
)


class Notebook(Struct, frozen=True):
    """Whose reviews: one player's, at one table, by one standard."""

    player_id: int
    table: str
    standard: str


class SavedReview(Struct, frozen=True):
    spot: str
    mistake: Mistake
    streak: int = 0
    due: int = 0


def learner(db: Connection, player_id: int) -> Learner:
    """A player's choices in Train, or the defaults if those saved make no sense."""
    row = db.execute("SELECT choices FROM learners WHERE player_id = ?", (player_id,)).fetchone()
    try:
        return json.decode(row[0], type=Learner) if row else Learner()
    except DecodeError:
        return Learner()


def save_learner(db: Connection, player_id: int, choices: Learner) -> None:
    _enrol(db, player_id)
    db.execute(
        "UPDATE learners SET choices = ? WHERE player_id = ?",
        (json.encode(choices).decode(), player_id),
    )


def answered(db: Connection, player_id: int) -> int:
    query = "SELECT total(answered) FROM learners WHERE player_id = ?"
    return int(db.execute(query, (player_id,)).fetchone()[0])


def count_answer(db: Connection, player_id: int) -> None:
    _enrol(db, player_id)
    db.execute("UPDATE learners SET answered = answered + 1 WHERE player_id = ?", (player_id,))


def reviews(db: Connection, notebook: Notebook) -> tuple[SavedReview, ...]:
    rows = db.execute(
        "SELECT spot, mistake, streak, due FROM reviews"
        " WHERE player_id = ? AND table_name = ? AND standard = ?",
        (notebook.player_id, notebook.table, notebook.standard),
    )
    return tuple(
        SavedReview(spot, mistake, streak, due)
        for spot, blob, streak, due in rows
        if (mistake := unpack_mistake(blob))
    )


def save_review(db: Connection, notebook: Notebook, review: SavedReview) -> None:
    where = notebook.table, notebook.standard, review.spot
    db.execute(
        "REPLACE INTO reviews SELECT id, ?, ?, ?, ?, ?, ? FROM players WHERE id = ?",
        (*where, pack_mistake(review.mistake), review.streak, review.due, notebook.player_id),
    )


def attainments(db: Connection, player_id: int, subject: str) -> dict[str, Attainment]:
    """A player's record at each lesson, exam and counting drill, by task."""
    rows = db.execute(
        "SELECT task, tries, passes, best_seconds FROM attainments"
        " WHERE player_id = ? AND subject = ?",
        (player_id, subject),
    )
    return {task: Attainment(*figures) for task, *figures in rows}


def tasks_passed(db: Connection, player_id: int, subjects: str) -> frozenset[str]:
    """The tasks that a player has passed in any subject whose name begins with `subjects`."""
    rows = db.execute(
        "SELECT task FROM attainments WHERE player_id = ? AND passes AND instr(subject, ?) = 1",
        (player_id, subjects),
    )
    return frozenset(task for (task,) in rows)


def add_try(
    db: Connection, player_id: int, subject: str, task: str, passed: bool, seconds: float | None
) -> None:
    db.execute(
        "INSERT INTO attainments SELECT id, ?, ?, 1, ?, ? FROM players WHERE id = ?"
        " ON CONFLICT DO UPDATE SET tries = tries + 1, passes = passes + excluded.passes,"
        " best_seconds = coalesce(min(best_seconds, excluded.best_seconds), best_seconds,"
        " excluded.best_seconds)",
        (subject, task, passed, seconds if passed else None, player_id),
    )


def pack_mistake(mistake: Mistake) -> bytes:
    return _MISTAKE.pack(mistake)


def unpack_mistake(blob: bytes | None) -> Mistake | None:
    return None if blob is None else _MISTAKE.unpack_or_skip(blob)


def _enrol(db: Connection, player_id: int) -> None:
    query = "INSERT OR IGNORE INTO learners (player_id) SELECT id FROM players WHERE id = ?"
    db.execute(query, (player_id,))
