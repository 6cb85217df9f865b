"""The heads of the court figures, each around the middle of its face."""

from typing import NamedTuple

from app.ui.art import inks
from app.ui.drawing.paths import ellipse, mirrored, path, star, symmetric
from app.ui.drawing.pen import Gradient, Ink, Pen, darker, lighter, mixed
from app.ui.drawing.shapes import Outline, placed
from app.ui.theme import Colour, faded, rgb

LINE, LINE_WIDTH = rgb(0x2A1C26), 0.6
_LIPS = rgb(0xC42A3C)


class Looks(NamedTuple):
    skin: Colour
    hair: Colour
    robe: Colour
    lining: Colour
    gaze: float
    """-1 looks to our left, and 1 to our right."""


def outlined(pen: Pen, outline: Outline, ink: Ink) -> None:
    pen.shape(outline, ink, LINE, LINE_WIDTH)


def bead(pen: Pen, x: float, y: float, radius: float, ink: Ink) -> None:
    pen.dot(x, y, radius + 0.4, LINE)
    pen.dot(x, y, radius, ink)


def draw_king(pen: Pen, looks: Looks) -> None:
    hair, strand = _shaded(looks.hair), darker(looks.hair, 0.4)
    outlined(pen, symmetric("M0 -13 L11 -13 C16 -6 14 2 17 9 L10 15 0 15"), hair)
    for side in (-1, 1):
        for x, y in ((14, 4.0), (15.5, 10)):
            bead(pen, side * x, y, 3.2, hair)
            curl = ellipse(x, y, 1.5, 1.5, 12)[:10]
            pen.stroke(curl if side > 0 else mirrored(curl), strand, 0.5)
    _draw_face(pen, looks, brow=1.4)
    beard = "M0 7 Q7 7 10 0 C12.5 9 10 15 7 18 Q6 21 3.5 21.5 Q2 24 0 25"
    outlined(pen, symmetric(beard), hair)
    for wave in ("M8.6 9 Q8 14 5.5 17", "M5 13 Q4.6 17 2.8 20", "M1.6 14 Q1.8 18 .6 22"):
        _stroke_both_sides(pen, path(wave), strand, 0.45)
    outlined(pen, placed(path("M-3 8.3 Q0 13 3 8.3"), looks.gaze, 0, 1), _LIPS)
    moustache = symmetric("M0 5.6 C3 4 5 8 9.6 4.6 C9 10.4 3 10 0 7.8")
    outlined(pen, placed(moustache, looks.gaze, 0, 1), lighter(looks.hair, 0.2))
    outlined(pen, symmetric("M0 -22 Q10 -22 12 -12 L0 -12"), _shaded(looks.robe))
    points = "M0 -23 Q1.5 -17 4 -15.5 Q7 -17 8 -22 Q9 -17 11 -16 Q14 -17 15.5 -21 L12 -10 0 -10"
    outlined(pen, symmetric(points, 3), inks.GILT)
    for x, y in ((0, -23), (8, -22), (-8, -22), (15.5, -21), (-15.5, -21)):
        bead(pen, x, y, 1.3, inks.IVORY)
    outlined(pen, symmetric("M0 -13.6 Q7 -13.6 12.8 -12 L12 -7.6 Q7 -9.2 0 -9.2"), inks.GILT)
    for x, y, gem in ((0, -11.4, looks.robe), (7, -10.9, looks.lining), (-7, -10.9, looks.lining)):
        pen.fill(star(x, y, 1.9, 2.3, 2), gem)


def draw_queen(pen: Pen, looks: Looks) -> None:
    hair, strand = _shaded(looks.hair), darker(looks.hair, 0.4)
    tresses = "M0 -16 C12 -16 15 -8 14.5 0 C14 6 19 9 18 15 C17.5 20 13 23 9 21 L0 18"
    outlined(pen, symmetric(tresses), hair)
    for wave in ("M12.3 0 C11.5 8 17 11 14.8 18", "M9.8 8 C9.5 12 13.5 14 11.6 19.5"):
        _stroke_both_sides(pen, path(wave), strand, 0.5)
    neck = symmetric("M0 8 L4 8 Q3.6 16 9 19 Q7 26 0 27")
    outlined(pen, neck, Gradient(darker(looks.skin, 0.16), looks.skin))
    for x, y in path("M-5.4 17 Q0 25 5.4 17", 6):
        pen.dot(x, y, 1.15, inks.OLD_GOLD)
        pen.dot(x, y, 0.85, inks.WHITE)
    bead(pen, 0, 23.6, 1.3, looks.lining)
    _draw_face(pen, looks, brow=0.6, lashes=True)
    lips = symmetric("M0 7.7 Q1.2 6.7 3.3 8 Q2 10.6 0 10.5", 4)
    pen.fill([(x + looks.gaze, y) for x, y in lips], _LIPS)
    pen.stroke([(x + looks.gaze, y) for x, y in path("M-3.5 7.8 Q0 9.5 3.5 7.8")], LINE, 0.4)
    parting = "M0 -15 C9 -15 13 -9 11.6 2 C9.5 -5 3.5 -6 0 -10.5"
    outlined(pen, symmetric(parting), hair)
    _stroke_both_sides(pen, path("M2 -11.5 C5 -8.5 9 -8.5 10.8 -4"), strand, 0.45)
    for side in (-1, 1):
        bead(pen, side * 10.4, 6.4, 1.2, inks.GOLD)
    tiara = "M0 -23.5 Q2 -19 4 -17.5 L7 -21 Q7.6 -17.5 9 -16 L13 -18 10.6 -10.6 Q6 -13.4 0 -13.4"
    outlined(pen, symmetric(tiara, 3), inks.GILT)
    for x, y in ((0, -23.2), (7, -21), (-7, -21), (13, -18), (-13, -18)):
        bead(pen, x, y, 1.1, inks.IVORY)
    pen.fill(star(0, -17, 2.6, 1.9, 2), looks.robe)


