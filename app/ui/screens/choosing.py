"""Choosing one thing from a list of any length."""

from collections.abc import Sequence
from math import ceil

from app.ui import theme
from app.ui.destinations.dialogs import Option, ToChooser
from app.ui.geometry import Box
from app.ui.host import Host
from app.ui.page import Page
from app.ui.screens.base import Screen
from app.ui.screens.dialogs import Pager

_FEWEST_ROWS, _ROWS = 3, 5


def draw_options(page: Page, room: Box, options: Sequence[Option], pager: Pager) -> None:
    columns = 1 if len(options) <= _ROWS else 2
    shown = pager.showing(list(enumerate(options)), columns * _ROWS)
    room, row = pager.share(room)
    pager.draw(page, row)
    rows = min(max(ceil(len(options) / columns), _FEWEST_ROWS), _ROWS)
    boxes = room.inset(120 if columns == 1 else 0, 0).grid(columns, rows, 8)
    for box, (at, (label, note, action, is_current)) in zip(boxes, shown, strict=False):
        page.button(
            ("option", at), box, label, action, note=note,
            style="chosen" if is_current else "plain", size=theme.LARGE - 2, elide=True,
        )  # fmt: skip


class ChooserScreen(Screen[ToChooser]):
    name = "choose"

    def __init__(self, host: Host, request: ToChooser) -> None:
        super().__init__(host, request)
        self._pager = Pager()

    def draw(self, page: Page) -> None:
        room = self.frame(page, self.request.title)
        draw_options(page, room, self.request.options, self._pager)
