"""Judging a file that is offered as a backup."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from sqlite3 import Connection

from app.games.errors import RefusedError
from app.store import audit, checks, copies, files, players, rounds, schema
from app.store.database import connect_to_read
from app.store.errors import DamagedError, NewerFormatError, explained
from app.views.backups import BackupSummary
from app.views.progress import Progress, stage

_PAGE_SIZE = 4096


def describe_backup(source: Path) -> BackupSummary:
    """A quick look, to ask a question with. Restoring checks the whole file."""
    with _opened(source) as db:
        return BackupSummary(
            rounds.ever_played(db), tuple(one.name for one in players.everyone(db))
        )


@contextmanager
def checked_copy(source: Path, folder: Path, progress: Progress) -> Iterator[Connection]:
    """A sound copy in the current format, which a pulled stick or a rotation cannot take away."""
    with files.scratch(folder) as draft:
        with _opened(source) as original, explained(folder / source.name):
            db = copies.copy(original, draft, stage(progress, 0, 0.4))
        with closing(db):
            with _refusing(), explained(source):
                _make_ready(db, source)
            progress(1)
            yield db


def _make_ready(db: Connection, source: Path) -> None:
    checks.check_whole(db, source)
    db.execute("PRAGMA journal_mode = MEMORY")
    schema.migrate(db, schema.format_of(db, source))
    if db.execute("PRAGMA foreign_key_check").fetchone():
        raise DamagedError(f"{source} is damaged: some of its rows are missing.")
    if problems := audit.imbalances(db):
        raise DamagedError(f"{source} does not balance. {problems[0]}")
    # A database in WAL mode cannot take pages of another size.
    if db.execute("PRAGMA page_size").fetchall() != [(_PAGE_SIZE,)]:
        db.executescript(f"PRAGMA page_size = {_PAGE_SIZE}; VACUUM")


@contextmanager
def _opened(source: Path) -> Iterator[Connection]:
    with _refusing(), explained(source):
        if not source.is_file():
            raise RefusedError(f"There is no file {source}. Name a backup to restore.")
        if not files.size_of(source):
            raise DamagedError(f"{source} is empty.")
        with closing(connect_to_read(source)) as db:
            db.execute("BEGIN")
            checks.check_essentials(db, source)
            yield db


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except DamagedError as error:
        raise RefusedError(f"{error} Nothing was restored. Choose another backup.") from error
    except NewerFormatError as error:
        raise RefusedError(str(error)) from error
