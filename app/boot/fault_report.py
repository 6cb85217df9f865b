"""Writes the reason why the game cannot start on a USB stick."""

import logging
import os
from pathlib import Path

from app import __version__
from app.boot.causes import Explanation, Failure
from hardware import board, sysfs

log = logging.getLogger(__name__)


def save_report(device_name: str, explanation: Explanation, failure: Failure) -> str | None:
    """Write on the first stick that takes it, and return the file's name, or None if none did.

    Each device has one such file. It is written once for each boot and cause, since the game is
    tried every minute and a stick may be pulled out at any time.
    """
    boot = sysfs.read(board.ROOT / "proc/sys/kernel/random/boot_id")
    summary = "\n\n".join(
        (f"{device_name} ({board.identity()}), Hitstay {__version__}, boot {boot}", *explanation)
    )
    displays = ", ".join(" at ".join(display) for display in board.displays())
    details = (
        f"Computer: {board.pi_model() or 'not a Raspberry Pi'}\n"
        f"Displays: {displays or 'none'}\nResult: {failure.result}\n\n{failure.log}\n"
    )
    for folder in board.usb_sticks():
        report = folder / f"hitstay-fault-{board.identity()}.txt"
        try:
            if not sysfs.read(report).startswith(summary):
                _write(report, f"{summary}\n\n{details}")
        except OSError as error:
            log.warning("The report could not be written: %s", error)
        else:
            return report.name
    return None


def _write(path: Path, text: str) -> None:
    """Write a draft and rename it, so that a full stick is not left with half a report."""
    draft = path.with_suffix(".tmp")
    try:
        with draft.open("w", encoding="utf-8", errors="replace") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
