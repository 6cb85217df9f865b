"""Small JSON files in the data folder, which only their user can read."""

import logging
from pathlib import Path
from typing import TypeVar

import msgspec

from config import files

_log = logging.getLogger(__name__)
_log.addHandler(logging.NullHandler())  # Commands keep no log, and must not print these.

Record = TypeVar("Record", bound=msgspec.Struct)


def load(path: Path, kind: type[Record]) -> Record:
    """A file that is missing or damaged gives the record's defaults."""
    try:
        return msgspec.json.decode(path.read_bytes(), type=kind)
    except FileNotFoundError:
        return kind()
    except (OSError, ValueError, msgspec.DecodeError) as error:
        _log.warning("%s was not read: %s", path, error)
        return kind()


def save(path: Path, record: msgspec.Struct) -> bool:
    """Replace the file so that a power cut leaves the old or the new one.

    Returns whether it worked: a full or read-only disk must not stop the game from starting.
    """
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with files.drafting(path) as draft:
            draft.touch(mode=0o600)
            draft.write_bytes(msgspec.json.encode(record))
    except OSError as error:
        _log.warning("%s was not saved: %s", path, error)
        return False
    return True
