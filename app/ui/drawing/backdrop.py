"""The one opaque texture that fills the display behind every page."""

from collections.abc import Hashable
from functools import lru_cache
from typing import Any, Protocol

from kivy.graphics import Fbo, PopMatrix, PushMatrix, Scale, Translate

from app.ui.drawing.atlas import draw_once
from app.ui.drawing.pen import VERTEX_SHADER, Pen
from app.ui.geometry import Box

LARGEST_TEXTURE = 2048
"""The most that a Pi 3 allows on a side."""


class Scenery(Hashable, Protocol):
    """A frozen value that covers the whole display."""

    def draw(self, pen: Pen, display: Box, scale: float) -> None:
        """Draw in page units, each of which is `scale` texels."""


class Backdrop:
    def __init__(self, display: Box, scale: float) -> None:
        self._display = display
        self._scale = min(scale, LARGEST_TEXTURE / max(display[2:]))
        size = [round(side * self._scale) for side in display[2:]]
        self._canvas = Fbo(size=size, vs=VERTEX_SHADER)
        self._showing: Scenery | None = None
        self.texture: Any = self._canvas.texture
        if self._scale == scale:
            # With a texel for each pixel, blending neighbours would only cost time.
            self.texture.mag_filter = self.texture.min_filter = "nearest"

    def render(self, scenery: Scenery) -> None:
        """Draw this into the texture, unless it is there already."""
        if scenery != self._showing:
            self._showing = scenery
            display, scale = self._display, self._scale
            view = Scale(scale, scale, 1), Translate(-display.x, -display.y)
            drawing = _drawing(scenery, display, scale)
            draw_once(self._canvas, PushMatrix(), *view, drawing.instructions(), PopMatrix())


@lru_cache(1)
def backdrop_for(display: Box, scale: float) -> Backdrop:
    """The backdrop for a display. It takes megabytes, so only the latest is cached."""
    return Backdrop(display, scale)


@lru_cache(3)
def _drawing(scenery: Scenery, display: Box, scale: float) -> Pen:
    """The scenery's drawing. Cached, as a player goes to and fro between a table and its menus."""
    pen = Pen()
    scenery.draw(pen, display, scale)
    return pen
