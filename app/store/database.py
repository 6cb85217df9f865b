"""Connections and transactions."""

import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from sqlite3 import Connection as Connection
from typing import Literal

from app.store import schema
from app.store.errors import closed, explained
from app.views.progress import Progress
from config.files import size_of

FILE_NAME = "hitstay.db"
WAL_LIMIT = 4 << 20

_NO_SIDE_FILES = ("SQLITE_CANTOPEN", "SQLITE_READONLY", "SQLITE_IOERR", "SQLITE_FULL")
_NOWHERE = Path("(memory)", FILE_NAME)

Occasion = Literal["restore", "upgrade"]
"""What a copy of the database is kept before."""


def connect(path: Path, mode: Literal["ro", "rw", "rwc", "ro&immutable=1"]) -> Connection:
    return _configured(f"{path.absolute().as_uri()}?mode={mode}")


def connect_to_read(path: Path) -> Connection:
    """Works beside a running game, and on a disk that is full or read-only.

    A reader makes two side files. With no log there is no writer, and it can do without them.
    """
    log = wal_of(path)
    if os.access(path, os.W_OK) or log.exists():
        db = connect(path, "ro")
        try:
            db.execute("PRAGMA user_version")
            return db
        except sqlite3.DatabaseError as error:
            db.close()
            if size_of(log) or not error.sqlite_errorname.startswith(_NO_SIDE_FILES):
                raise
    return connect(path, "ro&immutable=1")


def connect_to_temporary() -> Connection:
    """An empty database that SQLite keeps in a nameless temporary file if it grows large."""
    return _configured("")


def _configured(address: str) -> Connection:
    db = sqlite3.connect(address, uri=True, isolation_level=None, check_same_thread=False)
    db.execute("PRAGMA foreign_keys = ON")
    return db


def wal_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-wal")


def size_in_bytes(db: Connection) -> int:
    query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    return int(db.execute(query).fetchone()[0])


def compact(db: Connection) -> None:
    """Give space back to the disk, if most of the file is unused."""
    query = "SELECT 2 * freelist_count > page_count FROM pragma_freelist_count, pragma_page_count"
    if db.execute(query).fetchall() == [(1,)]:
        db.execute("VACUUM")
    db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()


class Store:
    """A connection that threads share, one transaction at a time. `SavedStore` adds durability."""

    def __init__(self, db: Connection | None, path: Path) -> None:
        self.path = path
        self._db = db
        self._turn = threading.RLock()

    @staticmethod
    def in_memory(path: Path = _NOWHERE) -> "Store":
        """An empty database in memory. `path` is only its name in messages."""
        db = _configured(":memory:")
        schema.migrate(db, 0)
        return Store(db, path)

    def close(self) -> None:
        with self._turn:
            if self._db:
                self._db.close()
            self._db = None

    def reading(self) -> AbstractContextManager[Connection]:
        """All that is read inside comes from one moment."""
        return self.transaction(write=False)

    def writing(self) -> AbstractContextManager[Connection]:
        """All that is written inside is on the disk on leaving, or none of it is."""
        return self.transaction(write=True)

    def overwriting(self, progress: Progress) -> AbstractContextManager[Connection]:
        """Writing from a backup over what is saved. A store that has backups keeps a copy first."""
        return self.writing()

    def tidy_up(self) -> None:
        """After a large deletion: give space back to the disk, and back up soon."""

    def back_up_soon(self) -> None:
        """Make sure that no recovery undoes what has been written, if backups are kept."""

    @contextmanager
    def transaction(self, *, write: bool, is_change: bool = True) -> Iterator[Connection]:
        """A transaction that reports damage without recovering from it, for background work.

        Writing that `is_change` is backed up, and after it the card is no longer new.
        """
        with self._connection() as db:
            db.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            try:
                yield db
                db.commit()
            finally:
                db.rollback()

    @contextmanager
    def _connection(self) -> Iterator[Connection]:
        with self._turn, explained(self.path):
            if self._db is None:
                raise closed()
            yield self._db
