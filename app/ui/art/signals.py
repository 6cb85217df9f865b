"""The hand signals of a casino's table, as seen from above."""

from collections.abc import Sequence
from math import cos, radians, sin

from msgspec import Struct

from app.ui import theme
from app.ui.drawing.brush import Brush
from app.ui.geometry import Box, Point
from app.ui.theme import Colour, rgb

_SKIN, _CREASE = rgb(0xF1E3C4), rgb(0x8A7654)
_CHIP = rgb(0xC23B32)
_HEIGHT = 150
"""Of the picture, in the units that its points are given in."""
_KNUCKLES = (-21, -7, 7, 21)
_FOLDED = (14, 0)
# For each finger from the index on: its length, and its slant in degrees.
_POINTING = ((56, 0), _FOLDED, _FOLDED, _FOLDED)
_FINGERS = {
    "wave": ((54, -5), (60, -1), (55, 3), (42, 8)),
    "two fingers": ((56, -17), (60, 13), _FOLDED, _FOLDED),
}


class HandSignal(Struct, frozen=True):
    box: Box
    signal: str

    def paint(self, brush: Brush) -> None:
        pen = _Pen(brush, self.box)
        match self.signal:
            case "tap":
                for radius in (17, 27):
                    pen.line(_arc(-21, -46, radius), theme.ACCENT, 3)
            case "wave":
                for side in (-1, 1):
                    pen.arrow(side * 52, side * 108, -14)
            case "line":
                pen.arrow(-96, 70, -60)
                pen.chip(-76, 24)
            case _:
                pen.chip(-128, 16)
                pen.chip(-82, 16)
        pen.hand(_FINGERS.get(self.signal, _POINTING), is_flat=self.signal == "wave")


def _arc(x: float, y: float, radius: float) -> list[Point]:
    angles = map(radians, range(-200, 21, 20))
    return [(x + radius * cos(angle), y + radius * sin(angle)) for angle in angles]


class _Pen:
    """Draws about the middle of a box, scaled to its height."""

    def __init__(self, brush: Brush, box: Box) -> None:
        self._brush, self._centre, self._scale = brush, box.centre, box.height / _HEIGHT

    def line(self, points: Sequence[Point], colour: Colour, width: float) -> None:
        """With round ends."""
        (x, y), scale = self._centre, self._scale
        placed = [(x + across * scale, y + down * scale) for across, down in points]
        if len(placed) > 1:
            self._brush.stroke(placed, colour, width * scale)
        for end in (placed[0], placed[-1]):
            self._brush.disc(*end, width * scale / 2, colour)

    def arrow(self, start: float, end: float, y: float) -> None:
        barb = end - 12 if end > start else end + 12
        for other in ((start, y), (barb, y - 9), (barb, y + 9)):
            self.line([other, (end, y)], theme.ACCENT, 3)

    def chip(self, x: float, y: float) -> None:
        for colour, width in ((_CHIP, 42), (_SKIN, 29), (_CHIP, 24)):
            self.line([(x, y)], colour, width)

    def hand(self, fingers: Sequence[tuple[float, float]], *, is_flat: bool) -> None:
        self.line([(-18, 42), (-46, 14) if is_flat else (-34, 20)], _SKIN, 15)
        for x, (length, slant) in zip(_KNUCKLES, fingers, strict=True):
            tip = x + length * sin(radians(slant)), 12 - length * cos(radians(slant))
            self.line([(x, 12), tip], _CREASE, 15)
            self.line([(x, 22), (x, 12), tip], _SKIN, 13)
        self.line([(0, 33), (0, 36)], _SKIN, 56)
        self.line([(0, 44), (0, 56)], _SKIN, 38)
