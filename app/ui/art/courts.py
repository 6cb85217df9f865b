"""The kings, queens and jacks: their heads, what they hold, and their robes.

Half of each figure is drawn, and then shown both ways up.
"""

from collections.abc import Callable

from msgspec import Struct

from app.ui.art import inks
from app.ui.art.suits import pip
from app.ui.drawing.paths import ellipse, mirrored, path, star, symmetric
from app.ui.drawing.pen import Gradient, Ink, Pen, darker, lighter, mixed
from app.ui.drawing.shapes import Outline, placed
from app.ui.theme import Colour, faded, rgb

LINE, LINE_WIDTH = rgb(0x2A1C26), 0.6
_LIPS = rgb(0xC42A3C)


class Looks(Struct, frozen=True):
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


Part = Callable[[Pen, Looks], None]

_FAIR, _OLIVE, _BROWN = rgb(0xFBDDC0), rgb(0xEDBF93), rgb(0xC68A5C)
_SILVER, _BLOND, _AUBURN = rgb(0xDDE0E8), rgb(0xF0BE4E), rgb(0xBC5A26)
_CHESTNUT, _RAVEN = rgb(0x7C4724), rgb(0x40323A)
_TEAL = rgb(0x0F7A72)

# Each figure's skin, hair, gaze, and what it holds.
_FIGURES: dict[str, tuple[Colour, Colour, float, Part]] = {
    "KS": (_FAIR, _SILVER, 1, sword),
    "KH": (_FAIR, _BLOND, -1, sword),
    "KD": (_OLIVE, _AUBURN, 1, axe),
    "KC": (_BROWN, _SILVER, -1, sceptre),
    "QS": (_FAIR, _RAVEN, -1, sceptre),
    "QH": (_FAIR, _BLOND, 1, rose),
    "QD": (_BROWN, _RAVEN, 1, tulip),
    "QC": (_OLIVE, _AUBURN, -1, rose),
    "JS": (_OLIVE, _CHESTNUT, 1, spear),
    "JH": (_BROWN, _RAVEN, -1, axe),
    "JD": (_FAIR, _BLOND, -1, sword),
    "JC": (_FAIR, _AUBURN, 1, spear),
}
# The frame steps aside for the two indices.
_HALF_FRAME = path(
    "M-43 0 L-43 -14 Q-43 -17 -40 -17 L-27 -17 Q-23.5 -17 -23.5 -20.5 L-23.5 -61"
    " Q-23.5 -64.5 -20 -64.5 L39.5 -64.5 Q43 -64.5 43 -61",
    3,
)
_FRAME = _HALF_FRAME + [(-x, -y) for x, y in _HALF_FRAME]
_NECK = -23


def draw_court(pen: Pen, rank: str, suit: str, ink: Colour) -> None:
    """Draw a king, queen or jack, robed in its suit's colour so that the suit shows from afar."""
    skin, hair, gaze, held = _FIGURES[rank + suit]
    robe = inks.NAVY if ink == inks.SOOT else ink
    lining = (_TEAL if suit == "D" else inks.NAVY) if ink == inks.RED else inks.RED
    looks = Looks(skin, hair, robe, lining, gaze)
    pen.fill(_FRAME, mixed(inks.CREAM, inks.PALE_GOLD, 0.45))
    half, head, thing = Pen(), Pen(), Pen()
    half.halo(0, -38, 23, 26, [(0, inks.WHITE), (0.6, inks.IVORY), (1, faded(inks.IVORY, 0))])
    dress, draw_head = _RANKS[rank]
    dress(half, looks)
    draw_head(head, looks)
    half.place(head, 0, -37.5, 1.04)
    held(thing, looks)
    _draw_hand(thing, looks)
    half.place(thing, 30.5, -13.5)
    pen.place_both_ways(half)
    pen.shape(path("M-43 -2 L43 -2 43 2 -43 2"), inks.GOLD, LINE, 0.5)
    for x in range(-39, 40, 6):
        pen.fill(star(x, 0, 1.4, 1.9, 2), lining)
    bead(pen, 0, 0, 8.6, inks.GILT)
    bead(pen, 0, 0, 6.6, inks.IVORY)
    pen.place(pip(suit, ink), scale=9.5)
    pen.stroke(_FRAME, inks.OLD_GOLD, 1, closed=True)


