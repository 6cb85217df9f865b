"""A badge: a medal on a ribbon, with an emblem on a field of enamel. It is centred on (0, 0)."""

from collections.abc import Callable
from math import cos, sin, tau
from typing import Any, Self

from msgspec import Struct

from app.games.cards import Card
from app.ui.art import inks
from app.ui.art.awards import Cup, draw_star
from app.ui.art.suits import ink_of, pip
from app.ui.drawing import shapes
from app.ui.drawing.brush import Brush, Picture
from app.ui.drawing.paths import ellipse, mirrored, path, star, symmetric
from app.ui.drawing.pen import Gradient, Pen, darker, lighter
from app.ui.geometry import Box
from app.ui.theme import Colour, faded, rgb
from app.views.badges import Badge, Family, Symbol

BADGE = Box(-50, -50, 100, 112)

_ENAMELS: dict[Family, Colour] = {
    "luck": rgb(0xA81830),
    "play": rgb(0x12744A),
    "contest": rgb(0x1F4FA8),
    "study": rgb(0x65329A),
}
_RIM_POINTS: dict[Family, tuple[int, float]] = {
    "luck": (16, 6), "play": (30, 2.5), "contest": (10, 6.5), "study": (20, 3.5),
}  # fmt: skip
"""How many points the rim has, and how deep they are cut: a family is not told by colour alone."""
_EDGE = rgb(0x6B480E)
_PAPER = Gradient(inks.IVORY, inks.CREAM)


class BadgePicture(Picture, frozen=True):
    box = BADGE

    family: Family
    emblem: Symbol | tuple[Card, ...]
    is_earned: bool = True
    """One that is not is an empty setting, with its emblem in shadow."""

    def draw(self, pen: Pen) -> None:
        enamel, (points, depth) = _ENAMELS[self.family], _RIM_POINTS[self.family]
        rim = star(0, 0, 47, 47 - depth, points)
        if not self.is_earned:
            pen.dot(0, 0, 36, rgb(0x2A251F))
            _draw_emblem(pen, self.emblem)
            pen.shape(rim, rgb(0x15120E, 0.8), rgb(0x7D7462), 1.2)
            return
        tail = path("M8 20 L30 14 42 54 29 50 21 60")
        for side in (tail, mirrored(tail)):
            pen.shape(side, Gradient(darker(enamel, 0.5), lighter(enamel, 0.1)), inks.OLD_GOLD, 1)
        pen.shadow(ellipse(0, 2, 43, 43), faded(inks.BLACK, 0.5), 7)
        pen.shape(rim, inks.GILT, _EDGE, 0.9)
        pen.dot(0, 0, 39, Gradient(inks.OLD_GOLD, inks.PALE_GOLD))
        pen.halo(
            0, 0, 36, 36, [(0, lighter(enamel, 0.3)), (0.6, enamel), (1, darker(enamel, 0.45))]
        )
        for ray in range(16):
            edges = [(ray + side) * tau / 16 for side in (-0.2, 0.2)]
            pen.fill(
                [(0, 0), *((35 * cos(at), 35 * sin(at)) for at in edges)], faded(inks.WHITE, 0.07)
            )
        pen.stroke(ellipse(0, 0, 36, 36), _EDGE, 1, closed=True)
        _draw_emblem(pen, self.emblem)


def _draw_emblem(pen: Pen, emblem: Symbol | tuple[Card, ...]) -> None:
    if isinstance(emblem, str):
        _SYMBOLS[emblem](pen)
        return
    spread, turn = {2: (19, 20), 3: (15, 15)}.get(len(emblem), (9.5, 11))
    for at, card in enumerate(emblem):
        offset = at - (len(emblem) - 1) / 2
        scale = 1.1 - 0.07 * len(emblem)
        pen.place(_small_card(card), offset * spread, abs(offset) ** 2 * 1.2, scale, offset * turn)


def _small_card(card: Card) -> Pen:
    """Its rank and suit are large and at the left, where a fan leaves them showing."""
    pen, ink = Pen(), ink_of(card[1], four_colours=False)
    outline = shapes.rounded(Box(-15, -22, 30, 44), 4)
    pen.shadow(outline, faded(inks.BLACK, 0.45), 3)
    pen.shape(outline, _PAPER, inks.OLD_GOLD, 0.7)
    pen.text(card[0].replace("T", "10"), -7.5, -11, 18, ink, 13)
    pen.place(pip(card[1], ink), -7.5, 4, 10)
    pen.place(pip(card[1], ink), 6, 12, 13)
    return pen


def _dice(pen: Pen) -> None:
    die = Pen()
    outline = shapes.rounded(Box(-14, -14, 28, 28), 5)
    die.shadow(outline, faded(inks.BLACK, 0.45), 3)
    die.shape(outline, _PAPER, inks.OLD_GOLD, 0.7)
    for x in (-6.5, 6.5):
        for y in (-8, 0, 8):
            die.dot(x, y, 2.8, inks.SOOT)
    pen.place(die, -11, -7, 1, -14)
    pen.place(die, 11, 8, 1, 12)


