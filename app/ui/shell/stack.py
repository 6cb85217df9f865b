"""The open screens, one on top of the other."""

from collections.abc import Callable

from app.ui.screens.base import Screen


class ScreenStack:
    """`arrived` is called whenever another screen has come to the top."""

    def __init__(self, arrived: Callable[[], object]) -> None:
        self.screens: list[Screen] = []
        self.is_unlocking = False
        """The PIN has just been given, so a screen that opens now is for the owner only."""
        self._arrived = arrived

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    def open(self, screen: Screen) -> None:
        screen.owner_only |= self.is_unlocking and screen.keeps is None
        self._become([*self.screens[: screen.keeps], screen])

    def close(self, to: type | None) -> None:
        """The first screen always stays."""
        keep = len(self.screens) - (0 if to else 1)
        while to and keep > 1 and not isinstance(self.screens[keep - 1], to):
            keep -= 1
        if keep:
            self._become(self.screens[:keep])

    def lock(self) -> None:
        """Close the screens that are for the owner only, and those over them."""
        self.is_unlocking = False
        if keep := next((at for at, one in enumerate(self.screens) if one.owner_only), 0):
            self._become(self.screens[:keep])

    def _become(self, screens: list[Screen]) -> None:
        if self.screens:
            self.top.deactivate()
        self.screens = screens
        self._arrived()
