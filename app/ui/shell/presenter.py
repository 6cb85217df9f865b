"""Puts the top screen's page on the stage, under the focus, the press, a toast and the veil."""

from collections.abc import Callable, Hashable
from functools import partial
from math import inf
from pathlib import Path
from typing import Any

from msgspec import structs

from app.controls.presses import Side
from app.language import _
from app.ui import theme
from app.ui.art.table import Cloth, PlainCloth
from app.ui.drawing.brush import Widget
from app.ui.drawing.sprite import Sprite
from app.ui.drawing.stage import Stage
from app.ui.drawing.viewport import Viewport
from app.ui.geometry import Box
from app.ui.page import Page
from app.ui.screens.base import Screen
from app.ui.shell.timers import Timers
from app.ui.widgets.basics import Panel, Ring, Text
from app.ui.widgets.buttons import HoldButton

FRAME_SECONDS = 1 / 60
_FILL_STEP_SECONDS = 1 / 30
_TOAST_PICTURE = Box(10, 2, 80, 90)
_LULL = 0.1
"""Motion that has stopped for no longer than this is only between two cards."""
_ANSWER_SECONDS = 3 * FRAME_SECONDS
"""A page that comes this soon after a press is the answer to it."""


class Presenter:
    def __init__(
        self,
        canvas: Any,
        size: tuple[int, int],
        rotation: int | str,
        timers: Timers,
        picture_cache: Path | None,
    ) -> None:
        self.drawn: Screen | None = None
        """The screen whose page is showing."""
        self.lit: Hashable = None
        """The key of the target that is being pressed."""
        self.filled: float | None = None
        """How full that target is, if it is one that must be held."""
        self.toast_text = ""
        self._toast_picture: Callable[[Box], Widget] | None = None
        self.warning = ""
        """Shown as a toast is, but for as long as it is set."""
        self._shows_halves = False
        self._canvas, self._rotation, self._timers = canvas, rotation, timers
        self._picture_cache = picture_cache
        self._needs_page = self._needs_showing = self._is_just_laid_out = False
        self._moved_at = self._lit_at = -inf
        self._was_lit = False
        self._cloth, self._large_text = Cloth(), False
        self.resize(size)

    @property
    def message(self) -> str:
        """What is said over the page. A finger hides the button that it holds, so this tells."""
        if self.filled is not None:
            return _("Now let go") if self.filled == 1 else _("Keep holding")
        return self.toast_text or self.warning

    def resize(self, size: tuple[int, int]) -> None:
        self._size = size
        viewport = Viewport(size, self._rotation)
        # "auto" is for the panel: a window that is dragged taller must not turn on its side.
        self._rotation = viewport.rotation
        self.stage = Stage(self._canvas, viewport, self._backdrop, self._large_text)
        self._preloaded: tuple[bool, str] | None = None
        self.page, self.drawn = self._empty_page(), None
        self.refresh()

    def rotate(self, rotation: int | str) -> None:
        self._rotation = rotation
        self.resize(self._size)

    def use_felt(self, felt: str) -> None:
        """Colour what lies behind the menus."""
        self._cloth = Cloth(felt)
        self.stage.cloth = self._backdrop

    def use_large_text(self, large_text: bool) -> None:
        if large_text != self._large_text:
            self._large_text = large_text
            self.resize(self._size)

    @property
    def _backdrop(self) -> Cloth | PlainCloth:
        return PlainCloth() if self._large_text else self._cloth

    def refresh(self) -> None:
        """Have the screen draw its page again before the next frame."""
        self._needs_page = True

    def light(self, target: Hashable) -> None:
        self.lit, self._needs_showing, self._was_lit = target, True, True

    def fill(self, filled: float | None) -> None:
        if filled != self.filled:
            self.filled, self._needs_showing = filled, True
        if filled is not None and filled < 1:
            self._timers.set("filling", _FILL_STEP_SECONDS, lambda: None)

    def toast(self, text: str, picture: Callable[[Box], Widget] | None = None) -> None:
        self.toast_text, self._toast_picture, self._needs_showing = text, picture, True
        if text:
            self._timers.set("toast", 2.5 + len(text) / 25, partial(self.toast, ""))

    def show_halves(self, shows: bool) -> None:
        """Tell those who can see that the screen has become two buttons, for a listener."""
        self._shows_halves, self._needs_showing = shows, True

    def draw(self, screen: Screen) -> bool:
        """Get a new page from the screen if one is due, and return whether there is one."""
        if not (self._needs_page and screen.render(page := self._empty_page())):
            return False
        self._is_just_laid_out = screen is self.drawn
        self.page, self.drawn = page, screen
        self._needs_page, self._needs_showing = False, True
        return True

    def show(self, now: float, glide_seconds: float, veil: float) -> None:
        """Amid motion, a page is staged a frame after it is laid out, so that both are short.

        A press, and the answer to it, never wait for that.
        """
        if self.stage.is_moving:
            self._moved_at = now
        if self.lit is not None or self._was_lit:
            self._lit_at, self._was_lit = now, False
        if self._is_just_laid_out and now < self._moved_at + _LULL:
            self._timers.set("staging", FRAME_SECONDS, lambda: None)
        self._is_just_laid_out = False
        is_urgent = now < self._lit_at + _ANSWER_SECONDS
        if self._needs_showing and (is_urgent or not self._timers.is_set("staging")):
            self._needs_showing = False
            self.stage.show([*self.items(), *self.overlays(veil)], now, glide_seconds)
        self.stage.advance(now)

    def warm(self, four_colours: bool, back: str) -> None:
        """Use an idle moment to get one more picture, so that a deal never waits for it."""
        if self.stage.is_moving or self._canvas.needs_redraw:
            return
        if (four_colours, back) != self._preloaded:
            from app.ui.art.preload import to_preload  # The first frame need not wait for it.

            self._preloaded = four_colours, back
            widgets = to_preload(four_colours, back, self._large_text)
            self.stage.prepare(widgets, self._picture_cache)
        self.stage.warm()

    def items(self) -> list[Widget | Sprite]:
        """The page's, with a button that is being held as full as it is now."""
        if self.filled is None or not (held := self.page.targets.get(self.lit)):
            return self.page.items
        return [
            structs.replace(item, note=self.message, filled=self.filled)
            if isinstance(item, HoldButton) and item.box == held.box
            else item
            for item in self.page.items
        ]

    def overlays(self, veil: float = 0) -> list[Widget]:
        page, widgets = self.page, list[Widget]()
        if self.drawn and page.shows_focus and (focused := page.targets.get(self.drawn.focus)):
            widgets.append(Ring(focused.glow))
        if (pressed := page.targets.get(self.lit)) and self.filled is None:
            if isinstance(pressed.key, Side) and pressed.by_touch:
                widgets.append(Panel(pressed.box, theme.PRESSED_HALF, radius=0))
            widgets.append(Panel(pressed.glow, theme.PRESSED))
        if self.message:
            widgets += _toast(page, self.message, self._toast_picture)
        elif self._shows_halves:
            words = _("Speech: left half HIT, right half STAY. Hold two fingers to switch off.")
            widgets += _toast(page, words)
        if veil:
            widgets.append(Panel(page.display.inset(-2), theme.rgb(0, veil), radius=0))
        return widgets

    def _empty_page(self) -> Page:
        return Page(self.stage.viewport, self.stage.lettering)


def _toast(
    page: Page, message: str, picture: Callable[[Box], Widget] | None = None
) -> list[Widget]:
    """A picture hangs from its left end."""
    width, margin = page.box.width - 6, _TOAST_PICTURE.right if picture else 0
    larger = page.lettering.enlargement
    lines = len(page.lettering.wrap(message, theme.BODY * larger, width - 24 - margin))
    box = Box(3, 3, width, 18 + 24 * larger * min(lines, 5))
    words = box.cut_left(margin, 0)[1].inset(12, 4)
    widgets: list[Widget] = [
        Panel(box, theme.SHEET, theme.NOTICE),
        Text(words, message, elide=True),
    ]
    return [*widgets, picture(_TOAST_PICTURE)] if picture else widgets
