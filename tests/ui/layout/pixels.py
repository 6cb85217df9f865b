"""Measures text on the pixels that the app's own stage renders."""

from functools import cache
from math import inf

import numpy as np
from kivy.graphics import ClearBuffers, ClearColor, Fbo, Rectangle

from app.ui.drawing.sprite import Sprite
from app.ui.drawing.stage import Stage
from tests.ui.layout.layers import Layer
from tests.ui.machine import SIZE

_WHITE, _BLACK = (1, 1, 1, 1), (0, 0, 0, 1)
# Only pixels that a letter mostly covers tell its colour.
_SOLID = 0.6 * 255
# The worst few pixels of a line may lie on a rim or a border.
_WORST_PERCENT = 3


class Photograph:
    """Three renderings: the page, the page without its text, and the text alone, white on black."""

    def __init__(self, layers, machine):
        self._machine, self._viewport = machine, machine.stage.viewport
        self.page = self._render(layers)
        self._ground = self._render([_repainted(layer, lines=[]) for layer in layers])
        self._stencil = self._render([_stencil(layer) for layer in layers], on_black=True)[..., 0]

    def measure(self, box):
        """The share of the text in a box that leaves no trace, and the contrast of the rest."""
        corners = [self._machine.pixel_of(at) for at in (box[:2], (box.right, box.bottom))]
        (left, top), (right, bottom) = np.sort(corners, axis=0).round().clip(0).astype(int)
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

    def _render(self, layers, on_black=False):
        target = _target()
        stage = Stage(target, self._viewport)
        if on_black:
            [felt] = (each for each in target.children if isinstance(each, Rectangle))
            target.remove(felt)
            target.insert(0, ClearBuffers())
            target.insert(0, ClearColor(*_BLACK))
        stage.paint = lambda layer: layer.painting
        stage.show([Sprite(layer, layer, layer.pose) for layer in layers], 0, 0)
        target.draw()
        return np.frombuffer(target.pixels, np.uint8).reshape(*SIZE[::-1], 4)[::-1, :, :3]


def contrast(one, other):
    """The WCAG 2 ratio between colours, given as rows of red, green and blue from 0 to 1."""
    light, other_light = _luminance(one) + 0.05, _luminance(other) + 0.05
    return np.maximum(light / other_light, other_light / light)


def _luminance(colours):
    linear = np.where(colours <= 0.04045, colours / 12.92, ((colours + 0.055) / 1.055) ** 2.4)
    return linear @ (0.2126, 0.7152, 0.0722)


@cache
def _target():
    return Fbo(size=SIZE)


def _repainted(layer, **changes):
    return Layer(layer.painting._replace(**changes), layer.pose)


def _stencil(layer):
    white = [line._replace(colour=_WHITE) for line in layer.painting.lines]
    return _repainted(layer, mesh=None, lines=white)
