"""Screens with keys. A finger touches any key; the two buttons choose a row, and then a key."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from app.language import _
from app.ui import theme
from app.ui.geometry import Box, Share
from app.ui.host import Host
from app.ui.page import Action, Page
from app.ui.screens.base import Screen
from app.ui.widgets.buttons import Button, Style

KEY_GAP = 6


class Key(NamedTuple):
    label: str
    action: Action | None
    style: Style = "plain"
    repeats: bool = False
    """Its row stays open, so that STAY can press it again."""
    width: float = 1
    """Beside the other keys of its row."""


class KeyRow(NamedTuple):
    box: Box
    keys: Sequence[Key]


class TypingScreen(Screen):
    takes_text = True

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._open_row: int | None = None

    def button_hints(self) -> tuple[str, str, str]:
        hold = super().button_hints()[1]
        if self._open_row is None:
            return _("HIT: next row"), hold, _("STAY: choose row")
        return _("HIT: next key"), hold, _("STAY: choose key")

    def draw_keys(self, page: Page, rows: Sequence[KeyRow]) -> None:
        """The buttons go through the rows in this order, from the first again after each key."""
        if self._open_row is not None:
            page.on_hold = self._close_row
        for number, (row, keys) in enumerate(rows):
            if self._open_row is None and any(key.action for key in keys):
                page.target(("row", number), row, partial(self._open, number), by_touch=False)
            is_open = number == self._open_row
            boxes = row.columns([Share(key.width) for key in keys], KEY_GAP)
            for at, (box, key) in enumerate(zip(boxes, keys, strict=True)):
                size = theme.LARGE if len(key.label) == 1 else theme.BODY
                style = key.style if key.action else "disabled"
                press = key.action and partial(self._press, key.action, is_open and key.repeats)
                page.add(Button(box, key.label, style=style, size=size))
                page.target(("key", number, at), box, press, by_buttons=is_open)

    def close_keys(self) -> None:
        self._open_row = self.focus = None

    def _open(self, row: int) -> None:
        self._open_row, self.focus = row, None

    def _close_row(self) -> None:
        self._open_row, self.focus = None, ("row", self._open_row)

    def _press(self, action: Action, stays_open: bool) -> None:
        if not stays_open:
            self.close_keys()
        action()
