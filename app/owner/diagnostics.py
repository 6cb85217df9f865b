"""The checks behind `hitstay doctor` and the self-test screen. None of them changes the data."""

import os
import platform
import shutil
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Literal

from app import __version__
from app.language import _, number
from app.owner.findings import Finding
from app.owner.installation import Installation
from app.owner.wiring_check import pin_findings, try_pins
from app.play.archive import Archive
from app.store.durability import backups
from app.store.errors import StorageError
from app.views.progress import ignore_progress
from config.settings import SoundSettings
from hardware import board, espeak, power
from hardware.displays import connected_displays
from hardware.input_scan import Touchscreen, find_inputs
from hardware.panel import ControlPanel
from hardware.sound_cards import SoundState, find_cards

MEGABYTE = 1_000_000
LOW_SPACE = 50 * MEGABYTE
HOT_DEGREES = 80


def diagnose(
    installation: Installation,
    progress: Callable[[float], None] = ignore_progress,
    *,
    panel: ControlPanel | None = None,
    sound: SoundState | None = None,
    root: Path = board.ROOT,
) -> tuple[Finding, ...]:
    """Every check. This reads the whole database, which `progress` follows.

    The running app passes its own `panel` and `sound`. Otherwise the pins are opened for
    a moment, and sound cards are only listed.
    """
    settings = installation.settings
    return (
        _version(root),
        *_settings(installation),
        _display(root),
        *_touch(root),
        *(pin_findings(panel) if panel else try_pins(settings)),
        _sound(settings.sound, sound, root),
        *_speech(settings.sound),
        _space(installation.data_dir),
        *_ledger(installation.data_dir, progress),
        _power(root),
        *_heat(root),
    )


def _version(root: Path) -> Finding:
    computer = board.pi_model(root) or f"{platform.system()} {platform.machine()}"
    found = f"Hitstay {__version__}, Python {platform.python_version()}, {computer}."
    return Finding("version", "ok", found)


def _settings(installation: Installation) -> Iterator[Finding]:
    path = installation.file.path
    for notice in installation.notices:
        status: Literal["note", "fault"] = "fault" if installation.faults else "note"
        yield Finding("settings", status, notice, _("Edit {path}.", path=path))
    if fault := installation.read_logo().fault:
        yield Finding("settings", "fault", str(fault))
    if copied := installation.setup.copied:
        found = _("These settings came with a backup: {keys}.", keys=", ".join(copied))
        yield Finding("settings", "note", found, _("The owner’s menu can forget them."))
    if not installation.notices:
        if installation.file.found:
            found = _("Read {path}.", path=path)
        else:
            found = _("No {path}, so the defaults apply.", path=path)
        yield Finding("settings", "ok", found)


def _desktop() -> str:
    return os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY", "")


def _display(root: Path) -> Finding:
    if desktop := _desktop():
        return Finding("display", "ok", _("A desktop, {name}.", name=desktop))
    if screens := connected_displays(root):
        found = ", ".join(
            _("{connector} at {mode}", connector=screen.connector, mode=screen.mode)
            for screen in screens
        )
        return Finding("display", "ok", f"{found}.")
    advice = _("Connect one and restart, or use 'hitstay play' in the terminal.")
    return Finding("display", "note", _("No screen was found."), advice)


def _touch(root: Path) -> Iterator[Finding]:
    panels = [one for one in find_inputs(root) if isinstance(one, Touchscreen)]
    if not panels:
        advice = _("If one is fitted, check its cable. Buttons, keys and a mouse also work.")
        yield Finding("touch", "note", _("No touchscreen was found."), advice)
    for panel in panels:
        # A desktop reads the panel on our behalf.
        if _desktop() or os.access(panel.path, os.R_OK):
            yield Finding("touch", "ok", f"{panel.name}.")
        else:
            advice = _("Add the user to the input group, and log in again.")
            yield Finding(
                "touch", "fault", _("This user may not read {path}.", path=panel.path), advice
            )


