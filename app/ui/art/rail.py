"""The edge of the table: brass, a strip of wood, a padded armrest, and the floor beyond."""

from collections.abc import Sequence
from functools import cache
from math import hypot
from typing import NamedTuple

from app.ui.art import inks
from app.ui.drawing.paths import star
from app.ui.drawing.pen import Pen, darker, lighter
from app.ui.drawing.shapes import Outline, placed
from app.ui.drawing.textures import noise
from app.ui.geometry import Box
from app.ui.theme import Colour, faded, rgb

RAIL_WIDTH = 34

_WOOD_WIDTH = 12
_LEATHER, _FLOOR = rgb(0x2E1B17), rgb(0x0B0709)
_STEPS = 48
_CARPET_STEP = 20


class Rail(NamedTuple):
    """Where the felt ends: its y in the middle of the page, and at the page's sides."""

    middle: float
    sides: float

    def y_at(self, page: Box, x: float) -> float:
        return self.middle - self.bend(page) * (x - page.centre[0]) ** 2

    def bend(self, page: Box) -> float:
        return (self.middle - self.sides) / (page.width / 2) ** 2


def draw_rail(pen: Pen, rail: Rail, page: Box, display: Box, pixel: float, wood: Colour) -> None:
    """Draw the rail. Its edges are blends one pixel wide, as nothing else smooths a backdrop."""
    reach, bend, middle = display.inset(-2 * RAIL_WIDTH, 0), rail.bend(page), page.centre[0]

    @cache
    def curve(steps: int) -> list[tuple[float, float, float, float]]:
        """Points along the felt's edge, each with the direction that leads away from it."""
        points = []
        for step in range(steps + 1):
            x = reach.x + reach.width * step / steps
            slope = -2 * bend * (x - middle)
            down = 1 / hypot(1, slope)
            points.append((x, rail.middle - bend * (x - middle) ** 2, -slope * down, down))
        return points

    def lane(offset: float, steps: int = _STEPS) -> Outline:
        return [(x + right * offset, y + down * offset) for x, y, right, down in curve(steps)]

    def shade(*stops: tuple[float, Colour]) -> None:
        pen.blend([(lane(offset), colour) for offset, colour in stops])

    def line(offset: float, width: float, colour: Colour) -> None:
        shade(*soft_line(offset, width, colour, pixel))

    black, outer = inks.BLACK, RAIL_WIDTH
    line(-9, 0.9, faded(inks.GOLD, 0.4))
    shade((-22, faded(black, 0)), (-7, faded(black, 0.16)), (0, faded(black, 0.55)))
    edge = lane(outer - 2)
    below = [(x, max(y, display.bottom) + 1) for x, y in edge]
    pen.blend([(edge, _FLOOR), (below, rgb(0x200C13))])
    _draw_carpet(pen, rail, page, display)
    _draw_wood(pen, [lane(0), lane(_WOOD_WIDTH * 0.4), lane(_WOOD_WIDTH)], wood)
    shade(
        (_WOOD_WIDTH, darker(_LEATHER, 0.7)),
        (_WOOD_WIDTH + 3, _LEATHER),
        (_WOOD_WIDTH + 6, lighter(_LEATHER, 0.13)),
        (_WOOD_WIDTH + 8, lighter(_LEATHER, 0.24)),
        (_WOOD_WIDTH + 11, lighter(_LEATHER, 0.07)),
        (outer - 5, darker(_LEATHER, 0.2)),
        (outer, darker(_LEATHER, 0.65)),
        (outer + pixel, black),
        (outer + 18, faded(black, 0)),
    )
    line(0, 1.7, inks.GOLD)
    line(_WOOD_WIDTH, 1, inks.OLD_GOLD)
    thread = faded(rgb(0xC9A56B), 0.6)
    across = (-1, faded(thread, 0)), (0, thread), (1, faded(thread, 0))
    seam = [(lane(outer - 6 + side * max(pixel, 0.7), 330), ink) for side, ink in across]
    for at in range(0, 330, 3):
        pen.blend([(points[at : at + 3 : 2], ink) for points, ink in seam])


def soft_line(
    offset: float, width: float, colour: Colour, pixel: float
) -> list[tuple[float, Colour]]:
    """The offsets and colours across a line with smooth edges."""
    inner, clear = max(width - pixel, 0) / 2, faded(colour, 0)
    outer = inner + pixel
    return [
        (offset - outer, clear),
        (offset - inner, colour),
        (offset + inner, colour),
        (offset + outer, clear),
    ]


def _draw_carpet(pen: Pen, rail: Rail, page: Box, display: Box) -> None:
    """Dim stars, which come out of the table's shadow."""
    reach, points = int(display.width / 2 / _CARPET_STEP) + 1, star(0, 0, 13, 4.4, 4)
    for column in range(-reach, reach + 1):
        x = page.centre[0] + column * _CARPET_STEP
        shadow = rail.y_at(page, x) + RAIL_WIDTH + 10
        for row in range(1 - column % 2, int((display.bottom - rail.sides) / _CARPET_STEP) + 2, 2):
            y = rail.sides + row * _CARPET_STEP
            if (light := min(1, (y - shadow) / 70)) > 0:
                ink, rim = faded(inks.OLD_GOLD, 0.2 * light), placed(points, x, y, 1)
                pen.blend([([(x, y)] * len(rim), ink), (rim, faded(ink, 0.03 * light))], True)


def _draw_wood(pen: Pen, lanes: Sequence[Outline], wood: Colour) -> None:
    """Noise that is stretched along the rail looks like grain."""
    rows = []
    for at, (points, shade) in enumerate(zip(lanes, (0.3, 0, 0.35), strict=True)):
        row = []
        for step, (x, y) in enumerate(points):
            gleam = lighter(wood, 0.16 * max(0, 1 - abs(step / _STEPS - 0.5) * 4))
            row.append((x, y, step / 400, at * 0.04 + step / 900, *darker(gleam, shade)))
        rows.append(row)
    pen.sheet(rows, noise(0.5))
