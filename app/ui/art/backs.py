"""The patterns on the back of a card."""

from functools import cache
from math import cos, sin, tau

from app.ui.art import inks
from app.ui.art.paper import CARD, rounded
from app.ui.art.suits import pip
from app.ui.art.themes import BackDesign, back_named
from app.ui.drawing.paths import ellipse, path, star
from app.ui.drawing.pen import Gradient, Pen, darker, lighter, mixed
from app.ui.drawing.shapes import Outline
from app.ui.geometry import Box
from app.ui.theme import faded

_TILE = 10
_FIELD = Box.around(0, 0, 8 * _TILE, 12 * _TILE)


def draw_back(pen: Pen, name: str) -> None:
    design = back_named(name)
    ground = design.ground
    pen.fill(rounded(CARD.inset(4.5), 4), Gradient(lighter(ground, 0.03), darker(ground, 0.12)))
    row = Pen()
    for column in range(8):
        row.place(_tile(design), _FIELD.x + (column + 0.5) * _TILE)
    half = Pen()
    for at in range(6):
        half.place(row, 0, -(at + 0.5) * _TILE)
    half.shape(star(0, -37, 11, 3.6, 4), inks.GILT, darker(ground, 0.35), 1)
    for side in (-1, 1):
        half.place(_corner(design), side * _FIELD.right, _FIELD.y, stretch=(-side, 1))
    pen.place_both_ways(half)
    pen.stroke(rounded(_FIELD.inset(-0.4), 0.6), inks.GOLD, 1.2, closed=True)
    pen.stroke(rounded(_FIELD.inset(-2.8), 2), faded(design.thread, 0.55), 0.5, closed=True)
    pen.shape(ellipse(0, 0, 27, 27, 64), darker(ground, 0.3), inks.GOLD, 1.2)
    for turn in range(3):
        pen.stroke(_rosette(turn / 3), faded(design.thread, 0.75), 0.45, closed=True)
    pen.shape(ellipse(0, 0, 16, 16, 48), darker(ground, 0.45), inks.GILT, 1.4)
    pen.place(pip(design.emblem, inks.GILT), 0, 0, 20)


@cache
def _tile(design: BackDesign) -> Pen:
    pen, thread, edge = Pen(), mixed(design.ground, design.thread, 0.62), _TILE / 2
    if design.pattern == "lattice":
        diamond = star(0, 0, edge, edge, 2)
        pen.shape(diamond, darker(design.ground, 0.24), thread, 0.6)
        pen.fill(star(0, 0, 2.7, 0.9, 4), design.thread)
    elif design.pattern == "rings":
        pen.stroke(ellipse(0, 0, edge, edge, 20), thread, 0.55, closed=True)
        pen.shape(path("M0 -5 Q0 0 5 0 Q0 0 0 5 Q0 0 -5 0 Q0 0 0 -5", 4), thread, thread, 0.4)
        pen.dot(0, 0, 0.9, design.ground)
    else:
        for reach in (5, 3.2, 1.4):
            arch = path(f"M{-reach} 5 Q{-reach} {5 - 1.3 * reach} 0 {5 - 2 * reach}", 4)
            pen.stroke(arch + [(-x, y) for x, y in arch[-2::-1]], thread, 0.55)
    return pen


def _corner(design: BackDesign) -> Pen:
    pen = Pen()
    pen.shape(path("M0 0 L15 0 Q15 15 0 15"), darker(design.ground, 0.3), inks.GOLD, 0.9)
    pen.place(pip(design.emblem, inks.GOLD), 6.2, 6.2, 7.5, -45)
    return pen


def _rosette(phase: float) -> Outline:
    """A ring that waves in and out, like the engraving on a banknote."""
    angles = [tau * step / 120 for step in range(120)]
    reaches = [21.4 + 4 * sin(10 * angle + tau * phase) for angle in angles]
    return [(r * cos(angle), r * sin(angle)) for r, angle in zip(reaches, angles, strict=True)]
