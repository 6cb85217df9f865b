"""Tells why the game cannot start: on the screen, by the LED and on a USB stick.

Usage: python -m app.boot.fault FILE, where FILE holds systemd's verdict and then the game's log.
It ends after a minute, or when a display is plugged in, and systemd then tries the game again.
"""

import logging
import re
import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from app import __version__
from app.boot import fault_picture
from app.boot.fault_picture import FaultText
from app.language import _
from app.language.catalogues import switch_to
from config import files
from hardware import board, framebuffer, power, sysfs
from hardware.displays import connected_displays

if TYPE_CHECKING:
    from config.settings import Settings

log = logging.getLogger("app.boot.fault")

SHOWN_SECONDS = 60
LOOK_SECONDS = 2

_DAMAGE = re.compile(
    r"ImportError|ModuleNotFoundError|SyntaxError|IndentationError|bad marshal data"
    r"|Input/output error|Bus error"
)
# The game's own last line, an exception's, or that of Python's fault handler.
_ERROR_LINE = re.compile(
    r"^(?:hitstay: (?:This is a bug: )?|Fatal Python error: |(?=[\w.]*Error\b))"
    r"(.+?)(?: Please report it\.)?$",
    re.MULTILINE,
)


class Failure(NamedTuple):
    result: str
    """systemd's word for how the game ended, such as `exit-code`, `timeout` or `oom-kill`."""
    log: str


class Explanation(NamedTuple):
    cause: str
    advice: str
    detail: str
    """The error in the program's own English, to search for or to report."""


def explain(failure: Failure, *, has_display: bool, supply_is_low: bool) -> Explanation:
    """Why the game cannot start, from systemd's verdict and the last lines of its log."""
    errors = _ERROR_LINE.findall(failure.log)
    cause, advice = _cause_and_advice(failure, has_display)
    if supply_is_low:
        low = _("The supply's voltage is too low.")
        remedy = _("Use the official power supply, or a shorter and thicker cable.")
        advice = f"{low} {remedy}"
    return Explanation(cause, advice, errors[-1] if errors else failure.result)


def _cause_and_advice(failure: Failure, has_display: bool) -> tuple[str, str]:
    if failure.result == "oom-kill" or "MemoryError" in failure.log:
        return (
            _("The computer ran out of memory."),
            _("Use a display of fewer pixels, or a Pi with more memory."),
        )
    if _DAMAGE.search(failure.log):
        return (
            _("A part of the program is missing or damaged."),
            _("Flash a new card, or install the package again. Then restore a backup."),
        )
    if "No display could be opened" in failure.log and has_display:
        return (
            _("The display’s graphics driver could not be used."),
            _("Check that config.txt on the card has the line dtoverlay=vc4-kms-v3d."),
        )
    if "No display could be opened" in failure.log:
        return (
            _("No display was found."),
            _("Switch off and check its cable. Or name the display in config.txt on the card."),
        )
    advice = _("Switch off and on again. If this comes back, flash a new card.")
    if failure.result in ("timeout", "watchdog"):
        return _("The game stopped answering."), advice
    return _("The game keeps crashing."), advice


def save_report(device_name: str, explanation: Explanation, failure: Failure) -> str | None:
    """Write on the first stick that takes it, and return the file's name, or None if none did.

    Each device has one such file. It is written once for each boot and cause, since the game is
    tried every minute and a stick may be pulled out at any time.
    """
    boot = sysfs.read(board.ROOT / "proc/sys/kernel/random/boot_id")
    summary = "\n\n".join(
        (f"{device_name} ({board.identity()}), Hitstay {__version__}, boot {boot}", *explanation)
    )
    displays = ", ".join(" at ".join(display) for display in connected_displays())
    details = (
        f"Computer: {board.pi_model() or 'not a Raspberry Pi'}\n"
        f"Displays: {displays or 'none'}\nResult: {failure.result}\n\n{failure.log}\n"
    )
    for folder in board.usb_sticks():
        report = folder / f"hitstay-fault-{board.identity()}.txt"
        try:
            if not sysfs.read(report).startswith(summary):
                with files.drafting(report) as draft:
                    draft.write_text(f"{summary}\n\n{details}", "utf-8", "replace")
        except OSError as error:
            log.warning("The report could not be written: %s", error)
        else:
            return report.name
    return None


def report_fault(
    failure: Failure, sleep: Callable[[float], None] = time.sleep, pin_factory: Any = None
) -> None:
    name, displays = "Hitstay", connected_displays()
    rotation: int | str = "auto"
    with ExitStack() as opened:
        with _optional("settings and the LED"):
            from app.owner.wiring import wiring_of
            from hardware.panel import ControlPanel
            from hardware.patterns import Pattern

            settings = _settings()
            name, rotation = settings.device.name, settings.display.rotation
            switch_to(settings.device.language)
            panel = ControlPanel(wiring_of(settings), lambda edge: None, factory=pin_factory)
            opened.callback(panel.close)
            panel.led.show(Pattern.FAULT)
            panel.open()
            for wiring_fault in panel.faults:
                log.warning("%s", wiring_fault)

        explanation = explain(
            failure, has_display=bool(displays), supply_is_low=bool(power.undervoltage())
        )
        _show(explanation, None, rotation)
        log.error("cannot start: %s", " ".join(explanation))
        saved = None
        for _look in range(SHOWN_SECONDS // LOOK_SECONDS):
            if not saved and (saved := save_report(name, explanation, failure)):
                _show(explanation, saved, rotation)
                log.info("report: %s", saved)
            sleep(LOOK_SECONDS)
            if connected_displays() != displays:
                break


def _settings() -> "Settings":
    """The settings in force, or the file's alone if those saved with the data cannot be read."""
    with _optional("saved settings"):
        from app.owner.installation import Installation

        return Installation().settings
    from config import loader

    return loader.load().settings


def _show(explanation: Explanation, saved: str | None, rotation: int | str) -> None:
    if saved:
        stick = _("The report is on the USB stick, as {file}.", file=saved)
    else:
        stick = _("Plug in a USB stick to get a report.")
    footer = "\n".join((stick, _("Hitstay tries again every minute.")))
    text = FaultText(_("Hitstay cannot start"), *explanation, footer)
    with _optional("screen"):
        framebuffer.show(partial(fault_picture.picture, text, rotation))


@contextmanager
def _optional(part: str) -> Iterator[None]:
    """Log a failure in one way of reporting the fault, so that the other ways still run."""
    try:
        yield
    except Exception:
        log.exception("The fault is reported without the %s", part)


def main() -> None:
    logging.basicConfig(level=logging.WARNING, format="%(message)s")
    log.setLevel(logging.INFO)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())  # This puts out the LED.
    result, _newline, game_log = sysfs.read(Path(sys.argv[1])).partition("\n")
    report_fault(Failure(result, game_log))


if __name__ == "__main__":
    main()
