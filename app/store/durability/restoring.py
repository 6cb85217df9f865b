"""Checks a file that is offered as a backup, and restores it where the database will not open."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from sqlite3 import Connection

from app.games.errors import RefusedError
from app.language import _
from app.store import schema
from app.store.database import FILE_NAME, connect_to_read
from app.store.durability import backups, checks, recovery
from app.store.durability.lock import PlayLock
from app.store.errors import DamagedError, NewerFormatError, explained, only_logged, rows_missing
from app.store.heartbeat import heartbeat
from app.store.queries import audit, changes, preferences, setup
from app.views.backups import BackupSummary
from app.views.preferences import Preferences
from app.views.progress import Progress, ignore_progress, stage
from app.views.setup import SavedSetup
from config import files

_PAGE_SIZE = 4096


def describe_backup(source: Path) -> BackupSummary:
    """Say what a backup holds, quickly enough for a list of many. Restoring checks the file."""
    with _opened(source, schema.format_of) as db:
        return changes.summary(db)


def setup_in_backup(source: Path) -> tuple[SavedSetup, Preferences]:
    with _opened(source) as db:
        return setup.load(db), preferences.load(db)


def restore_into(data_dir: Path, backup: Path, progress: Progress = ignore_progress) -> Path | None:
    """Put a backup in the place of a database that is never opened, and return where that went.

    Raises RefusedError for a bad backup, and StorageError if the folder is in use or unusable.
    """
    path = data_dir / FILE_NAME
    with heartbeat(progress) as progress, explained(path), ExitStack() as held:
        data_dir.mkdir(parents=True, exist_ok=True)
        held.callback(PlayLock(data_dir).release)
        incoming = held.enter_context(checked_copy(backup, data_dir, stage(progress, 0, 0.5)))
        with files.drafting(path) as draft:
            backups.copy(incoming, draft, stage(progress, 0.5, 0.7)).close()
            aside = recovery.set_aside(path, "replaced")
        # The newest backup is what a recovery goes back to.
        with only_logged("No backup was taken after the restore."):
            backups.take(incoming, path, "auto", stage(progress, 0.7, 1))
        progress(1)
    return aside


@contextmanager
def checked_copy(source: Path, folder: Path, progress: Progress) -> Iterator[Connection]:
    """A sound copy in the current format, which a pulled stick or a rotation cannot take away."""
    with files.scratch(folder) as draft:
        with _opened(source) as original, explained(folder / source.name):
            db = backups.copy(original, draft, stage(progress, 0, 0.4))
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
        raise rows_missing(source)
    if problems := audit.imbalances(db):
        unbalanced = _("{file} does not balance.", file=source)
        raise DamagedError(f"{unbalanced} {problems[0]}")
    changes.count_anew(db)
    # A database in WAL mode cannot take pages of another size.
    if db.execute("PRAGMA page_size").fetchall() != [(_PAGE_SIZE,)]:
        db.executescript(f"PRAGMA page_size = {_PAGE_SIZE}; VACUUM")


@contextmanager
def _opened(
    source: Path, check: Callable[[Connection, Path], object] = checks.check_essentials
) -> Iterator[Connection]:
    with _refusing(), explained(source):
        if not source.is_file():
            raise RefusedError(_("There is no file {file}. Name a backup to restore.", file=source))
        if not files.size_of(source):
            raise DamagedError(_("{file} is empty.", file=source))
        with closing(connect_to_read(source)) as db:
            db.execute("BEGIN")
            check(db, source)
            yield db


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except DamagedError as error:
        advice = _("Nothing was restored. Choose another backup.")
        raise RefusedError(f"{error} {advice}") from error
    except NewerFormatError as error:
        raise RefusedError(str(error)) from error
