"""Tells why the game cannot start: on the screen, by the LED and on a USB stick.

Usage: python -m app.boot.fault FILE, where FILE holds systemd's verdict and then the game's log.
It ends after a minute, or when a display is plugged in, and systemd then tries the game again.
"""

import logging
import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from app.boot import fault_picture
from app.boot.causes import Explanation, Failure, explain
from app.boot.fault_picture import FaultText
from app.boot.fault_report import save_report
from app.language import _
from app.language.catalogues import switch_to
from hardware import board, framebuffer, power, sysfs

if TYPE_CHECKING:
    from config.settings import Settings

log = logging.getLogger("app.boot.fault")

SHOWN_SECONDS = 60
LOOK_SECONDS = 2


def report_fault(
    failure: Failure, sleep: Callable[[float], None] = time.sleep, pin_factory: Any = None
) -> None:
    name, displays = "Hitstay", board.displays()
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
            if board.displays() != displays:
                break


def _settings() -> "Settings":
    """The settings in force, or the file's alone if those saved with the data cannot be read."""
    with _optional("saved settings"):
        from app.owner.installation import Installation

        return Installation().settings
    import config

    return config.load().settings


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
