"""Chips, the stacks that they make, and the circles that those stand on."""

from collections.abc import Iterator
from functools import cache
from itertools import islice, repeat
from math import cos, pi, sin, tau
from typing import NamedTuple

from msgspec import Struct

from app.games.money import WHOLE, Cents
from app.ui import theme
from app.ui.art import inks
from app.ui.drawing.brush import Brush, Picture
from app.ui.drawing.paths import ellipse
from app.ui.drawing.pen import Gradient, Pen, darker, lighter
from app.ui.drawing.shapes import arc
from app.ui.geometry import Box
from app.ui.theme import Colour, faded, rgb


class _Clay(NamedTuple):
    mark: str
    body: Colour
    spots: Colour = inks.IVORY


_CLAYS: dict[Cents, _Clay] = {
    1: _Clay(".01", rgb(0xB0693A)),
    5: _Clay(".05", rgb(0x8A9099)),
    25: _Clay(".25", rgb(0x5FB4C9)),
    50: _Clay(".50", rgb(0xE77FA8)),
    WHOLE: _Clay("1", rgb(0xECE7DA), rgb(0x2A62C4)),
    5 * WHOLE: _Clay("5", rgb(0xD01F35)),
    10 * WHOLE: _Clay("10", rgb(0x1F62D0)),
    25 * WHOLE: _Clay("25", rgb(0x1AA053)),
    100 * WHOLE: _Clay("100", rgb(0x24262E)),
    500 * WHOLE: _Clay("500", rgb(0x7A3CC0)),
    1_000 * WHOLE: _Clay("1K", rgb(0xF2B91E), inks.SOOT),
    5_000 * WHOLE: _Clay("5K", rgb(0xE8681C)),
    25_000 * WHOLE: _Clay("25K", rgb(0x0FA3A0), inks.PALE_GOLD),
    100_000 * WHOLE: _Clay("100K", rgb(0x7D1636), inks.GOLD),
    1_000_000 * WHOLE: _Clay("1M", rgb(0x14204E), inks.GOLD),
}
DENOMINATIONS = tuple(_CLAYS)
BETTING_CHIPS = tuple(value for value in DENOMINATIONS if WHOLE <= value <= 500 * WHOLE)

CHIP = Box.around(0, 0, 56, 56)
STACK = Box(-40, -72, 80, 94)
BET_CIRCLE = Box.around(0, 0, 76, 58)
SIDE_BET_CIRCLE = Box.around(0, 0, 54, 42)

_RADIUS, _SLANT, _THICKNESS = 26, 0.72, 4.6
_SPOTS, _SPOT_WIDTH = 6, 0.056
_COLUMN_HEIGHT = 8
# In turns, so that the spots of a stack do not line up.
_TWISTS = 0, 0.075
# Where the columns of a stack stand when there are one, two or three, the front one first.
_FEET = ([(0, 0)], [(-13, 2), (14, -15)], [(0, 2), (14, -15), (-14, -15)])


def chips_for(amount: Cents) -> Iterator[Cents]:
    """The chips that make up an amount, largest first."""
    for value in reversed(DENOMINATIONS):
        count, amount = divmod(max(amount, 0), value)
        yield from repeat(value, count)


class Chip(Picture, frozen=True):
    """Seen from above."""

    value: Cents

    box = Box(-32, -31, 64, 66)

    def draw(self, pen: Pen) -> None:
        radius = CHIP.width / 2
        pen.shadow(ellipse(0, 2.4, radius, radius), faded(inks.BLACK, 0.6), 6)
        pen.dot(0, 1.6, radius, darker(_CLAYS[self.value].body, 0.45))
        pen.place(_face(_CLAYS[self.value], 0), scale=radius / _RADIUS)


class _LyingChip(Picture, frozen=True):
    """Seen at a slant, with (0, 0) under its middle."""

    clay: _Clay
    twist: float

    box = Box(-27, -25, 54, 45)

    def draw(self, pen: Pen) -> None:
        clay = self.clay
        _draw_edge(pen, 0, 0.5, clay.body)
        for spot in range(_SPOTS):
            start = (spot / _SPOTS + self.twist + _SPOT_WIDTH / 2) % 1
            if (low := max(start - _SPOT_WIDTH, 0)) < (high := min(start, 0.5)):
                _draw_edge(pen, low, high, clay.spots)
        foot = [(x, y * _SLANT) for x, y in arc(0, 0, _RADIUS - 0.2, 0, 0.5)]
        pen.stroke(foot, faded(inks.BLACK, 0.6), 0.8)
        pen.place(_face(clay, self.twist), 0, -_THICKNESS, stretch=(1, _SLANT))


class _StackShadow(Picture, frozen=True):
    box = Box(-32, -23, 66, 50)
    finest = 1

    def draw(self, pen: Pen) -> None:
        pen.shadow(ellipse(1, 2, _RADIUS + 1, _RADIUS * _SLANT + 1), faded(inks.BLACK, 0.6), 7)


