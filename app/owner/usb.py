"""Files on a USB stick that many devices share: where they go, their names, and what can fail.

Each job raises RefusedError, in plain words, where the store would raise StorageError: that would
close the game, although nothing is wrong with its own storage.
"""

import logging
import os
import re
import shutil
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from app.games.errors import RefusedError
from app.language import N_, _
from app.owner.findings import Finding, as_text
from app.owner.installation import LOG_NAME, Installation
from app.play.archive import Archive
from app.store.errors import RecoveredError, StorageError, disk_faults
from config import files
from hardware import board, service, sysfs

_log = logging.getLogger(__name__)

_NO_STICK = N_("No USB stick was found.\nPlug in a FAT or exFAT stick, and try again.")
_NOT_AN_APPLIANCE = N_(
    "Only a Hitstay device reads USB sticks. On this computer, use the commands "
    "hitstay backup, hitstay restore and hitstay doctor."
)
_NO_DATA_PARTITION = N_(
    "The stick has no FAT or exFAT partition for files.\nFormat it as exFAT, or use another."
)
_NO_BACKUPS = N_("There is no backup on the stick.\nHitstay looks for .db files in its top folder.")
_PULLED = N_("The stick was pulled out too soon.\nPlug it in, and try again.")
_FULL = N_("The stick is full.\nDelete something from it, or use another.")
_READ_ONLY = N_("The stick is read-only.\nUnlock it, repair it on a computer, or use another.")
_FAULTY = N_("The stick does not work properly.\nRepair it on a computer, or use another.")

_NAME = re.compile(r"hitstay-(.+)-([0-9a-z]+)-([0-9]{1,9})\.(db|txt|html)", re.IGNORECASE)
_LONGEST_NAME = 32
# A file takes whole clusters, and room in its folder.
_SLACK_BYTES = 1 << 20


class BackupFile(NamedTuple):
    """Only a file that Hitstay has named has a device, an identity and a number."""

    path: Path
    device: str = ""
    identity: str = ""
    number: int = 0


def folder_to_write() -> Path:
    """The roomiest data partition. An EFI partition is hidden on a laptop, so it is only read."""
    if folders := [folder for folder in _folders() if not board.is_efi_partition(folder)]:
        return max(folders, key=_free_bytes)
    raise RefusedError(_(_NO_DATA_PARTITION))


def next_file(folder: Path, name: str, extension: str) -> Path:
    """A path that counts on from this device's other files of the kind."""
    identity = board.identity()
    with disk_faults(folder):
        names = [_NAME.fullmatch(path.name) for path in folder.iterdir()]
    taken = [
        int(m[3]) for m in names if m and (m[2].lower(), m[4].lower()) == (identity, extension)
    ]
    number = max(taken, default=0) + 1
    return folder / f"hitstay-{_plain(name)}-{identity}-{number:03}.{extension}"


def _plain(name: str) -> str:
    """Letters and digits of any script, which FAT and every laptop accept."""
    kept = (char if unicodedata.category(char)[0] in "LMN" else " " for char in name)
    return "_".join("".join(kept)[:_LONGEST_NAME].split()) or "device"


def save_report(installation: Installation, folder: Path, findings: Sequence[Finding]) -> Path:
    """Write the findings and the log, to be sent to a stranger: no player is named in them."""
    name = installation.settings.device.name
    # The log is rotated, and the older half comes first.
    logs = (sysfs.read(installation.data_dir / file) for file in (f"{LOG_NAME}.1", LOG_NAME))
    log = "\n".join(filter(None, logs)) or "Empty: no error has been logged."
    text = _without_names(f"{as_text(findings)}\n\n{LOG_NAME}\n\n{log}", installation.data_dir)
    return _save_text(folder, name, "txt", f"{name} ({board.identity()})\n\n{text}\n")


