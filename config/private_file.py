"""Small JSON files in the data folder, which only their user can read."""

import logging
import os
from pathlib import Path
from typing import TypeVar

import msgspec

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
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.touch(mode=0o600)
        try:
            with draft.open("wb") as file:
                file.write(msgspec.json.encode(record))
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
    except OSError as error:
        _log.warning("%s was not saved: %s", path, error)
        return False
    return True
