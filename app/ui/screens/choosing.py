"""Choosing one thing from a list of any length."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from app.ui import theme
from app.ui.drawing.brush import Widget
from app.ui.drawing.sprite import Sprite
from app.ui.geometry import Box
from app.ui.host import Host
from app.ui.page import Action, Page
from app.ui.screens.base import Screen
from app.ui.screens.paging import Pager
from app.ui.widgets.basics import Text
from app.ui.widgets.buttons import Style

_MOST_IN_ONE_COLUMN = 5


class Option(NamedTuple):
    label: str
    note: str
    action: Action
    is_current: bool = False
    picture: Callable[[Box], Widget | Sprite] | None = None


def draw_options(page: Page, room: Box, options: Sequence[Option], pager: Pager) -> None:
    """An option's key is `("option", its place in the list)`."""
    if len(options) <= _MOST_IN_ONE_COLUMN:
        room = room.at_most(560)
    height = 56
    if any(option.picture or option.note for option in options):
        height = 90 if options[0].picture else 64
    pager.fill(page, room, list(enumerate(options)), _draw_option, height=height, width=320)


def _draw_option(page: Page, box: Box, numbered: tuple[int, Option]) -> None:
    at, (label, note, action, is_current, picture) = numbered
    style: Style = "chosen" if is_current else "plain"
    if picture:
        place, words = box.inset(12, 6).cut_left(130, 12)
        page.button(("option", at), box, "", action, style=style)
        page.add(picture(place), Text(words, label, theme.TITLE, bold=True, align="left"))
    else:
        page.button(
            ("option", at), box, label, action, note=note, style=style, size=theme.TITLE,
            elide=True, icon="tick" if is_current else None,
        )  # fmt: skip


class ChooserScreen(Screen):
    name = "choose"

    def __init__(self, host: Host, title: str, options: Sequence[Option]) -> None:
        super().__init__(host)
        self._title, self._options = title, options
        self._pager = Pager()
        for at, option in enumerate(options):
            if option.is_current:
                self._pager.turn_to(at)
                self.focus = ("option", at)

    def draw(self, page: Page) -> None:
        room = self.frame(page, self._title)
        draw_options(page, room, self._options, self._pager)