def _sound(settings: SoundSettings, state: SoundState | None, root: Path) -> Finding:
    if not settings.enabled:
        advice = _("For sound, set enabled under [sound].")
        return Finding("sound", "note", _("Switched off."), advice)
    cards = find_cards(settings.output, root)
    if state is None:
        state = SoundState(bool(cards), cards[0] if cards and not _desktop() else None)
    if state.works:
        found = f"{state.card.name}." if state.card else _("The default output.")
        return Finding("sound", "ok", found)
    if cards:
        found = _("No output opened ({cards}).", cards=", ".join(card.name for card in cards))
        advice = _(
            "Check that the speaker or HDMI screen is on, and the user is in the audio group."
        )
    elif settings.output != "auto":
        found = _("The chosen output, {output}, was not found.", output=settings.output)
        advice = _("Plug it in, or change output under [sound].")
    else:
        found, advice = _("No sound card was found."), _("For sound and speech, add a USB speaker.")
    return Finding("sound", "note", found, advice)


def _speech(settings: SoundSettings) -> Iterator[Finding]:
    if not espeak.is_installed():
        found = _("Speech needs the program espeak-ng, which is not installed.")
        advice = _("Install it with: sudo apt install espeak-ng")
        yield Finding("sound", "fault" if settings.speech else "note", found, advice)


def _space(data_dir: Path) -> Finding:
    try:
        # The data folder is made at the first game; until then its parent answers for it.
        folder = next(one for one in (data_dir, *data_dir.absolute().parents) if one.exists())
        tempfile.TemporaryFile(dir=folder).close()
        free = shutil.disk_usage(folder).free
    except OSError as error:
        found = _("{folder} cannot be written: {reason}.", folder=data_dir, reason=error.strerror)
        return Finding("storage", "fault", found, _("Check the disk and the folder's permissions."))
    found = _("{folder} has {size} MB free.", folder=data_dir, size=number(free // MEGABYTE))
    if free < LOW_SPACE:
        return Finding("storage", "fault", found, _("Free some space, or use a larger card."))
    return Finding("storage", "ok", found)


def _ledger(data_dir: Path, progress: Callable[[float], None]) -> Iterator[Finding]:
    try:
        with Archive.open(data_dir) as archive:
            audit = archive.audit(progress)
    except StorageError as error:
        yield Finding("storage", "fault", str(error))
        return
    for problem in audit.problems:
        yield Finding(
            "storage", "fault", problem, _("Keep a copy of the data, and restore a backup.")
        )
    if failure := backups.problem(data_dir, audit.rounds):
        advice = _("Check the free space and the backups folder, and make a backup yourself.")
        yield Finding("storage", "fault", failure, advice)
    if not audit.problems:
        found = _(
            "Every balance equals its ledger. Rounds: {rounds}. Backups: {backups}.",
            rounds=number(audit.rounds),
            backups=number(audit.backups),
        )
        yield Finding("storage", "ok", found)


def _power(root: Path) -> Finding:
    match power.undervoltage(root):
        case True:
            advice = _("Use the official power supply, or a shorter and thicker cable.")
            return Finding("power", "fault", _("The supply's voltage is too low."), advice)
        case False:
            return Finding("power", "ok", _("The supply's voltage is good."))
        case None:
            return Finding("power", "note", _("This computer does not report its supply."))


def _heat(root: Path) -> Iterator[Finding]:
    degrees, is_throttled = power.temperature(root), power.is_throttled(root)
    if degrees is None:
        return
    found = [_("The processor is at {degrees} °C.", degrees=number(round(degrees)))]
    if is_throttled is not None:
        found.append(_("It has been throttled.") if is_throttled else _("It is not throttled."))
    # Only a Pi reports throttling, and other computers are built to run hotter.
    if is_throttled or (is_throttled is not None and degrees >= HOT_DEGREES):
        advice = _("Give the case more air or a heat sink, and use the official power supply.")
        yield Finding("heat", "fault", " ".join(found), advice)
    else:
        yield Finding("heat", "ok", " ".join(found))
