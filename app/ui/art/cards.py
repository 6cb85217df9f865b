"""Playing cards, painted around (0, 0): the blank card, the faces, the aces and the backs."""

from functools import cache
from math import cos, sin, tau

from app.games.cards import Card, rank_name
from app.ui.art import inks
from app.ui.art.courts import draw_court
from app.ui.art.suits import OUTLINES, ink_of, pip
from app.ui.art.themes import DEFAULT_BACK, BackDesign, back_named
from app.ui.drawing.brush import Picture
from app.ui.drawing.paths import ellipse, path, star, symmetric
from app.ui.drawing.pen import Gradient, Pen, darker, lighter, mixed
from app.ui.drawing.shapes import Outline, placed
from app.ui.geometry import Box, Point
from app.ui.theme import Colour, faded, rgb

CARD = Box.around(0, 0, 100, 140)
CARD_AND_SHADOW = Box(-55, -73, 110, 150)


def rounded(box: Box, radius: float) -> Outline:
    """A rounded box, with corners that stay round however much it is enlarged."""
    inner, turn = box.inset(radius), ellipse(0, 0, radius, radius, 32)
    corners = (
        (inner.right, inner.bottom),
        (inner.x, inner.bottom),
        inner[:2],
        (inner.right, inner.y),
    )
    return [
        (x + across, y + down)
        for at, (x, y) in enumerate(corners)
        for across, down in [*turn, turn[0]][8 * at : 8 * at + 9]
    ]


@cache
def blank_card() -> Pen:
    pen = Pen()
    pen.shadow(rounded(CARD._replace(y=CARD.y + 1.8), 8), faded(inks.BLACK, 0.5), 8)
    pen.shape(rounded(CARD, 7), Gradient(inks.IVORY, rgb(0xF7F1E1)), rgb(0xBDB5A0), 0.6)
    return pen


INDEX = Box(-48, -67, 23, 47)
"""Where the rank and the suit are printed, at the top left."""
INDEX_WIDTH, INDEX_HEIGHT = 26, 51
"""How much of a card must show for its rank and suit to be read."""
JUMBO_INDEX = Box(-48, -67, 35, 72)
"""The same on a card for large text."""
MINI_CARD = Box.around(0, 0, 21, 32)

_COLUMN, _END = 14.5, 46


def _sides(*rows: float) -> list[Point]:
    return [(x, _END * row) for row in rows for x in (-_COLUMN, _COLUMN)]


def _middle(*rows: float) -> list[Point]:
    return [(0, _END * row) for row in rows]


PIPS: dict[str, list[Point]] = {
    "2": _middle(-1, 1),
    "3": _middle(-1, 0, 1),
    "4": _sides(-1, 1),
    "5": _sides(-1, 1) + _middle(0),
    "6": _sides(-1, 0, 1),
    "7": _sides(-1, 0, 1) + _middle(-1 / 2),
    "8": _sides(-1, 0, 1) + _middle(-1 / 2, 1 / 2),
    "9": _sides(-1, -1 / 3, 1 / 3, 1) + _middle(0),
    "T": _sides(-1, -1 / 3, 1 / 3, 1) + _middle(-2 / 3, 2 / 3),
}
"""Where the pips of each rank lie. Those below the middle stand on their heads."""


class CardFace(Picture, frozen=True):
    card: Card
    four_colours: bool = False
    jumbo: bool = False
    """For large text: an index half as large again, and one pip in place of the picture."""

    box = CARD_AND_SHADOW

    def draw(self, pen: Pen) -> None:
        rank, suit = self.card[0], self.card[1]
        ink = ink_of(suit, self.four_colours)
        pen.place(blank_card())
        if self.jumbo:
            middle, widest = JUMBO_INDEX.centre[0], JUMBO_INDEX.width - (0 if rank == "T" else 3)
            pen.text(rank_name(self.card), middle, JUMBO_INDEX.y + 22, 48, ink, widest)
            pen.place(pip(suit, ink), middle, JUMBO_INDEX.bottom - 14, 26)
            pen.place(pip(suit, ink), 19, 36, 46)
            return
        if rank in PIPS:
            for x, y in PIPS[rank]:
                size = 27 if rank in "23" else 18 if rank in "9T" else 19.5
                pen.place(pip(suit, ink), x, y, size, 180 if y > 0 else 0)
        elif rank == "A":
            draw_ace(pen, suit, ink)
        else:
            draw_court(pen, rank, suit, ink)
        index, middle = Pen(), INDEX.centre[0]
        index.text(rank_name(self.card), middle, INDEX.y + 14, 31, ink, 22.5 if rank == "T" else 19)
        index.place(pip(suit, ink), middle, INDEX.bottom - 9.3, 17)
        pen.place_both_ways(index)


