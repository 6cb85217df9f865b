"""Works out why the game cannot start, from systemd's verdict and the last lines of its log."""

import re
from typing import NamedTuple

from app.language import _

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
