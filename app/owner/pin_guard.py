"""Checks the owner's PIN, and makes guessing it slow."""

import math
import time
from collections.abc import Callable
from pathlib import Path

import msgspec

from app.games.errors import RefusedError
from app.language import _, ngettext
from config import files
from config.pin import LOCKED
from config.pin_hash import matches

_FREE_MISSES = 2
_FIRST_WAIT = 10
_LONGEST_WAIT = 15 * 60


class _Misses(msgspec.Struct, frozen=True):
    count: int = 0
    at: float = 0
    """Seconds since the machine started. Setting the date does not move this clock."""


class PinGuard:
    """Wrong tries are kept in the data folder, so all programs and restarts share one count."""

    def __init__(
        self, pin: Callable[[], str], data_dir: Path, uptime: Callable[[], float] = time.monotonic
    ) -> None:
        """`pin` gives the PIN in force, which the owner can change meanwhile."""
        self._pin = pin
        self._path = data_dir / "pin-tries.json"
        self._uptime = uptime
        self._unsaved: _Misses | None = None

    @property
    def required(self) -> bool:
        return bool(self._pin())

    def seconds_to_wait(self) -> int:
        misses, now = self._misses(), self._uptime()
        if misses.count <= _FREE_MISSES:
            return 0
        doublings = min(misses.count - _FREE_MISSES - 1, _LONGEST_WAIT.bit_length())
        # A clock that is behind the last miss has restarted since, so all of it has passed.
        passed = now - misses.at if now >= misses.at else now
        return max(0, math.ceil(min(_FIRST_WAIT << doublings, _LONGEST_WAIT) - passed))

    def check_ready(self) -> None:
        """Raise RefusedError if no PIN would be taken now, so that nobody types one in vain."""
        if self._pin() == LOCKED:
            raise RefusedError(
                _("This is locked, as the PIN cannot be read. Fix the settings file.")
            )
        if self.required and (wait := self.seconds_to_wait()):
            raise RefusedError(" ".join((_("Too many wrong PINs."), _try_again(wait))))

    def check(self, typed: str) -> None:
        """Return if the owner may go on, or raise RefusedError. This writes to the disk."""
        if not self.required:
            return
        self.check_ready()
        # Counted before it is judged, so that pulling the plug cannot take a guess back.
        self._record(_Misses(self._misses().count + 1, self._uptime()))
        if not matches(typed.strip(), self._pin()):
            raise RefusedError(" ".join((_("Wrong PIN."), _try_again(self.seconds_to_wait()))))
        self._record(_Misses())

    def _misses(self) -> _Misses:
        if self._unsaved is not None:
            return self._unsaved
        return files.load_record(self._path, _Misses)

    def _record(self, misses: _Misses) -> None:
        self._unsaved = None if files.save_record(self._path, misses) else misses


def _try_again(seconds: int) -> str:
    if seconds >= 120:
        minutes = math.ceil(seconds / 60)
        return ngettext("Try again in {count} minute.", "Try again in {count} minutes.", minutes)
    if seconds:
        return ngettext("Try again in {count} second.", "Try again in {count} seconds.", seconds)
    return _("Try again.")
