"""The aces. By custom, the ace of spades is the ornate one."""

from app.ui.art import inks
from app.ui.art.suits import OUTLINES, pip
from app.ui.drawing.paths import ellipse, path, star, symmetric
from app.ui.drawing.pen import Gradient, Pen, darker, lighter
from app.ui.drawing.shapes import placed
from app.ui.theme import Colour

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
