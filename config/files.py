"""Files that appear whole or not at all, whenever the power goes."""

import errno
import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

import msgspec

Record = TypeVar("Record", bound=msgspec.Struct)

_DRAFT = ".hitstay-draft-"

_log = logging.getLogger(__name__)
_log.addHandler(logging.NullHandler())  # Commands keep no log, and must not print these.


@contextmanager
def scratch(folder: Path) -> Iterator[Path]:
    """A name for a file that is gone afterwards."""
    draft = folder / f"{_DRAFT}{os.urandom(6).hex()}"
    try:
        yield draft
    finally:
        _remove(draft)


@contextmanager
def drafting(target: Path, *, overwrite: bool = True) -> Iterator[Path]:
    """A file to write, which takes the target's name once it is safely on the disk."""
    with scratch(target.parent) as draft:
        yield draft
        sync(draft)
        if not overwrite:
            target.touch(exist_ok=False)  # FAT has no hard links to claim a name with.
        draft.replace(target)
        sync(target)  # On FAT the new name has no size until its file is synced again.
        sync(target.parent)


def remove_drafts(folder: Path) -> None:
    """Tidy up after a program that was killed."""
    for draft in folder.glob(f"{_DRAFT}*"):
        _remove(draft)


def _remove(draft: Path) -> None:
    try:
        if draft.exists():
            draft.unlink()
    except OSError as error:
        _log.warning("A draft was left behind. %s", error)


def sync(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    except OSError as error:
        if error.errno != errno.EINVAL:  # Some file systems cannot sync a folder.
            raise
    finally:
        os.close(descriptor)


def size_of(path: Path) -> int:
    """0 for a file that is not there."""
    try:
        return path.stat().st_size
    except FileNotFoundError:
        return 0


def load_record(path: Path, kind: type[Record]) -> Record:
    """Read a small JSON file. One that is missing or damaged gives the record's defaults."""
    try:
        return msgspec.json.decode(path.read_bytes(), type=kind)
    except FileNotFoundError:
        return kind()
    except (OSError, ValueError, msgspec.DecodeError) as error:
        _log.warning("%s was not read: %s", path, error)
        return kind()


def save_record(path: Path, record: msgspec.Struct) -> bool:
    """Write a small JSON file, which only its user can read.

    Returns whether it worked: a full or read-only disk must not stop the game from starting.
    """
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with drafting(path) as draft:
            draft.touch(mode=0o600)
            draft.write_bytes(msgspec.json.encode(record))
    except OSError as error:
        _log.warning("%s was not saved: %s", path, error)
        return False
    return True
