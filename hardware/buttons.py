"""One physical button, reported edge by edge, bounce and all."""

import logging
from collections.abc import Callable
from typing import Any, Literal, NamedTuple, get_args

from app.language import pgettext

log = logging.getLogger(__name__)

ButtonName = Literal["hit", "stay", "double", "split", "surrender", "deal", "menu"]
BUTTON_NAMES: tuple[ButtonName, ...] = get_args(ButtonName)


def button_label(button: ButtonName) -> str:
    """HIT and STAY are printed on the cabinet, so they are the same in every language."""
    return {
        "hit": "HIT",
        "stay": "STAY",
        "double": pgettext("move", "DOUBLE"),
        "split": pgettext("move", "SPLIT"),
        "surrender": pgettext("move", "SURRENDER"),
        "deal": pgettext("button", "DEAL"),
        "menu": pgettext("button", "MENU"),
    }[button]


class Edge(NamedTuple):
    button: ButtonName | int
    """A number is that of a spare pin, which is watched only while buttons are assigned."""
    pressed: bool
    at: float
    at_start: bool = False
    """The button was found already down, so nobody meant anything by it."""


class PushButton:
    """Reports a gpiozero input's edges, on the back end's thread, while a reference is kept.

    It listens to the pin itself: gpiozero's own button drops the time of each edge, and its
    debouncing loses short presses.
    """

    def __init__(
        self,
        name: ButtonName | int,
        device: Any,
        time_of: Callable[[float], float],
        on_edge: Callable[[Edge], None],
    ) -> None:
        self._name = name
        self._device = device
        self._pressed_level = not device.pull_up
        self._time_of = time_of
        self._on_edge = on_edge
        device.pin.when_changed = self._changed
        if device.is_active:
            self._report(Edge(name, True, time_of(device.pin_factory.ticks()), at_start=True))

    def is_pressed(self) -> bool:
        """Read the pin now."""
        return bool(self._device.is_active)

    def _changed(self, ticks: float, level: int) -> None:
        self._report(Edge(self._name, level == self._pressed_level, self._time_of(ticks)))

    def _report(self, edge: Edge) -> None:
        try:
            self._on_edge(edge)
        except Exception:  # It would end the thread that brings every later edge.
            log.exception("An edge of the %s button was lost", self._name)
