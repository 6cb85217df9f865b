"""Copying a database, also while it is in use."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from sqlite3 import Connection

from app.language import _
from app.store import files
from app.store.database import connect
from app.store.durability import checks
from app.store.errors import DamagedError, StorageError, explained
from app.views.progress import Progress, stage

_PAGES_A_STEP = 512


def back_up(
    source: Connection,
    place: Path,
    target: Path,
    progress: Progress,
    *,
    overwrite: bool = True,
    amend: Callable[[Connection], None] = lambda db: None,
) -> None:
    """Write a checked copy as one plain file. `source` is in a read transaction.

    `amend` may change the copy before it is checked.
    """
    with explained(target), files.drafting(target, overwrite=overwrite) as draft:
        try:
            with explained(target), closing(copy(source, draft, stage(progress, 0, 0.6))) as db:
                amend(db)
                checks.check_whole(db, target)
        except DamagedError as error:
            with explained(place):
                checks.check_whole(source, place)
            raise StorageError(
                _("{file} did not read back as written. Try another disk.", file=target)
            ) from error
        progress(1)


def copy(source: Connection, draft: Path, progress: Progress) -> Connection:
    """Copy into a new file, and return a connection to it that needs no side files."""
    db = connect(draft, "rwc")
    try:
        # Only in exclusive mode can a copy leave WAL without making a shared-memory file.
        db.executescript(
            "PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF"
        )
        # A little at a time, so that a move's own sync never queues behind a large one.
        copy_pages(source, db, progress, after_step=lambda: files.sync(draft))
        db.executescript("PRAGMA user_version; PRAGMA journal_mode = OFF")
    except BaseException:
        db.close()
        raise
    return db


def copy_pages(
    source: Connection,
    target: Connection,
    progress: Progress,
    after_step: Callable[[], None] = lambda: None,
) -> None:
    """Replace all that is in `target`, in one transaction."""

    def step(status: int, remaining: int, total: int) -> None:
        if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            raise StorageError(_("Another program is writing to the database. Close it first."))
        after_step()
        if remaining:
            progress(1 - remaining / total)

    source.backup(target, pages=_PAGES_A_STEP, progress=step)