def _without_names(text: str, data_dir: Path) -> str:
    try:
        with Archive.open(data_dir) as archive:
            names = archive.names()
    except StorageError:  # Then no finding could read a name either, and the log is needed most.
        return text
    for name in sorted(names, key=len, reverse=True):
        # An error's message may quote a name as Python does.
        for spelling in (name, repr(name)[1:-1]):
            text = re.sub(rf"(?<![\w<]){re.escape(spelling)}(?![\w>])", "<player>", text)
    return text


def save_page(name: str, page: str) -> Path:
    return _save_text(folder_to_write(), name, "html", page)


def _save_text(folder: Path, name: str, extension: str, text: str) -> Path:
    with explaining_faults(folder, writes=len(text)):
        target = next_file(folder, name, extension)
        with disk_faults(target), files.drafting(target, overwrite=False) as draft:
            draft.write_text(text, "utf-8", "replace")
    return target


def backup_files() -> list[BackupFile]:
    """Those of every stick, with each device's together and its newest first."""
    found = []
    for folder in _folders():
        with explaining_faults(folder), disk_faults(folder):
            found += [_backup_file(path) for path in folder.iterdir() if _may_be_a_backup(path)]
    if not found:
        raise RefusedError(_(_NO_BACKUPS))
    return sorted(found, key=lambda file: (file.identity, -file.number, file.path))


def _may_be_a_backup(path: Path) -> bool:
    # macOS leaves a "._" file beside each that it touches.
    return path.suffix.lower() == ".db" and not path.name.startswith(".") and path.is_file()


def _backup_file(path: Path) -> BackupFile:
    if named := _NAME.fullmatch(path.name):
        return BackupFile(path, named[1].replace("_", " "), named[2].lower(), int(named[3]))
    return BackupFile(path)


@contextmanager
def reading(backup: Path) -> Iterator[None]:
    """Explain whatever goes wrong while a backup on a stick is read or restored."""
    with explaining_faults(backup.parent):
        try:
            yield
        except StorageError:
            _check_readable(backup)  # In a copy, SQLite does not say which end has failed.
            raise


def _folders() -> list[Path]:
    if folders := board.usb_sticks():
        return folders
    raise RefusedError(_(_NO_STICK if service.is_appliance() else _NOT_AN_APPLIANCE))


def _free_bytes(folder: Path) -> int:
    """The bytes that can be written, and -1 where nothing may be."""
    try:
        return shutil.disk_usage(folder).free if os.access(folder, os.W_OK) else -1
    except OSError as error:
        _log.warning("The free space of %s is unknown: %s", folder, error)
        return -1


def _check_readable(path: Path) -> None:
    try:
        with path.open("rb") as file:
            while file.read(1 << 20):
                pass
    except OSError as error:
        raise RefusedError(_(_FAULTY)) from error


@contextmanager
def explaining_faults(folder: Path, writes: int = 0) -> Iterator[None]:
    """Log a storage error, and raise RefusedError with its likely cause instead.

    `writes` is about how many bytes the job puts on the stick.
    """
    try:
        yield
    except RecoveredError:
        raise
    except (RefusedError, StorageError) as error:
        for cause in _chain(error):
            _log.warning("%s: %s", type(cause).__name__, cause)
        raise RefusedError(_cause(error, folder, writes)) from error


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    """The error, and each earlier one that it replaced."""
    while error:
        yield error
        error = error.__cause__ or error.__context__


def _cause(error: Exception, folder: Path, writes: int) -> str:
    if folder not in board.usb_sticks():
        return _(_PULLED)
    if isinstance(error, RefusedError):
        return str(error).replace(f"{folder}{os.sep}", "")
    if str(folder) not in str(error):
        return "\n\n".join(
            (_("The stick is fine, but the device’s own storage is not."), str(error))
        )
    if writes and (room := _free_bytes(folder)) < writes + _SLACK_BYTES:
        return _(_READ_ONLY if room < 0 else _FULL)
    return _(_FAULTY)
