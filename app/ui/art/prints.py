"""Lines of text that are printed on the felt, along an arc."""

import re
from math import cos, sin
from typing import Any, Literal, NamedTuple

from app.ui.art import inks
from app.ui.art.rail import soft_line
from app.ui.drawing.lettering import Lettering
from app.ui.drawing.pen import Pen
from app.ui.geometry import Point
from app.ui.theme import Colour, faded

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


class Print(NamedTuple):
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
