"""The table itself: its felt, its rail and its print, drawn once into the backdrop."""

import re
from collections.abc import Sequence
from functools import cache
from math import ceil, cos, hypot, sin
from typing import Any, Literal, NamedTuple

from msgspec import Struct

from app.ui.art import inks
from app.ui.art.suits import OUTLINES
from app.ui.art.themes import DEFAULT_FELT, felt_named
from app.ui.drawing.brush import Brush
from app.ui.drawing.lettering import Lettering
from app.ui.drawing.paths import star
from app.ui.drawing.pen import NOISE_SIDE, Pen, darker, decoded, lighter, mixed, noise
from app.ui.drawing.shapes import Outline, placed, rounded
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


RAIL_WIDTH = 34

_WOOD_WIDTH = 12
_LEATHER, _FLOOR = rgb(0x2E1B17), rgb(0x0B0709)
_STEPS = 48
_CARPET_STEP = 20


class Rail(Struct, frozen=True):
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


Style = Literal["gold", "plain", "band", "name"]

# Latin, Greek and Cyrillic letters can be spaced out. Those of other scripts may have to join.
_SPACEABLE = re.compile(r"[ -\u024f\u0370-\u0482\u2010-\u2027\u20ac\u2212]*")
_SPACING: dict[Style, float] = {"gold": 0.13, "plain": 0.12, "band": 0.12, "name": 0.3}
_INKS: dict[Style, tuple[Colour, Colour]] = {
    "gold": (inks.PALE_GOLD, inks.GOLD),
    "plain": (faded(inks.IVORY, 0.74), faded(inks.IVORY, 0.74)),
    "band": (faded(inks.IVORY, 0.86), faded(inks.IVORY, 0.86)),
    "name": (faded(inks.PALE_GOLD, 0.62), faded(inks.GOLD, 0.62)),
}
# Letters are rendered larger than they are shown, so that turning them does not blur them.
_ENLARGED = 1.8
_STRIP = 12


class Print(Struct, frozen=True):
    text: str
    y: float
    """Of its middle, at the middle of the page."""
    size: float = 20
    width: float = 420
    """The most that it may take. Longer text is printed smaller."""
    style: Style = "gold"


class _Arc(NamedTuple):
    x: float
    y: float
    radius: float

    def at(self, along: float, below: float) -> Point:
        angle, reach = along / self.radius, self.radius + below
        return self.x + reach * sin(angle), self.y - self.radius + reach * cos(angle)


def draw_print(pen: Pen, line: Print, x: float, radius: float, scale: float) -> None:
    if not line.text.strip():
        return
    arc, lettering = _Arc(x, line.y, radius), Lettering(scale * _ENLARGED)
    pieces = list(line.text) if _SPACEABLE.fullmatch(line.text) else [line.text]
    spacing = _SPACING[line.style]
    ends = {"band": 3.2, "name": 6.5}.get(line.style, 0)
    natural = sum(lettering.width(piece, line.size, True) for piece in pieces)
    natural += line.size * (spacing * (len(pieces) - 1) + ends)
    size = line.size * min(1, line.width / natural)
    widths = [lettering.width(piece, size, True) for piece in pieces]
    half = (sum(widths) + spacing * size * (len(pieces) - 1)) / 2
    if line.style == "band":
        _draw_band(pen, arc, half + 1.6 * size, 0.85 * line.size, 1 / scale)
    elif line.style == "name":
        _draw_flourishes(pen, arc, half + 0.7 * size, size, 1 / scale)
    along, shadow = -half, faded(inks.BLACK, 0.3)
    for piece, width in zip(pieces, widths, strict=True):
        if piece.strip():
            texture = lettering.texture(piece, size, True)
            if line.style == "gold":
                _bend(pen, arc._replace(y=arc.y + 1.2), texture, along, lettering, (shadow, shadow))
            _bend(pen, arc, texture, along, lettering, _INKS[line.style])
            if emoji := lettering.emoji_texture(piece, size, True):
                _bend(pen, arc, emoji, along, lettering, (inks.WHITE, inks.WHITE))
        along += width + spacing * size