class CardBack(Picture, frozen=True):
    design: str = DEFAULT_BACK

    box = CARD_AND_SHADOW

    def draw(self, pen: Pen) -> None:
        pen.place(blank_card())
        draw_back(pen, self.design)


class MiniCard(Picture, frozen=True):
    """A card in a list: too small for more than the index."""

    card: Card
    four_colours: bool = False

    box = MINI_CARD.inset(-3)

    def draw(self, pen: Pen) -> None:
        ink = ink_of(self.card[1], self.four_colours)
        pen.shadow(rounded(MINI_CARD._replace(y=MINI_CARD.y + 1), 3), faded(inks.BLACK, 0.5), 3)
        pen.fill(rounded(MINI_CARD, 3), inks.IVORY)
        pen.text(rank_name(self.card), 0, -6.5, 18, ink, 18)
        pen.place(pip(self.card[1], ink), 0, 8, 12)


_LEAF = "M0 0 C1.9 -1.5 1.9 -4.5 0 -7 C-1.9 -4.5 -1.9 -1.5 0 0"


def draw_ace(pen: Pen, suit: str, ink: Colour) -> None:
    if suit == "S":
        _draw_ace_of_spades(pen, ink)
        return
    pen.stroke(ellipse(0, 0, 29.5, 29.5, 64), inks.GOLD, 0.9, closed=True)
    ray = Pen()
    ray.dot(0, -32.3, 0.7, inks.OLD_GOLD)
    for angle in range(0, 360, 10):
        pen.place(ray, angle=angle)
    finial = Pen()
    finial.fill(star(0, -41, 6.5, 2, 4), inks.GOLD)
    pen.place_both_ways(finial)
    shine = Gradient(lighter(ink, 0.08), darker(ink, 0.14)) if suit in "HD" else ink
    pen.place(pip(suit, shine), 0, {"H": 2, "D": 0, "C": -1.5}[suit], 43)


def _draw_ace_of_spades(pen: Pen, ink: Colour) -> None:
    leaf, half = Pen(), Pen()
    leaf.fill(path(_LEAF), Gradient(inks.GOLD, inks.OLD_GOLD))
    pen.place(pip("S", ink), 0, -3, 72)
    blade = OUTLINES["S"][0]
    pen.fill(placed(blade, 0, -3.6, 72), Gradient(lighter(ink, 0.2), ink))
    pen.stroke(placed(blade, 0, -4.6, 61), inks.GILT, 1, closed=True)
    for scroll in (
        "M0 3 C3 -6 12 -10 18 -5 C24 0 20 10 14 9 C9 8 9 1 13.5 .5 C16 .5 17 3.5 14.5 4.5",
        "M0 -5 C1 -14 6 -19 10 -16 C13 -13.5 10.5 -9.5 8 -11 Q6.5 -12.5 8.3 -13.5",
    ):
        half.stroke(path(scroll, 8), inks.GOLD, 1)
    half.place(leaf, 13, -8, 0.8, 65)
    half.place(leaf, 1.5, -17, 0.7, 28)
    branch = path("M2 45 C12 45 22 40 27 31", 6)
    half.stroke(branch, inks.OLD_GOLD, 0.7)
    for at, (x, y) in enumerate(branch[1:]):
        for splay in (-36, 36):
            half.place(leaf, x, y, 0.95 - at * 0.04, 88 - at * 12 + splay)
    pen.place(half)
    pen.place(half, stretch=(-1, 1))
    pen.place(leaf, 0, -19, 1.2)
    pen.shape(symmetric("M0 -13 Q1.5 -7 4.5 -4 Q1.5 -1 0 4"), inks.RED, inks.GOLD, 0.8)
    pen.dot(0, 45, 1.8, inks.RED)
    crown = symmetric("M0 -56 L3 -50 8 -54 6.5 -45 0 -45")
    pen.shape(crown, inks.GILT, inks.OLD_GOLD, 0.5)
    for x, y in ((-8, -54.5), (0, -56.5), (8, -54.5)):
        pen.dot(x, y, 1.2, inks.RED)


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
