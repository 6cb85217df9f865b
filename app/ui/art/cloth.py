"""Felt: its light, its grain and the faint suits that are woven into it."""

from functools import cache
from math import ceil, hypot

from msgspec import Struct

from app.ui.art import inks
from app.ui.art.suits import OUTLINES
from app.ui.art.themes import DEFAULT_FELT, felt_named
from app.ui.drawing.brush import Brush
from app.ui.drawing.pen import Pen, darker, mixed
from app.ui.drawing.shapes import placed, rounded
from app.ui.drawing.textures import NOISE_SIDE, noise
from app.ui.geometry import Box, Point
from app.ui.theme import Colour, faded, rgb

_GRID = 16
_WEAVE = 46
_NIGHT = rgb(0x02080C)
_PLAIN = rgb(0x06281B)


class Cloth(Struct, frozen=True):
    """The quiet backdrop of a menu."""

    felt: str = DEFAULT_FELT

    def paint(self, brush: Brush) -> None:
        brush.backdrop(self)

    def draw(self, pen: Pen, display: Box, scale: float) -> None:
        lamp = display.centre[0], display.y + 0.3 * display.height
        draw_felt(pen, display, scale, darker(felt_named(self.felt).cloth, 0.24), lamp)


class PlainCloth(Struct, frozen=True):
    """What lies behind large text, in the menus and at the tables."""

    def draw(self, pen: Pen, display: Box, scale: float) -> None:
        pen.fill(rounded(display.inset(-4), 1), _PLAIN)


def draw_felt(pen: Pen, display: Box, scale: float, colour: Colour, lamp: Point) -> None:
    """Cover the display. The grain is as fine as its pixels, and hides the steps of the light."""
    rows, tile = [], NOISE_SIDE / scale * max(1, round(scale / 1.4))
    for row in range(_GRID + 1):
        y, vertices = display.y + display.height * row / _GRID, []
        for column in range(_GRID + 1):
            x = display.x + display.width * column / _GRID
            away = hypot((x - lamp[0]) / display.width, (y - lamp[1]) / display.height * 0.85)
            lit = mixed(colour, _NIGHT, min(0.72, 1.55 * away**2))
            vertices.append((x, y, (x - display.x) / tile, (y - display.y) / tile, *lit))
        rows.append(vertices)
    pen.sheet(rows, noise(0.11))
    for row in range(ceil(display.height / _WEAVE) + 1):
        shift = row % 2 * 1.5
        for column in range(0, ceil(display.width / _WEAVE + shift) + 1, 4):
            x = display.x + (column - shift) * _WEAVE
            pen.place(_four_suits(), x, display.y + row * _WEAVE)


@cache
def _four_suits() -> Pen:
    pen = Pen()
    for at, suit in enumerate("SHCD"):
        # So small and faint, a sign needs only every third point, and there are hundreds of them.
        outlines = [placed(each[::3], at * _WEAVE, 0, 14) for each in OUTLINES[suit]]
        pen.fill_union(outlines, faded(inks.BLACK, 0.055))
    return pen
