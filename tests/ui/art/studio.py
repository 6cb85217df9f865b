"""A stage to photograph artwork on."""

import numpy as np

import tests.ui.machine  # noqa: F401 - the rest needs the window

# isort: split
from kivy.graphics import Fbo

from app.ui.art.table import Cloth
from app.ui.drawing.sprite import Pose, Sprite
from app.ui.drawing.stage import Stage
from app.ui.drawing.viewport import Viewport


class Studio:
    def __init__(self, size=(800, 480)):
        self._target = Fbo(size=size)
        self.stage = Stage(self._target, Viewport(size, 0), Cloth())

    def at(self, now):
        """The picture at this time, as rows of red, green and blue."""
        self.stage.advance(now)
        self._target.ask_update()
        self._target.draw()
        pixels = np.frombuffer(self._target.pixels, np.uint8)
        return pixels.reshape(*self._target.size[::-1], 4)[::-1, :, :3].astype(int)

    def photograph(self, items):
        self.stage.show(items, 0, 0)
        return self.at(0)

    def each(self, widgets, part, scale=1):
        """The same part of each widget, all shown in the same place."""
        edges = part.x, part.y, part.right, part.bottom
        left, top, right, bottom = (200 + round(scale * edge) for edge in edges)
        sprites = (Sprite(widget, widget, Pose(200, 200, scale)) for widget in widgets)
        return [self.photograph([sprite])[top:bottom, left:right] for sprite in sprites]
