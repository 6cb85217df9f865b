"""Reading a data folder without the lock, also while a game runs in it."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from sqlite3 import Connection

from app.language import _
from app.store import schema
from app.store.database import (
    FILE_NAME,
    Store,
    connect,
    connect_to_read,
    connect_to_temporary,
    wal_of,
)
from app.store.durability import backups, checks, recovery
from app.store.errors import DamagedError, StorageError, empty_or_missing, explained, only_logged
from app.store.queries import setup
from app.views.setup import SavedSetup
from config import files


def open_to_read(folder: Path) -> Store:
    """Creates and repairs nothing. A folder where nobody has played reads as empty."""
    path = folder / FILE_NAME
    with _with_advice(path), explained(path):
        if folder.exists() and not folder.is_dir():
            raise StorageError(_("{folder} is not a folder. Check --data-dir.", folder=folder))
        if recovery.is_first_start(path):
            return Store.in_memory(path)
        if not files.size_of(path):
            raise empty_or_missing(path)
        db = connect_to_read(path)
        try:
            db.execute("BEGIN")
            checks.check_essentials(db, path)
            version = schema.format_of(db, path)
            db.rollback()
        except BaseException:
            db.close()
            raise
        return _ReadOnlyStore(db if schema.is_current(version) else _upgraded(db, version), path)


def saved_setup_in(folder: Path) -> SavedSetup:
    """Read the set-up before any game is open: quickly, and leaving no trace. It never raises.

    The newest backup stands in for a damaged database, so a PIN still holds.
    """
    with only_logged("The saved set-up was not read."):
        for path in (folder / FILE_NAME, *(backup.path for backup in backups.listed(folder))):
            with only_logged("The set-up in a database was not read."), explained(path):
                if path.is_file() and path.stat().st_size:
                    return _read_setup(path)
    return SavedSetup()


def _read_setup(path: Path) -> SavedSetup:
    # With no log there is no writer, and so no need for the side files that a reader leaves.
    db = connect_to_read(path) if wal_of(path).exists() else connect(path, "ro&immutable=1")
    with closing(db):
        db.execute("BEGIN")
        return setup.load(db)


def _upgraded(db: Connection, version: int) -> Connection:
    upgraded = connect_to_temporary()
    with closing(db):
        db.backup(upgraded)
    schema.migrate(upgraded, version)
    return upgraded


class _ReadOnlyStore(Store):
    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with _with_advice(self.path), super().reading() as db:
            yield db


@contextmanager
def _with_advice(path: Path) -> Iterator[None]:
    try:
        yield
    except DamagedError as error:
        fix = _("Start a game to have it set aside.")
        if found := backups.listed(path.parent):
            fix = _("Run: hitstay restore {file}", file=found[0].path)
        raise DamagedError(f"{error} {fix}") from error
