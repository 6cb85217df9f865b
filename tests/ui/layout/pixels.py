"""Measures text on the pixels that the app's own stage renders."""

from functools import cache, lru_cache
from math import inf

import numpy as np
from kivy.graphics import (
    ClearBuffers,
    ClearColor,
    Color,
    Fbo,
    PopMatrix,
    PushMatrix,
    Rectangle,
    Rotate,
    Scale,
    Translate,
)

from app.ui.art.table import Cloth, PlainCloth
from app.ui.drawing.stage import Stage
from app.ui.widgets.basics import Panel
from tests.ui.layout.layers import at_rest

# Only pixels that a letter mostly covers tell its colour.
_SOLID = 0.6 * 255
# The worst few pixels of a line may lie on a rim or a border.
_WORST_PERCENT = 3


def render(layout, with_text=True):
    """The page at rest, as rows of red, green and blue."""
    target, stage = _studio(layout.display, with_text)
    with layout.display.speaking():
        stage.show(layout.items, 0, 0)
    stage.advance(1e9)
    return _pixels_of(target)


class Photograph:
    """Three renderings: the page, the page without its text, and the text alone, white on black."""

    def __init__(self, layout):
        self._viewport = layout.display.viewport
        self.page, self._ground = render(layout), render(layout, with_text=False)
        self._stencil = _stencil(layout)[..., 0]

    def measure(self, box):
        """The share of the text in a box that leaves no trace, and the contrast of the rest."""
        scale, (x, y, _, _) = self._viewport.scale, self._viewport.display
        edges = box.x - x, box.y - y, box.right - x, box.bottom - y
        left, top, right, bottom = (max(0, round(edge * scale)) for edge in edges)
        area = np.s_[top:bottom, left:right]
        solid = self._stencil[area] >= _SOLID
        if not solid.any():
            return 0, inf
        coverage = self._stencil[area][solid, None] / 255
        seen, ground = (image[area][solid] / 255 for image in (self.page, self._ground))
        hidden = (seen == ground).all(axis=1)
        if hidden.all():
            return 1, inf
        # A pixel on the edge of a letter is a blend, which this takes apart again.
        ink = (ground + (seen - ground) / coverage).clip(0, 1)
        return hidden.mean(), np.percentile(contrast(ink, ground)[~hidden], _WORST_PERCENT)


def contrast(one, other):
    """The WCAG 2 ratio between colours, given as rows of red, green and blue from 0 to 1."""
    light, other_light = _luminance(one) + 0.05, _luminance(other) + 0.05
    return np.maximum(light / other_light, other_light / light)


def _luminance(colours):
    linear = np.where(colours <= 0.04045, colours / 12.92, ((colours + 0.055) / 1.055) ** 2.4)
    return linear @ (0.2126, 0.7152, 0.0722)


@lru_cache(6)
def _studio(display, with_text):
    """A stage that draws into a texture, which unlike a window can have any size."""
    target = Fbo(size=display.size)
    cloth = PlainCloth() if display.large_text else Cloth()
    stage = Stage(target, display.viewport, cloth, display.large_text)
    if not with_text:
        paint = _studio(display, True)[1].paint
        stage.paint = lambda widget: paint(widget)._replace(lines=[])
    return target, stage


def _stencil(layout):
    target, paint = _blank(layout.display.size), _studio(layout.display, True)[1].paint
    target.clear()
    with target:
        ClearColor(0, 0, 0, 1), ClearBuffers(), Color(1, 1, 1, 1), PushMatrix()
    target.add(layout.display.viewport.transform())
    for item in dict.fromkeys(layout.items):
        widget, pose = at_rest(item)
        if isinstance(item, Panel) and item in layout.overlays:  # A toast may cover any text.
            with target:
                Color(0, 0, 0, 1), Rectangle(pos=item.box[:2], size=item.box[2:]), Color(1, 1, 1, 1)
        if lines := getattr(pose, "opacity", 1) and paint(widget).lines:
            with target:
                PushMatrix(), Translate(pose.x, pose.y), Rotate(angle=pose.angle)
                Scale(pose.scale, pose.scale, 1)
                for line in lines:
                    x, y, width, height = line.box
                    Rectangle(texture=line.texture, pos=(x, y + height), size=(width, -height))
                PopMatrix()
    target.add(PopMatrix())
    return _pixels_of(target)


@cache
def _blank(size):
    return Fbo(size=size)


def _pixels_of(target):
    target.ask_update()
    target.draw()
    return np.frombuffer(target.pixels, np.uint8).reshape(*target.size[::-1], 4)[::-1, :, :3]
