"""Paints a widget in order to measure it: no texture or mesh is made, which is far quicker."""

from functools import cache, lru_cache
from math import sqrt
from typing import NamedTuple

from app.ui import theme
from app.ui.drawing.brush import Brush
from app.ui.drawing.lettering import Lettering

# What lies under a colour fainter than this can still be read, or else fails on its contrast.
_OPAQUE = 0.85


class Extent(NamedTuple):
    """Stands in for the texture of a line of text."""

    width: int
    height: int


class Ruler(Lettering):
    def texture(self, text, size, bold):
        width = round(self.width(text, size, bold) * self.scale)
        return Extent(width, _height(self.scale, size, bold))

    def emoji_texture(self, text, size, bold):
        return None


@cache
def _height(scale, size, bold):
    return Lettering(scale).texture("x", size, bold).height


class _Tracer(Brush):
    """Draws no shapes, and notes the outlines of those that hide what is under them."""

    def __init__(self, lettering):
        super().__init__(lettering)
        self.outlines = []

    def fill(self, outline, colour):
        if colour[3] >= _OPAQUE:
            self.outlines.append(outline)

    def panel(self, box, colour, radius=theme.RADIUS):
        if colour[3] >= _OPAQUE:
            self.outlines.append(_octagon(box, radius))

    def gradient(self, box, top, bottom, radius=theme.RADIUS):
        self.panel(box, min(top, bottom, key=lambda colour: colour[3]), radius)

    def stroke(self, *arguments, **options):
        pass

    frame = shadow = stroke


def _octagon(box, radius):
    """The closest one around a rounded box."""
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    cut = (2 - sqrt(2)) * min(radius, box.width / 2, box.height / 2)
    return [
        (left + cut, top), (right - cut, top), (right, top + cut), (right, bottom - cut),
        (right - cut, bottom), (left + cut, bottom), (left, bottom - cut), (left, top + cut),
    ]  # fmt: skip


@lru_cache(16384)
def measure(widget, display):
    """A widget's painting and its opaque outlines. The display's language must be in use."""
    widget.paint(tracer := _Tracer(Ruler(display.viewport.scale, display.large_text)))
    return tracer.finish(), tracer.outlines