def _draw_robe(pen: Pen, looks: Looks, motif: Pen) -> None:
    shoulders = symmetric(f"M0 {_NECK} L10 {_NECK} C22 -20 38 -16 42 -2 L42 0 0 0")
    outlined(pen, shoulders, Gradient(lighter(looks.robe, 0.12), darker(looks.robe, 0.14)))
    for x, y in ((36, -5.5), (29, -6), (32, -11), (22, -5.5), (25, -11.5)):
        pen.place(motif, x, y)
        pen.place(motif, -x, y)
    outlined(pen, symmetric(f"M0 {_NECK} L12 {_NECK} 13 0 0 0"), looks.lining)


def _dress_king(pen: Pen, looks: Looks) -> None:
    motif, ermine = Pen(), Pen()
    motif.fill(star(0, 0, 2.7, 1, 4), inks.GOLD)
    _draw_robe(pen, looks, motif)
    for x, y in path("M-12 -15 Q0 -3 12 -15", 8):
        bead(pen, x, y, 1.3, inks.GOLD)
    fur = "M8 -25 Q17 -25 24 -19 C19 -14 18.5 -7 18.5 0 L10.5 0 C10.5 -9 12 -16 8 -25"
    outlined(ermine, path(fur), Gradient(inks.WHITE, inks.CREAM))
    for x, y in ((18.6, -19), (14.6, -15), (15.6, -10), (13.6, -5.6)):
        ermine.fill(path(f"M{x} {y - 1.7} L{x + 1} {y + 1.5} {x - 1} {y + 1.5}"), LINE)
    _place_both_sides(pen, ermine)


def _dress_queen(pen: Pen, looks: Looks) -> None:
    motif, collar, trim = Pen(), Pen(), Pen()
    for x, y in ellipse(0, 0, 1.5, 1.5, 5):
        motif.dot(x, y, 0.95, inks.IVORY)
    motif.dot(0, 0, 0.8, inks.GOLD)
    lace = "M6 -18 L12 -42 Q17 -46 18.6 -40 Q23 -39.6 21.4 -34 Q24.6 -31 21.4 -27 Q23 -21 17 -18"
    outlined(collar, path(lace, 4), inks.WHITE)
    for tip in ((18.6, -40), (21.4, -34), (21.4, -27)):
        collar.stroke([(8, -19), tip], inks.OLD_GOLD, 0.5)
    _place_both_sides(pen, collar)
    _draw_robe(pen, looks, motif)
    outlined(trim, path("M13 -22 L18 -20.6 Q19 -9 13.5 0 L8.5 0 Q14 -10 13 -22"), inks.GILT)
    for x, y in path("M16 -15 Q15.6 -9 12.6 -4", 3):
        trim.dot(x, y, 0.9, looks.robe)
    _place_both_sides(pen, trim)


def _dress_jack(pen: Pen, looks: Looks) -> None:
    _draw_robe(pen, looks, Pen())
    side = Pen()
    for x, top in ((21, -17.6), (27.5, -15), (34, -11.4)):
        slash = f"M{x - 1} {top} Q{x + 5.6} {top / 2 - 2} {x + 3} -2.6 Q{x} {top / 2} {x - 1} {top}"
        side.shape(path(slash), inks.GILT, LINE, 0.4)
    outlined(side, path("M12 -23 L16 -21.6 17 0 13 0"), inks.IVORY)
    for y in (-17, -12.5, -8):
        side.stroke([(0, y + 3), (12.4, y - 1.5)], inks.GOLD, 1.3)
    _place_both_sides(pen, side)


def _draw_hand(pen: Pen, looks: Looks) -> None:
    outlined(pen, path("M2 -1.6 L7 .6 Q7.6 5 4 7.4 L0 3"), inks.IVORY)
    fist = "M-2.6 -3.6 Q3 -5 4 -1 Q4.6 3.6 -2 3.6 Q-4.6 3 -4 0 Q-4.6 -3 -2.6 -3.6"
    outlined(pen, path(fist, 4), looks.skin)
    for y in (-1.5, 0.2, 1.9):
        pen.stroke([(-4, y), (-0.4, y)], darker(looks.skin, 0.5), 0.4)


def _place_both_sides(pen: Pen, drawing: Pen) -> None:
    pen.place(drawing)
    pen.place(drawing, stretch=(-1, 1))


_RANKS: dict[str, tuple[Part, Part]] = {
    "K": (_dress_king, draw_king),
    "Q": (_dress_queen, draw_queen),
    "J": (_dress_jack, draw_jack),
}
