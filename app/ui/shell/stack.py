"""The open screens, one on top of the other."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

from app.ui.destinations import Back, Destination
from app.ui.host import Host
from app.ui.screens.base import Screen


def screen_class(destination: type[Destination]) -> type[Screen[Any]]:
    """Import a destination's screen. Doing so only when it is needed keeps start-up short."""
    module, _, name = destination.screen.rpartition(".")
    found: type[Screen[Any]] = getattr(import_module(f"app.ui.screens.{module}"), name)
    return found


class ScreenStack:
    """`arrived` is called whenever another screen has come to the top."""

    def __init__(self, host: Host, arrived: Callable[[], object]) -> None:
        self.screens: list[Screen[Any]] = []
        self._host, self._arrived = host, arrived

    @property
    def top(self) -> Screen[Any]:
        return self.screens[-1]

    def open(self, destination: Destination) -> None:
        screen = screen_class(type(destination))(self._host, destination)
        self._become([*self.screens[: destination.keeps], screen])

    def close(self, back: Back) -> None:
        """The first screen always stays."""
        keep = len(self.screens) - 1
        while back.to and keep > 1 and not isinstance(self.screens[keep - 1].request, back.to):
            keep -= 1
        if keep:
            self._become(self.screens[:keep])

    def _become(self, screens: list[Screen[Any]]) -> None:
        if self.screens:
            self.top.deactivate()
        self.screens = screens
        self._arrived()
