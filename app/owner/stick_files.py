"""Backups and reports on a USB stick that many devices share."""

import re
import unicodedata
from pathlib import Path

from msgspec import Struct

from app.play.archive import Archive
from app.store.errors import disk_faults
from app.views.progress import Progress, ignore_progress
from app.views.setup import SavedSetup
from config import files

_NAME = re.compile(r"hitstay-(.+)-([0-9a-z]+)-([0-9]{1,9})\.(db|txt|html)", re.IGNORECASE)
_LONGEST_PART = 32


class StickBackup(Struct, frozen=True):
    """A file that Hitstay did not name has its own name as `device`, and the number 0."""

    path: Path
    device: str
    identity: str
    number: int
    size: int


def back_up(
    archive: Archive,
    folder: Path,
    device_name: str,
    identity: str,
    progress: Progress = ignore_progress,
    setup: SavedSetup | None = None,
) -> Path:
    target = _next_name(folder, device_name, identity, "db")
    archive.backup(target, progress, overwrite=False, carrying=setup)
    return target


def save_text(
    folder: Path, device_name: str, identity: str, text: str, extension: str = "txt"
) -> Path:
    target = _next_name(folder, device_name, identity, extension)
    with disk_faults(target), files.drafting(target, overwrite=False) as draft:
        draft.write_text(text, "utf-8", "replace")
    return target


def backups_on(folder: Path) -> tuple[StickBackup, ...]:
    """By device, and the newest of each first."""
    found = []
    with disk_faults(folder):
        for path in folder.iterdir():
            # macOS leaves a "._" file beside each that it touches.
            if path.suffix.lower() != ".db" or path.name.startswith(".") or not path.is_file():
                continue
            named = _NAME.fullmatch(path.name)
            device, identity, number = named.group(1, 2, 3) if named else (path.stem, "", 0)
            found.append(StickBackup(path, device, identity, int(number), files.size_of(path)))
    return tuple(sorted(found, key=lambda one: (one.device.lower(), one.identity, -one.number)))


def _next_name(folder: Path, device_name: str, identity: str, extension: str) -> Path:
    identity = re.sub("[^0-9a-z]", "", identity.lower())[:_LONGEST_PART] or "0"
    with disk_faults(folder):
        names = [_NAME.fullmatch(path.name) for path in folder.iterdir()]
    taken = [
        int(m[3]) for m in names if m and (m[2].lower(), m[4].lower()) == (identity, extension)
    ]
    number = max(taken, default=0) + 1
    return folder / f"hitstay-{_plain(device_name)}-{identity}-{number:03}.{extension}"


def _plain(device_name: str) -> str:
    """Letters and digits of any script, which FAT and every laptop accept."""
    kept = (char if unicodedata.category(char)[0] in "LMN" else " " for char in device_name)
    return "_".join("".join(kept)[:_LONGEST_PART].split()) or "device"
