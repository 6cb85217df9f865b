"""The jobs of the USB screen. They run on the worker thread.

Each raises RefusedError, in plain words, where the store would raise StorageError: that would
close the game, although nothing is wrong with its own storage.
"""

import logging
import os
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from app.games.errors import RefusedError
from app.language import N_, _
from app.owner import stick_files
from app.owner.carried_setup import setup_to_carry
from app.owner.findings import Finding, as_text
from app.owner.installation import LOG_NAME, Installation
from app.owner.stick_files import StickBackup
from app.play.session import Session
from app.store.database import FILE_NAME, wal_of
from app.store.errors import RecoveredError, StorageError
from app.views.progress import Progress
from config.files import size_of
from hardware import board, service, sysfs

_log = logging.getLogger(__name__)

_NO_STICK = N_("No USB stick was found.\nPlug in a FAT or exFAT stick, and try again.")
_NOT_AN_APPLIANCE = N_(
    "Only a Hitstay device reads USB sticks. On this computer, use the commands "
    "hitstay backup, hitstay restore and hitstay doctor."
)
_NO_BACKUPS = N_("There is no backup on the stick.\nHitstay looks for .db files in its top folder.")
_PULLED = N_("The stick was pulled out too soon.\nPlug it in, and try again.")
_FULL = N_("The stick is full.\nDelete something from it, or use another.")
_READ_ONLY = N_("The stick is read-only.\nUnlock it, repair it on a computer, or use another.")
_FAULTY = N_("The stick does not work properly.\nRepair it on a computer, or use another.")

# A file takes whole clusters, and room in its folder.
_SLACK_BYTES = 1 << 20


def folder_to_write() -> Path:
    """The roomiest partition, because many sticks also have a small, hidden one for booting."""
    return max(_folders(), key=_free_bytes)


def back_up(installation: Installation, session: Session, progress: Progress) -> Path:
    folder, name = folder_to_write(), installation.settings.device.name
    setup = setup_to_carry(installation)
    database = installation.data_dir / FILE_NAME
    with _explaining_stick_faults(folder, writes=size_of(database) + size_of(wal_of(database))):
        return stick_files.back_up(session.archive, folder, name, board.identity(), progress, setup)


def save_report(installation: Installation, folder: Path, findings: Sequence[Finding]) -> Path:
    name = installation.settings.device.name
    # The log is rotated, and the older half comes first.
    logs = (sysfs.read(installation.data_dir / file) for file in (f"{LOG_NAME}.1", LOG_NAME))
    log = "\n".join(filter(None, logs)) or "Empty: no error has been logged."
    text = f"{name} ({board.identity()})\n\n{as_text(findings)}\n\n{LOG_NAME}\n\n{log}\n"
    with _explaining_stick_faults(folder, writes=len(text)):
        return stick_files.save_text(folder, name, board.identity(), text)


def save_chart(title: str, page: str) -> Path:
    folder = folder_to_write()
    with _explaining_stick_faults(folder, writes=len(page)):
        return stick_files.save_text(folder, f"chart {title}", board.identity(), page, "html")


def backups() -> list[StickBackup]:
    """The backups on every stick, with this device's own first."""
    found: list[StickBackup] = []
    for folder in _folders():
        with _explaining_stick_faults(folder):
            found += stick_files.backups_on(folder)
    if not found:
        raise RefusedError(_(_NO_BACKUPS))
    own = board.identity()
    return sorted(found, key=lambda backup: backup.identity != own)


@contextmanager
def reading(backup: Path) -> Iterator[None]:
    """Explain whatever goes wrong while a backup on a stick is read or restored."""
    with _explaining_stick_faults(backup.parent):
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
def _explaining_stick_faults(folder: Path, writes: int = 0) -> Iterator[None]:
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
