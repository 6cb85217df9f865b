"""Paints a widget in order to measure it: no texture or mesh is made, which is far quicker."""

from functools import cache, lru_cache
from typing import NamedTuple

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


class _Tracer:
    """Stands in for a mesh, and notes the outlines that hide what is under them."""

    def __init__(self):
        self.outlines = []

    def fill(self, outline, colour):
        if colour[3] >= _OPAQUE:
            self.outlines.append(outline)

    def gradient(self, outline, top, bottom):
        self.fill(outline, min(top, bottom, key=lambda colour: colour[3]))

    def stroke(self, *arguments):
        pass

    def shadow(self, *arguments):
        pass

    def arguments(self):
        return None


@lru_cache(16384)
def measure(widget, scale, language):
    """A widget's painting and its opaque outlines. `language` says which one is in use."""
    brush = Brush(Ruler(scale))
    brush._mesh = tracer = _Tracer()
    widget.paint(brush)
    return brush.finish(), tracer.outlines
