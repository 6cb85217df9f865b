"""The kings, queens and jacks. Half of each is drawn, and then shown both ways up."""

from collections.abc import Callable

from app.ui.art import inks, regalia
from app.ui.art.heads import LINE, Looks, bead, draw_jack, draw_king, draw_queen, outlined
from app.ui.art.suits import pip
from app.ui.drawing.paths import ellipse, path, star, symmetric
from app.ui.drawing.pen import Gradient, Pen, darker, lighter, mixed
from app.ui.theme import Colour, faded, rgb

Part = Callable[[Pen, Looks], None]

_FAIR, _OLIVE, _BROWN = rgb(0xFBDDC0), rgb(0xEDBF93), rgb(0xC68A5C)
_SILVER, _BLOND, _AUBURN = rgb(0xDDE0E8), rgb(0xF0BE4E), rgb(0xBC5A26)
_CHESTNUT, _RAVEN = rgb(0x7C4724), rgb(0x40323A)
_TEAL = rgb(0x0F7A72)

# Each figure's skin, hair, gaze, and what it holds.
_FIGURES: dict[str, tuple[Colour, Colour, float, Part]] = {
    "KS": (_FAIR, _SILVER, 1, regalia.sword),
    "KH": (_FAIR, _BLOND, -1, regalia.sword),
    "KD": (_OLIVE, _AUBURN, 1, regalia.axe),
    "KC": (_BROWN, _SILVER, -1, regalia.sceptre),
    "QS": (_FAIR, _RAVEN, -1, regalia.sceptre),
    "QH": (_FAIR, _BLOND, 1, regalia.rose),
    "QD": (_BROWN, _RAVEN, 1, regalia.tulip),
    "QC": (_OLIVE, _AUBURN, -1, regalia.rose),
    "JS": (_OLIVE, _CHESTNUT, 1, regalia.spear),
    "JH": (_BROWN, _RAVEN, -1, regalia.axe),
    "JD": (_FAIR, _BLOND, -1, regalia.sword),
    "JC": (_FAIR, _AUBURN, 1, regalia.spear),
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
