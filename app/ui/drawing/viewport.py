"""Where the page lies on the display. The picture and the touches both go through here."""

from typing import Any

from kivy.graphics import InstructionGroup, Rotate, Scale, Translate
from msgspec import Struct

from app.ui.geometry import Box, Point


class _Shape(Struct, frozen=True):
    """What a page may measure, in units. It is as high as the display allows."""

    narrowest: int
    widest: int
    lowest: int


_LANDSCAPE = _Shape(narrowest=720, widest=960, lowest=480)
_PORTRAIT = _Shape(narrowest=480, widest=600, lowest=800)

_TURNS = {0: (1, 0), 90: (0, 1), 180: (-1, 0), 270: (0, -1)}


class Viewport:
    """`rotation` turns the picture clockwise, in degrees; "auto" turns only a portrait display."""

    def __init__(self, size: tuple[int, int], rotation: int | str) -> None:
        self._size = size
        upright = 90 if size[1] > size[0] else 0
        self.rotation = rotation if isinstance(rotation, int) else upright
        width, height = size[::-1] if self.rotation % 180 else size
        shape = _PORTRAIT if height > width else _LANDSCAPE
        self.scale = min(width / shape.narrowest, height / shape.lowest)
        across, down = round(width / self.scale, 2), round(height / self.scale, 2)
        self.page = Box(0, 0, min(across, shape.widest), down)
        # Margins of whole pixels keep text sharp.
        left = round((width - self.page.width * self.scale) / 2) / self.scale
        self.display = Box(-left, 0, width / self.scale, height / self.scale)

    def transform(self) -> Any:
        """Instructions after which a canvas draws in page units."""
        group = InstructionGroup()
        group.add(Translate(self._size[0] / 2, self._size[1] / 2))
        group.add(Scale(self.scale, -self.scale, 1))
        group.add(Rotate(angle=self.rotation))
        group.add(Translate(*(-middle for middle in self.display.centre)))
        return group

    def to_page(self, across: float, down: float) -> Point:
        """A point given as shares of the display's own width and height, from its top left."""
        x, y = (
            (across - 0.5) * self._size[0] / self.scale,
            (down - 0.5) * self._size[1] / self.scale,
        )
        cos, sin = _TURNS[self.rotation]
        middle_x, middle_y = self.display.centre
        return middle_x + x * cos + y * sin, middle_y - x * sin + y * cos
