"""Files that appear whole or not at all, whenever the power goes."""

import errno
import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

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