def draw_jack(pen: Pen, looks: Looks) -> None:
    hair, strand = _shaded(looks.hair), darker(looks.hair, 0.4)
    bob = "M0 -13 L11 -12 C15 -5 13 2 16 6 C18 11 12 14 8 12 L0 12"
    outlined(pen, symmetric(bob), hair)
    _stroke_both_sides(pen, path("M11.6 -3 C11.5 4 15.5 7 13.6 9.6 Q12 11 11 9"), strand, 0.5)
    for x, y in ((-11, 15), (11, 15), (-7, 16.8), (7, 16.8), (-2.4, 17.6), (2.4, 17.6)):
        outlined(pen, ellipse(x, y, 2.7, 4), Gradient(inks.CREAM, inks.WHITE))
    _draw_face(pen, looks, brow=0.9)
    smile = path("M-3.6 7.8 Q.4 9 4 7 Q3 10.8 0 10.6 Q-2.4 10.4 -3.6 7.8", 4)
    pen.shape([(x + looks.gaze, y) for x, y in smile], inks.WHITE, darker(_LIPS, 0.3), 0.65)
    outlined(pen, path("M-11 -12 L11 -12 10.6 -4 Q8 -6 7 -9 Q-1 -5 -7 -8 Q-9 -6 -10.6 -3"), hair)
    plume = "M7 -14 C5 -24 17 -27 24 -22 Q20 -22 21.5 -18.6 Q17.6 -19.6 17.6 -15.6 Q12 -17 7 -14"
    cap = "M-12 -9 C-23 -10 -21 -21 -6 -22.5 C6 -24 16 -19 12.4 -11"
    outlined(pen, path(cap), _shaded(looks.robe))
    for fold in ("M-10 -12 Q-15 -15 -13 -19", "M-3 -13 Q-7 -18 -4 -21"):
        pen.stroke(path(fold), darker(looks.robe, 0.4), 0.5)
    outlined(pen, path(plume), Gradient(inks.WHITE, inks.CREAM))
    pen.stroke(path("M8 -15 Q12 -23 21 -22.6"), inks.OLD_GOLD, 0.5)
    outlined(pen, path("M-12.6 -11.6 Q0 -16 12.6 -13.6 L12 -9.6 Q0 -12 -12 -7.6"), inks.GILT)
    bead(pen, 7.4, -12.8, 2, looks.lining)


def _draw_face(pen: Pen, looks: Looks, brow: float, lashes: bool = False) -> None:
    skin, turn = looks.skin, looks.gaze
    shape = symmetric("M0 -13 C7 -13 10 -9 10 -2 C10 7 5.5 13.6 0 13.6")
    outlined(pen, shape, Gradient(lighter(skin, 0.12), darker(skin, 0.05)))
    blush = mixed(skin, _LIPS, 0.5)
    for side in (-1, 1):
        x = side * 4.4 + turn
        pen.halo(x + side * 1.2, 3.8, 3.3, 2.8, [(0, faded(blush, 0.8)), (1, faded(blush, 0))])
        lid = path(f"M{x - 2.6} -1.4 Q{x} -4.6 {x + 2.6} -1.4")
        pen.fill(lid + path(f"M{x + 2.6} -1.4 Q{x} .9 {x - 2.6} -1.4")[1:-1], inks.WHITE)
        pen.dot(x + 0.6 * turn, -1.6, 1.35, LINE)
        pen.dot(x + 0.6 * turn - 0.45, -2.1, 0.4, inks.WHITE)
        pen.stroke(lid, LINE, 0.7)
        if lashes:
            pen.stroke([(x + side * 2.2, -1.8), (x + side * 3.7, -2.9)], LINE, 0.6)
        arch = path(f"M{x - side * 2.2} -5.2 Q{x + side * 0.6} -6.9 {x + side * 3} -4.9")
        pen.stroke(arch, darker(looks.hair, 0.42), brow)
    nose = [(turn * (1 + x), y) for x, y in path("M.4 -.6 Q1 2 1.9 3.7 Q1 5.2 -1 4.6", 4)]
    pen.stroke(nose, darker(blush, 0.35), 0.55)


def _shaded(colour: Colour) -> Gradient:
    return Gradient(lighter(colour, 0.14), darker(colour, 0.12))


def _stroke_both_sides(pen: Pen, line: Outline, ink: Colour, width: float) -> None:
    pen.stroke(line, ink, width)
    pen.stroke(mirrored(line), ink, width)
