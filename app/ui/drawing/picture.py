"""Widgets that are drawn once, and shown from the atlas ever after."""

from math import inf
from typing import ClassVar

from msgspec import Struct

from app.ui.drawing.brush import Brush
from app.ui.drawing.pen import Pen
from app.ui.geometry import Box


class Picture(Struct, frozen=True):
    box: ClassVar[Box]
    """All that it covers, with its shadow."""
    finest: ClassVar[float] = inf
    """The most texels for a unit that it can use. Something blurred needs few."""

    def draw(self, pen: Pen) -> None:
        raise NotImplementedError

    def paint(self, brush: Brush) -> None:
        brush.picture(self)
