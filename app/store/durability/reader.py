"""Reading a data folder without the lock, also while a game runs in it."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from sqlite3 import Connection

from app.language import _
from app.store import files, schema
from app.store.database import FILE_NAME, Store, connect_to_read, connect_to_temporary
from app.store.durability import backups, checks, recovery
from app.store.errors import DamagedError, StorageError, empty_or_missing, explained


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
