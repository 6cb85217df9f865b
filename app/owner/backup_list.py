"""Finds the backups that can be restored, and labels them."""

import logging
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from app.games.errors import RefusedError
from app.language import _, ngettext, number
from app.owner import usb
from app.owner.diagnostics import MEGABYTE
from app.owner.stick_files import StickBackup
from app.store.durability import backups
from config import files
from hardware import board

_log = logging.getLogger(__name__)


class OfferedBackup(NamedTuple):
    path: Path
    label: str
    note: str
    is_on_stick: bool


def on_sticks() -> list[OfferedBackup]:
    """Raises RefusedError if there is none."""
    return _offered(usb.backups())


def newest_on_sticks() -> list[OfferedBackup]:
    """One for each device that has written any. A stick that cannot be read has none."""
    newest: dict[str, StickBackup] = {}
    with suppress(RefusedError):
        for backup in sorted(usb.backups(), key=lambda backup: backup.number):
            newest[backup.identity] = backup
    newest.pop("", None)  # Other programs' files end in .db too.
    return _offered(sorted(newest.values(), key=lambda backup: backup.device.casefold()))


def _offered(found: list[StickBackup]) -> list[OfferedBackup]:
    own_identity = board.identity()
    return [
        OfferedBackup(backup.path, *_stick_labels(backup, own_identity), is_on_stick=True)
        for backup in found
    ]


def everywhere(data_dir: Path) -> list[OfferedBackup]:
    """A stick or a data folder that cannot be read adds nothing, and hides nothing else."""
    found = []
    try:
        found += on_sticks()
    except RefusedError as refusal:
        _log.info("No backup on a stick is offered. %s", refusal)
    try:
        found += map(_own, backups.listed(data_dir))
    except OSError as error:
        _log.warning("The backups in %s cannot be listed: %s", data_dir, error)
    return found


def _own(backup: backups.Backup) -> OfferedBackup:
    label = ngettext("After {count} round", "After {count} rounds", backup.rounds)
    note = _("Kept on the device · {size}", size=_megabytes(files.size_of(backup.path)))
    return OfferedBackup(backup.path, label, note, is_on_stick=False)


def _stick_labels(backup: StickBackup, own_identity: str) -> tuple[str, str]:
    size = _megabytes(backup.size)
    if not backup.identity:
        return backup.path.name, size
    device = backup.device.replace("_", " ")
    label = _("Backup {number} of {device}", number=backup.number, device=device)
    if backup.identity == own_identity:
        return label, _("This device · {size}", size=size)
    return label, _("Device {identity} · {size}", identity=backup.identity, size=size)


def _megabytes(size: int) -> str:
    return _("{size} MB", size=number(max(size / MEGABYTE, 0.1), 1))
