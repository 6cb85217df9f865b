"""Drives the status LED and the lamps in the buttons."""

import logging
from collections.abc import Callable, Sequence
from math import inf
from threading import Condition, Lock, Thread
from typing import Protocol

from hardware.buttons import ButtonName
from hardware.patterns import Pattern

log = logging.getLogger(__name__)


class Lamp(Protocol):
    """One lit pin: a single LED, or one colour of three."""

    value: float


class Led:
    """The status LED. It follows its patterns whether or not any lamp is attached."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._changed = Condition()
        self._lamps: Sequence[Lamp] = ()
        self._pattern = self._then = Pattern.IDLE
        self._since = clock()

    @property
    def pattern(self) -> Pattern:
        """What is playing now."""
        with self._changed:
            self._catch_up()
            return self._pattern

    def show(self, pattern: Pattern, then: Pattern = Pattern.IDLE) -> None:
        """Start a pattern at once, unless it is already playing. `then` follows a result."""
        with self._changed:
            if pattern is not self.pattern:
                self._pattern, self._since = pattern, self._clock()
            self._then = then
            self.refresh()
            self._changed.notify()

    def refresh(self) -> float:
        """Light the lamps as they should be now, and say how many seconds that holds."""
        with self._changed:
            elapsed = self._catch_up()
            brightness, lasts = self._pattern.at(elapsed)
            shares = self._pattern.colour if len(self._lamps) > 1 else (1,)
            try:
                for lamp, share in zip(self._lamps, shares, strict=False):
                    lamp.value = brightness * share
            except Exception:  # Each back end has errors of its own; none may stop a game.
                log.exception("The LED has failed and is no longer used")
                self._lamps = ()
            return lasts

    def attach(self, lamps: Sequence[Lamp]) -> None:
        """Start playing on one lamp, or on red, green and blue."""
        with self._changed:
            self._lamps = lamps
            self.refresh()
        Thread(target=self._play, name="led", daemon=True).start()

    def detach(self) -> None:
        with self._changed:
            self._lamps = ()
            self._changed.notify_all()

    def _catch_up(self) -> float:
        """Move on from a result that has played out; return the seconds into the pattern."""
        now, ends = self._clock(), self._since + self._pattern.seconds
        if not self._pattern.repeats and now >= ends:
            self._pattern, self._since = self._then, ends
        return now - self._since

    def _play(self) -> None:
        with self._changed:
            while self._lamps:
                lasts = self.refresh()
                self._changed.wait(None if lasts == inf else lasts)


class ButtonLamps:
    """It keeps track of what should be `lit`, whether or not any lamp is attached."""

    def __init__(self) -> None:
        self.lit: frozenset[ButtonName] = frozenset()
        self._lamps: dict[ButtonName, Lamp] = {}
        self._lock = Lock()

    def light(self, buttons: frozenset[ButtonName]) -> None:
        """Light these, and put the others out."""
        with self._lock:
            changed, self.lit = self.lit ^ buttons, buttons
            for button in changed & self._lamps.keys():
                self._refresh(button)

    def attach(self, button: ButtonName, lamp: Lamp) -> None:
        with self._lock:
            self._lamps[button] = lamp
            self._refresh(button)

    def detach(self) -> None:
        with self._lock:
            self._lamps.clear()

    def _refresh(self, button: ButtonName) -> None:
        try:
            self._lamps[button].value = button in self.lit
        except Exception:  # Each back end has errors of its own; none may stop a game.
            log.exception("The %s lamp has failed and is no longer used", button)
            del self._lamps[button]
