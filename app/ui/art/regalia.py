"""What the court figures hold. Each is upright, and gripped at (0, 0)."""

from app.ui.art import inks
from app.ui.art.heads import LINE, Looks, bead, outlined
from app.ui.drawing.paths import ellipse, path, star, symmetric
from app.ui.drawing.pen import Gradient, Pen, darker, lighter
from app.ui.theme import rgb

_STEEL = Gradient(rgb(0xFFFFFF), rgb(0x93A3BA), sideways=True)
_WOOD = rgb(0x8A5526)
_LEAF = rgb(0x2E8B4F)


def sword(pen: Pen, looks: Looks) -> None:
    outlined(pen, symmetric("M0 -48 L2.9 -42 2.6 -6 0 -6"), _STEEL)
    pen.stroke([(0, -43), (0, -8)], rgb(0x6C7C96), 0.5)
    _draw_staff(pen, -6)
    outlined(pen, symmetric("M0 -8.6 Q4 -7 7.6 -9.6 Q8 -4.6 0 -4.8"), inks.GILT)
    bead(pen, 0, -6.8, 1.2, looks.robe)


def axe(pen: Pen, looks: Looks) -> None:
    _draw_staff(pen, -44)
    blade = "M1 -38 Q5 -38 7 -43 C11.5 -38 11.5 -30 7 -25 Q5 -31 1 -31"
    outlined(pen, path(blade), _STEEL)
    outlined(pen, path("M-1 -37 L-6.5 -34.5 -1 -32"), _STEEL)
    outlined(pen, symmetric("M0 -49 L2 -43 0 -40"), _STEEL)
    bead(pen, 0, -34.5, 1.6, looks.robe)


def sceptre(pen: Pen, looks: Looks) -> None:
    _draw_staff(pen, -32)
    outlined(pen, star(0, -43.5, 5, 1.7, 4), inks.GILT)
    bead(pen, 0, -34.5, 4.8, Gradient(lighter(looks.lining, 0.35), looks.lining))
    pen.stroke(path("M-4.8 -35 Q0 -32.4 4.8 -35"), inks.GOLD, 1.3)
    for y in (-28, -18):
        outlined(pen, ellipse(0, y, 2.7, 1.3), inks.GILT)


def spear(pen: Pen, looks: Looks) -> None:
    outlined(pen, symmetric("M0 -34 L1.1 -34 1.1 6 0 6"), _WOOD)
    outlined(pen, path("M1 -31 Q6 -32 10 -29 L6.6 -25.6 10 -21 Q6 -24 1 -22.6"), looks.robe)
    outlined(pen, symmetric("M0 -49 Q1.5 -43 3.8 -39 Q2.6 -35 0 -33"), _STEEL)
    bead(pen, 0, -33, 1.5, inks.GOLD)


def rose(pen: Pen, looks: Looks) -> None:
    _draw_stem(pen)
    petal = Pen()
    shade = Gradient(lighter(inks.RED, 0.25), darker(inks.RED, 0.1))
    outlined(petal, symmetric("M0 -7.2 C3 -9.4 7 -5.6 0 0"), shade)
    for scale, twist in ((1, 0), (0.62, 36)):
        for angle in range(0, 360, 72):
            pen.place(petal, 0, -33, scale, angle + twist)
    bead(pen, 0, -33, 1.5, inks.GOLD)


def tulip(pen: Pen, looks: Looks) -> None:
    _draw_stem(pen)
    outlined(pen, symmetric("M0 -43 Q5 -38 0 -28"), inks.GILT)
    cup = symmetric("M0 -32 Q2 -39 6.4 -41.5 C5 -36 8 -28 0 -26.5")
    outlined(pen, cup, Gradient(lighter(looks.lining, 0.35), looks.lining))


def _draw_staff(pen: Pen, top: float) -> None:
    outlined(pen, symmetric(f"M0 {top} L1.2 {top} 1.2 5 0 5"), inks.GOLD)
    bead(pen, 0, 5.5, 1.7, inks.GOLD)


def _draw_stem(pen: Pen) -> None:
    stem = path("M0 6 C-1 -6 2 -16 0 -28")
    pen.stroke(stem, LINE, 1.8)
    pen.stroke(stem, _LEAF, 1)
    outlined(pen, path("M.5 -11 Q1.5 -19 8 -20 Q8 -12 .5 -11"), _LEAF)
    outlined(pen, path("M.5 -16 Q-.5 -23 -6 -24 Q-6 -17 .5 -16"), _LEAF)
