"""Storage faults, in words for the player."""

import errno
import logging
import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from app.language import _

_NEARLY_FULL = 64 << 10

_log = logging.getLogger(__name__)


class StorageError(Exception):
    """Something could not be read or saved. The message says why, and what to do."""


class InUseError(StorageError):
    """Another program holds the lock to play."""


class NewerFormatError(StorageError):
    """The database was written by a later version of Hitstay."""


class DamagedError(StorageError):
    """The file is not a sound Hitstay database."""


class RecoveredError(StorageError):
    """A backup has just replaced a damaged database, so all that was read before is stale."""


class UnreadableError(Exception):
    """A stored value makes no sense. `explained` says in which file."""


@contextmanager
def explained(place: Path) -> Iterator[None]:
    """Turn the faults of SQLite, the disk and stored values into a StorageError."""
    try:
        with disk_faults(place):
            yield
    except (UnreadableError, UnicodeDecodeError) as error:
        message = _("{file} is damaged: a saved value cannot be read.", file=place)
        raise DamagedError(message) from error
    except sqlite3.ProgrammingError:
        raise
    except sqlite3.DatabaseError as error:
        raise _database_fault(place, error) from error


@contextmanager
def disk_faults(place: Path) -> Iterator[None]:
    """Turn an OSError into a StorageError."""
    try:
        yield
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            raise disk_full(place) from error
        raise _unusable(place, error.strerror or str(error)) from error


@contextmanager
def only_logged(consequence: str) -> Iterator[None]:
    """For work that play can do without: a storage fault is logged, and goes no further."""
    try:
        yield
    except (StorageError, OSError) as error:
        _log.warning("%s %s", consequence, error)


def disk_full(place: Path) -> StorageError:
    return StorageError(
        _(
            "Nothing was saved: the disk that holds {file} is full. Free some space and try again.",
            file=place,
        )
    )


def read_only(place: Path) -> StorageError:
    return StorageError(
        _(
            "Nothing was saved: {file} is read-only. Check the disk, and who may write there.",
            file=place,
        )
    )


def closed() -> StorageError:
    return StorageError(_("The database is closed."))


def empty_or_missing(place: Path) -> DamagedError:
    return DamagedError(_("{file} is empty or missing.", file=place))


def rows_missing(place: Path) -> DamagedError:
    return DamagedError(_("{file} is damaged: some of its rows are missing.", file=place))


def _database_fault(place: Path, error: sqlite3.DatabaseError) -> StorageError:
    # Python's own complaint about text that is not UTF-8 carries no code.
    code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
    bad_header = code == sqlite3.SQLITE_ERROR and "unsupported file format" in str(error)
    if bad_header or code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
        return DamagedError(_("{file} is damaged: {cause}.", file=place, cause=error))
    match code:
        case sqlite3.SQLITE_BUSY:
            return StorageError(
                _("Another program is writing to {file}. Close it and try again.", file=place)
            )
        case sqlite3.SQLITE_FULL:
            return disk_full(place)
        case sqlite3.SQLITE_READONLY:
            return read_only(place)
    return _unusable(place, str(error))


def _unusable(place: Path, cause: str) -> StorageError:
    """SQLite often says no more than "disk I/O error", so look at the disk for the cause."""
    with only_logged("The disk could not be examined."):
        if folder := next((one for one in place.absolute().parents if one.exists()), None):
            disk = os.statvfs(folder)
            if not os.access(folder, os.W_OK):
                return read_only(folder)
            if disk.f_blocks and disk.f_bavail * disk.f_frsize < _NEARLY_FULL:
                return disk_full(place)
    return StorageError(
        _("{file} cannot be used: {cause}. Check the path and the disk.", file=place, cause=cause)
    )