class ChipStack(Struct, frozen=True):
    """The chips for an amount, or the largest of them if three columns cannot hold them all."""

    amount: Cents

    @property
    def bounds(self) -> Box:
        places = [(x, y) for x, y, _ in self._places()] or [(0, 0)]
        xs, ys = zip(*places, strict=True)
        left, top = min(xs) - _RADIUS, min(ys) - _THICKNESS - _RADIUS * _SLANT
        return Box(left, top, max(xs) + _RADIUS - left, max(ys) + _RADIUS * _SLANT - top)

    def paint(self, brush: Brush) -> None:
        for at, (x, y, value) in enumerate(self._places()):
            if (x, y) in _FEET[0] + _FEET[1] + _FEET[2]:
                brush.picture(_StackShadow(), x, y)
            brush.picture(_LyingChip(_CLAYS[value], _TWISTS[at % len(_TWISTS)]), x, y)

    def _places(self) -> list[tuple[float, float, Cents]]:
        """From the back to the front, and from the bottom up. The largest chip shows on top."""
        chips = list(islice(chips_for(self.amount), len(_FEET) * _COLUMN_HEIGHT))
        columns = [chips[at : at + _COLUMN_HEIGHT] for at in range(0, len(chips), _COLUMN_HEIGHT)]
        standing = zip(_FEET[len(columns) - 1], columns, strict=False)
        return [
            (x, y - height * _THICKNESS, value)
            for (x, y), column in reversed(list(standing))
            for height, value in enumerate(reversed(column))
        ]


class PlayerPile(Struct, frozen=True):
    """One column of unmarked chips in a player's colour."""

    colour: Colour
    chips: int

    def paint(self, brush: Brush) -> None:
        brush.picture(_StackShadow())
        for height in range(self.chips):
            chip = _LyingChip(_Clay("", self.colour), _TWISTS[height % len(_TWISTS)])
            brush.picture(chip, 0, -height * _THICKNESS)


def stack_pictures() -> list[Picture]:
    """What the stacks of everyday bets and wins are made of."""
    clays = [_CLAYS[value] for value in (50, *BETTING_CHIPS)]
    return [_StackShadow(), *(_LyingChip(clay, twist) for clay in clays for twist in _TWISTS)]


class _Circle(Picture, frozen=True):
    lit: bool

    box = BET_CIRCLE.inset(-5)

    def draw(self, pen: Pen) -> None:
        across, down = BET_CIRCLE.width / 2 - 1, BET_CIRCLE.height / 2 - 1
        ink = inks.GOLD if self.lit else faded(inks.IVORY, 0.62)
        if self.lit:
            glow = [(0.76, faded(ink, 0)), (0.87, faded(ink, 0.4)), (1, faded(ink, 0))]
            pen.halo(0, 0, across + 5.5, down + 5, glow)
        pen.fill(ellipse(0, 0, across, down, 64), faded(inks.BLACK, 0.2))
        pen.stroke(ellipse(0, 0, across, down, 64), ink, 2.4 if self.lit else 1.7, closed=True)
        for x, y in ellipse(0, 0, across - 4.4, down - 4.2, 40):
            pen.dot(x, y, 0.65, ink)


class BetCircle(Struct, frozen=True):
    lit: bool = False
    label: str = ""

    def paint(self, brush: Brush) -> None:
        brush.picture(_Circle(self.lit))
        if self.label:
            brush.text(BET_CIRCLE.inset(6), self.label, theme.LARGE, theme.TEXT, bold=True)


class SideBetCircle(Struct, frozen=True):
    label: str
    lit: bool = False

    def paint(self, brush: Brush) -> None:
        brush.picture(_Circle(self.lit), scale=SIDE_BET_CIRCLE.width / BET_CIRCLE.width)
        brush.text(SIDE_BET_CIRCLE, self.label, theme.SMALL, theme.TEXT, bold=True)


@cache
def _face(clay: _Clay, twist: float) -> Pen:
    pen, (mark, body, spots) = Pen(), clay
    pen.fill(ellipse(0, 0, _RADIUS, _RADIUS, 48), Gradient(lighter(body, 0.14), darker(body, 0.08)))
    for spot in range(_SPOTS):
        middle = spot / _SPOTS + twist
        ends = middle - _SPOT_WIDTH / 2, middle + _SPOT_WIDTH / 2
        pen.stroke(arc(0, 0, _RADIUS - 3, *ends), spots, 5.8)
        between = tau * (middle + 0.5 / _SPOTS)
        pen.dot(22.6 * cos(between), 22.6 * sin(between), 1.1, spots)
    pen.stroke(ellipse(0, 0, 25.6, 25.6, 48), faded(inks.WHITE, 0.3), 0.8, closed=True)
    inlay = Gradient(inks.WHITE, lighter(body, 0.72))
    pen.dot(0, 0, 18, darker(body, 0.35))
    pen.shape(ellipse(0, 0, 16.4, 16.4, 40), inlay, inks.GOLD, 1.2)
    if mark:
        ink = darker(spots if clay == _CLAYS[WHOLE] else body, 0.4)
        pen.text(mark, 0, 0, (23, 20, 17, 15)[len(mark) - 1], ink, 27)
    return pen


def _draw_edge(pen: Pen, start: float, end: float, colour: Colour) -> None:
    """A piece of a lying chip's side, between two angles in turns. It is lit from the left."""
    angles = [tau * (start + (end - start) * step / 12) for step in range(13)]
    lanes = []
    for angle in angles:
        x, y = _RADIUS * cos(angle), _RADIUS * _SLANT * sin(angle)
        shade = darker(colour, 0.12 + 0.36 * (1 - sin(min(angle * 0.85, pi))))
        lanes.append(([(x, y - _THICKNESS), (x, y)], shade))
    pen.blend(lanes)
