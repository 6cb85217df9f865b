"""The lamps in the buttons."""

import logging
from threading import Lock

from hardware.buttons import ButtonName
from hardware.led import Lamp

log = logging.getLogger(__name__)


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