def _bend(
    pen: Pen,
    arc: _Arc,
    texture: Any,
    start: float,
    lettering: Lettering,
    shades: tuple[Colour, Colour],
) -> None:
    width, half = texture.width / lettering.scale, texture.height / lettering.scale / 2
    left, bottom, right, _, _, top, _, _ = texture.tex_coords
    strips = 1 + int(width / _STRIP)
    shares = [strip / strips for strip in range(strips + 1)]
    rows = [
        [(*arc.at(start + width * s, below), left + (right - left) * s, v, *ink) for s in shares]
        for below, v, ink in ((-half, top, shades[0]), (half, bottom, shades[1]))
    ]
    pen.sheet(rows, texture)


def _draw_band(pen: Pen, arc: _Arc, half: float, depth: float, pixel: float) -> None:
    alongs = [half * step / 16 for step in range(-16, 17)]
    shade, ink = faded(inks.BLACK, 0.16), faded(inks.GOLD, 0.75)
    pen.blend([([arc.at(along, y) for along in alongs], shade) for y in (-depth, depth)])
    for edge in (-depth, depth):
        _rule(pen, arc, alongs, edge, ink, pixel)
    for side in (-1, 1):
        across = soft_line(side * half, 1.2, ink, pixel)
        pen.blend([([arc.at(at, -depth), arc.at(at, depth)], colour) for at, colour in across])
        _lozenge(pen, arc, side * (half - 0.9 * depth), 0.36 * depth, ink, pixel)


def _draw_flourishes(pen: Pen, arc: _Arc, start: float, size: float, pixel: float) -> None:
    ink = _INKS["name"][1]
    for side in (-1, 1):
        _lozenge(pen, arc, side * start, 0.24 * size, ink, pixel)
        _rule(pen, arc, [side * (start + size * (0.5 + at / 2)) for at in range(5)], 0, ink, pixel)


def _rule(
    pen: Pen, arc: _Arc, alongs: list[float], below: float, ink: Colour, pixel: float
) -> None:
    across = soft_line(below, 1.2, ink, pixel)
    pen.blend([([arc.at(along, y) for along in alongs], colour) for y, colour in across])


def _lozenge(pen: Pen, arc: _Arc, along: float, reach: float, ink: Colour, pixel: float) -> None:
    rings = [
        ([arc.at(along + x * out, y * out) for x, y in ((0, -1), (1, 0), (0, 1), (-1, 0))], colour)
        for out, colour in ((0, ink), (reach, ink), (reach + 1.4 * pixel, faded(ink, 0)))
    ]
    pen.blend(rings, closed=True)


_TIGHTEST_ARC, _FLATTEST_ARC = 380, 900
# A little of the cloth shows through what is printed on it.
_LOGO_INK = rgb(0xFFFFFF, 0.85)


class Logo(Struct, frozen=True):
    png: bytes
    box: Box


class TableTop(Struct, frozen=True):
    page: Box
    rail: Rail
    prints: tuple[Print, ...] = ()
    felt: str = DEFAULT_FELT
    logo: Logo | None = None

    def paint(self, brush: Brush) -> None:
        brush.backdrop(PlainCloth() if brush.lettering.is_large else self)

    def draw(self, pen: Pen, display: Box, scale: float) -> None:
        felt, middle = felt_named(self.felt), self.page.centre[0]
        draw_felt(pen, display, scale, felt.cloth, (middle, 0.52 * self.rail.middle))
        if self.logo:
            _draw_logo(pen, self.logo, scale)
        radius = max(_TIGHTEST_ARC, 1 / max(2 * self.rail.bend(self.page), 1 / _FLATTEST_ARC))
        for line in self.prints:
            draw_print(pen, line, middle, radius, scale)
        draw_rail(pen, self.rail, self.page, display, 1 / scale, felt.wood)


def _draw_logo(pen: Pen, logo: Logo, scale: float) -> None:
    texture = decoded(logo.png, round(logo.box.width * scale), round(logo.box.height * scale))
    if texture:
        place = Box.around(*logo.box.centre, texture.width / scale, texture.height / scale)
        pen.image(texture, place, _LOGO_INK)