def _flame(pen: Pen) -> None:
    flame = Pen()
    outline = path(
        "M2 -30 C4 -16 20 -10 20 7 C20 19 11 27 0 27 C-11 27 -20 19 -20 7"
        " C-20 -1 -16 -7 -12 -12 C-11 -7 -9 -4 -7 -3 C-9 -14 -5 -23 2 -30",
        8,
    )
    flame.shape(outline, inks.GILT, _EDGE, 0.8)
    pen.place(flame)
    pen.fill(shapes.placed(outline, 0, 12, 0.5), Gradient(inks.IVORY, rgb(0xF2762A)))


def _cup(pen: Pen) -> None:
    cup = Pen()
    Cup().draw(cup)
    pen.place(cup, 0, 26, 0.78)


def _flag(pen: Pen) -> None:
    pen.dot(-4, 22, 18, inks.GILT, 5)
    pen.dot(-8, 22, 6, inks.SOOT, 2)
    pen.stroke([(-8, 22), (-8, -27)], inks.IVORY, 3)
    pen.shape(path("M-6.5 -26 Q8 -24 24 -13 Q8 -10 -6.5 -1"), inks.GILT, _EDGE, 0.8)


def _three_stars(pen: Pen) -> None:
    for x, y, radius in ((-18, 9, 13), (18, 9, 13), (0, -7, 19)):
        draw_star(pen, x, y, radius)


def _five_stars(pen: Pen) -> None:
    places = [(-22, -9), (-12, 15), (0, -15), (12, 13), (22, -11)]
    pen.stroke(places, faded(inks.IVORY, 0.8), 1.2)
    for x, y in places:
        draw_star(pen, x, y, 10)


def _book(pen: Pen) -> None:
    pen.shape(symmetric("M0 -10 L27 -13 27 19 5 20 0 22"), inks.GILT, _EDGE, 0.8)
    leaf = path("M0 -13 Q10 -21 24 -17 L24 15 Q10 11 0 19")
    for side in (leaf, mirrored(leaf)):
        pen.shape(side, _PAPER, inks.OLD_GOLD, 0.7)
    pen.place(pip("S", inks.SOOT), -12, -1, 15)
    pen.place(pip("H", inks.RED), 12, -1, 15)


def _cap(pen: Pen) -> None:
    pen.shape(symmetric("M0 -4 L17 -4 17 13 Q10 20 0 20"), inks.GILT, _EDGE, 0.8)
    pen.shape(symmetric("M0 -21 L30 -8 0 6"), _PAPER, _EDGE, 0.8)
    pen.stroke([(0, -8), (22, -3), (22, 10)], inks.OLD_GOLD, 1.8)
    pen.shape(path("M22 8 L25 19 19 19"), inks.GILT, _EDGE, 0.5)
    pen.dot(0, -8, 2.4, inks.OLD_GOLD)


def _laurel(pen: Pen) -> None:
    leaf, branch = Pen(), Pen()
    leaf.shape(symmetric("M0 -11 Q6 -5 0 0"), inks.GILT, _EDGE, 0.4)
    for step in range(6):
        degrees = 78 - 23 * step
        x, y = 24 * cos(degrees * tau / 360), 24 * sin(degrees * tau / 360)
        for lean in (-28, 32):
            branch.place(leaf, x, y, 1, degrees + lean)
    pen.place(branch)
    pen.place(branch, stretch=(-1, 1))
    pen.stroke([(-10, -1), (-3, 7), (11, -11)], inks.IVORY, 5)


def _watch(pen: Pen) -> None:
    pen.shape(symmetric("M0 -29 L6 -29 6 -24 2.5 -24 2.5 -18 0 -18"), inks.GILT, _EDGE, 0.6)
    pen.shape(ellipse(0, 4, 23, 23), inks.GILT, _EDGE, 0.8)
    pen.dot(0, 4, 19, _PAPER)
    pen.fill(shapes.arc(0, 4, 16, -0.25, 0.25), faded(inks.RED, 0.3))
    for hour in range(12):
        pen.dot(16 * cos(hour * tau / 12), 4 + 16 * sin(hour * tau / 12), 1, inks.SOOT)
    pen.stroke([(0, 0), (0, 19)], inks.RED, 2)
    pen.dot(0, 4, 2.4, inks.SOOT)


_SYMBOLS: dict[Symbol, Callable[[Pen], None]] = {
    "die": _dice,
    "flame": _flame,
    "cup": _cup,
    "flag": _flag,
    "star": _three_stars,
    "stars": _five_stars,
    "book": _book,
    "cap": _cap,
    "laurel": _laurel,
    "watch": _watch,
}


class PlacedBadge(Struct, frozen=True):
    """A badge, as large as fits in a box."""

    box: Box
    picture: BadgePicture

    @classmethod
    def of(cls, badge: Badge[Any], box: Box, is_earned: bool = True) -> Self:
        return cls(box, BadgePicture(badge.family, badge.emblem, is_earned))

    def paint(self, brush: Brush) -> None:
        scale = min(self.box.width / BADGE.width, self.box.height / BADGE.height)
        x, y = self.box.centre
        brush.picture(self.picture, x, y - BADGE.centre[1] * scale, scale)
