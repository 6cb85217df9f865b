"""The owner's backups: writing one on a stick, finding them all, and restoring or copying one."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from app.games.errors import RefusedError
from app.language import N_, _
from app.owner import usb
from app.owner.installation import Installation, copied_over, copied_preferences, setup_to_carry
from app.owner.running_game import RunningGame
from app.play.archive import Archive
from app.store.database import FILE_NAME, wal_of
from app.store.durability import backups, recovery
from app.store.durability.restoring import describe_backup, restore_into, setup_in_backup
from app.store.errors import RecoveredError, StorageError, only_logged
from app.views.backups import BackupSummary
from app.views.preferences import Preferences
from app.views.progress import Progress
from app.views.setup import SavedSetup
from config.files import size_of
from hardware import board

_OCCASIONS = {
    "auto": N_("Automatic backup"),
    "before-restore": N_("Replaced by a restore"),
    "before-upgrade": N_("Before an update"),
    "before-clear": N_("Before a clearing"),
    "before-remove": N_("Before a removal"),
}

_log = logging.getLogger(__name__)


class OfferedBackup(NamedTuple):
    path: Path
    title: str
    """What tells it from the other backups of its device."""
    device: str
    """The name and the code of the device that wrote it, or else the file's name."""
    is_on_stick: bool
    is_this_devices: bool
    summary: BackupSummary | None = None
    problem: str = ""
    """Why it has no summary."""


DeviceBackups = list[OfferedBackup]
"""Those of one device in one place, newest first."""


class BackupJobs:
    """All are slow, so none is for the UI thread."""

    def __init__(self, installation: Installation, game: RunningGame) -> None:
        self._installation, self._game = installation, game

    def back_up(self, progress: Progress) -> str:
        """Write a backup on the stick, and return the file's name.

        It only reads the card, and needs no open game, so it rescues one that is read-only.
        """
        installation, folder = self._installation, usb.folder_to_write()
        setup, database = setup_to_carry(installation), installation.data_dir / FILE_NAME
        with (
            usb.explaining_faults(folder, writes=size_of(database) + size_of(wal_of(database))),
            Archive.open(installation.data_dir) as archive,
        ):
            target = usb.next_file(folder, installation.settings.device.name, "db")
            archive.backup(target, progress, overwrite=False, carrying=setup)
        return target.name

    def on_sticks(self) -> list[DeviceBackups]:
        """This device's come first. Raises RefusedError if there is no stick, or no backup."""
        by_device = groupby(usb.backup_files(), key=lambda file: file.identity or file.path)
        found = [[_on_stick(file) for file in files] for _device, files in by_device]
        return sorted(found, key=lambda its: (not its[0].is_this_devices, its[0].device.casefold()))

    def for_a_new_card(self) -> list[OfferedBackup]:
        """Each device's newest that can be read. There may be none, and no stick."""
        with suppress(RefusedError):
            readable = ([one for one in its if one.summary] for its in self.on_sticks())
            return [its[0] for its in readable if its]
        return []

    def on_the_card(self) -> DeviceBackups:
        """The automatic backups, and what restores and updates have replaced."""
        data_dir, found = self._installation.data_dir, []
        with only_logged("The backups on the card cannot be listed."):
            found += [(backup.path, backup.occasion) for backup in backups.listed(data_dir)]
            found += [(path, "before-restore") for path in recovery.replaced_databases(data_dir)]
        offered = (self._on_the_card(path, _(_OCCASIONS.get(why, why))) for path, why in found)
        return [one for one in offered if not (one.summary and one.summary.is_empty)]

    def present(self) -> OfferedBackup:
        """The saved game as it is now, to compare a backup with."""
        present = self._on_the_card(self._installation.data_dir / FILE_NAME, "")
        return present._replace(device=device_label(self._installation.settings.device.name))

    def restore(self, backup: OfferedBackup, progress: Progress, *, after_fault: bool) -> None:
        """`after_fault` says that the saved game does not work, even if it is open."""
        self._refuse_in_practice()
        if after_fault and self._game.mode == "saved":
            self._game.close()
        with _explaining_faults(backup):
            if self._game.mode == "saved":
                self._game.session.restore(backup.path, progress)
            else:
                restore_into(self._installation.data_dir, backup.path, progress)
        if self._game.mode == "saved":
            self._game.reload_setup()

    def copy_setup(self, backup: OfferedBackup, progress: Progress) -> None:
        """Take a backup's settings, tables and logo, and keep the players and their records."""
        with _explaining_faults(backup):
            carried, preferences = setup_in_backup(backup.path)
        chosen = copied_preferences(preferences)
        if (carried, chosen) == (SavedSetup(), copied_preferences(Preferences())):
            raise RefusedError(_("This backup holds no set-up, so nothing was copied."))
        store = self._game.session.setup
        store.replace(copied_over(store.load(), carried), chosen, progress)
        self._game.reload_setup()

    def _refuse_in_practice(self) -> None:
        if self._game.mode == "practice":
            raise RefusedError(
                _("Nothing is saved in this game, so nothing can be restored into it.")
            )

    def _on_the_card(self, path: Path, title: str) -> OfferedBackup:
        backup = _described(OfferedBackup(path, title, "", is_on_stick=False, is_this_devices=True))
        saved_name = backup.summary and backup.summary.device
        name = saved_name or self._installation.file.settings.device.name
        return backup._replace(device=device_label(name))


def device_label(name: str, identity: str | None = None) -> str:
    """Devices that were set up alike share a name, so their backups go by name and code."""
    return f"{name} · {identity or board.identity()}"


def _on_stick(file: usb.BackupFile) -> OfferedBackup:
    name, is_own = file.path.name, file.identity == board.identity()
    backup = _described(OfferedBackup(file.path, name, name, True, is_this_devices=is_own))
    if not file.identity:
        return backup
    device = (backup.summary and backup.summary.device) or file.device
    title = _("Backup {number}", number=file.number)
    return backup._replace(title=title, device=device_label(device, file.identity))


def _described(backup: OfferedBackup) -> OfferedBackup:
    try:
        with _explaining_faults(backup):
            return backup._replace(summary=describe_backup(backup.path))
    except RefusedError as refusal:
        return backup._replace(problem=str(refusal))


@contextmanager
def _explaining_faults(backup: OfferedBackup) -> Iterator[None]:
    """Turn a bad backup's StorageError, which would close the game, into a RefusedError."""
    if backup.is_on_stick:
        with usb.reading(backup.path):
            yield
        return
    try:
        yield
    except RecoveredError:
        raise
    except StorageError as error:
        _log.warning("%s could not be used: %s", backup.path.name, error)
        raise RefusedError(str(error)) from error
