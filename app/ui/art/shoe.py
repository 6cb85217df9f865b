"""The shoe that cards come from, and the tray that they go to.

Both are a few fixed pictures, one of them cut to length, so no count needs a new rendering.
"""

from functools import lru_cache
from math import cos, radians, sin

from msgspec import Struct

from app.ui.art import inks
from app.ui.art.cards import CARD, draw_back, rounded
from app.ui.art.suits import pip
from app.ui.art.themes import DEFAULT_BACK
from app.ui.drawing.brush import Brush, Picture
from app.ui.drawing.paths import path, symmetric
from app.ui.drawing.pen import Gradient, Pen, darker
from app.ui.drawing.sprite import Pose
from app.ui.geometry import Box
from app.ui.theme import faded, rgb

SHOE = TRAY = Box.around(0, 0, 76, 112)

_DECK = 52
_CARD_WIDTH = 58
# The cards in the shoe reach back from here, and those in the tray reach up from here.
_SHOE_FRONT, _SHOE_ROOM = 12, 54
_TRAY_FLOOR, _TRAY_ROOM = 48, 76
_THICKEST_DECK = 22
_LACQUER = Gradient(rgb(0x3A3238), rgb(0x120E12), sideways=True)
_MARK = inks.IVORY


def thickness(cards: int, total: int, room: float = _TRAY_ROOM) -> float:
    """How thick a pile is, if the whole shoe must fit into `room`."""
    return min(max(cards, 0), total) * min(room / max(total, 1), _THICKEST_DECK / _DECK)


class DealingShoe(Struct, frozen=True):
    left: int
    total: int
    cut: int = 0
    """How many cards lie behind the cut card."""
    design: str = DEFAULT_BACK

    def paint(self, brush: Brush) -> None:
        length = thickness(self.left, self.total, _SHOE_ROOM)
        back = _SHOE_FRONT - length
        brush.picture(_ShoeCase())
        brush.picture(_CardEdges(), 0, _SHOE_FRONT, part=_CardEdges.cut_to(length))
        brush.picture(_Wedge(), 0, back)
        if 0 < self.cut < self.left:
            brush.picture(_CutCard(), 0, back + thickness(self.cut, self.total, _SHOE_ROOM))
        brush.picture(_ShoeMouth(self.design if self.left else None))


class Tray(Struct, frozen=True):
    """Seen from the front, with a mark at the height of each whole deck."""

    cards: int
    total: int
    design: str = DEFAULT_BACK

    def paint(self, brush: Brush) -> None:
        brush.picture(_TrayCase())
        if self.cards > 0:
            height = thickness(self.cards, self.total)
            brush.picture(_CardEdges(), 0, _TRAY_FLOOR, part=_CardEdges.cut_to(height))
            brush.picture(_TopCard(self.design), 0, _TRAY_FLOOR - height)
        for cards in range(_DECK, self.total + 1, _DECK):
            y = _TRAY_FLOOR - thickness(cards, self.total)
            for side in (-1, 1):
                brush.picture(_DeckMark(), side * 33, y)


def from_shoe(shoe: Pose) -> Pose:
    """Where a card is as it leaves a shoe."""
    return _card_at(shoe, 36, 0.5)


def into_tray(tray: Pose) -> Pose:
    """Where a card ends as it drops into a tray."""
    return _card_at(tray, -4, 0.5)


@lru_cache(8)
def _card_at(holder: Pose, down: float, scale: float) -> Pose:
    turn, reach = radians(holder.angle), down * holder.scale
    x, y = holder.x - reach * sin(turn), holder.y + reach * cos(turn)
    return Pose(x, y, scale * holder.scale, holder.angle, face=-1, opacity=0)


class _CardEdges(Picture, frozen=True):
    """The side of a pile that stands on (0, 0)."""

    box = Box(-_CARD_WIDTH / 2 - 1, -_TRAY_ROOM - 1, _CARD_WIDTH + 2, _TRAY_ROOM + 2)

    @classmethod
    def cut_to(cls, length: float) -> Box:
        return cls.box._replace(y=-length, height=length)

    def draw(self, pen: Pen) -> None:
        half = _CARD_WIDTH / 2
        paper = Gradient(inks.IVORY, rgb(0xD9CFB8), sideways=True)
        pen.stroke([(0, 1), (0, -_TRAY_ROOM - 1)], paper, _CARD_WIDTH)
        for line in range(_TRAY_ROOM // 2 + 1):
            ink = faded(rgb(0x5A4B3A), 0.25 + 0.07 * (line * 7 % 5))
            pen.stroke([(-half, -2 * line), (half, -2 * line)], ink, 0.55)


class _ShoeCase(Picture, frozen=True):
    box = Box(-45, -62, 92, 128)

    def draw(self, pen: Pen) -> None:
        pen.shadow(
            rounded(SHOE._replace(x=SHOE.x + 1, y=SHOE.y + 3), 10), faded(inks.BLACK, 0.6), 10
        )
        pen.shape(rounded(SHOE.inset(0.6), 9), _LACQUER, inks.GILT, 1.2)
        well = Box(-31, -52, 62, 70)
        pen.shape(rounded(well, 4), Gradient(rgb(0x050405), rgb(0x241C20)), rgb(0x5A4D50), 0.7)
        for x in (-14, 14):
            pen.stroke([(x, -50), (x, 14)], faded(inks.GOLD, 0.3), 1.2)


class _Wedge(Picture, frozen=True):
    """The weight that rolls down behind the cards."""

    box = Box(-30, -10, 60, 11)

    def draw(self, pen: Pen) -> None:
        pen.fill(symmetric("M0 -9 L23 -9 28.5 0 0 0"), Gradient(inks.OLD_GOLD, inks.GOLD))
        pen.fill(rounded(Box(-15, -7, 30, 4.4), 2), Gradient(inks.PALE_GOLD, rgb(0x6B4A12)))


class _CutCard(Picture, frozen=True):
    box = Box(-33, -2, 66, 4)

    def draw(self, pen: Pen) -> None:
        pen.fill(rounded(Box.around(0, 0, 64, 2.8), 1), rgb(0xF0282D))


class _ShoeMouth(Picture, frozen=True):
    """The sloping front, where the next card shows through a notch for the dealer's finger."""

    design: str | None

    box = Box(-38, 8, 76, 52)

    def draw(self, pen: Pen) -> None:
        if self.design is not None:
            pen.place(
                _back(self.design), 0, 35, stretch=(_CARD_WIDTH / CARD.height, 0.45), angle=90
            )
        plate = symmetric("M0 11 L33 11 33 50 Q33 52 31 52 L24 52 C24 30 17 21 0 21")
        pen.shape(plate, Gradient(rgb(0x4A4047), rgb(0x17121A)), inks.GILT, 1)
        pen.fill(path("M-32 12 L-8 12 -32 34"), faded(inks.WHITE, 0.1))


class _TrayCase(Picture, frozen=True):
    box = Box(-44, -58, 90, 124)

    def draw(self, pen: Pen) -> None:
        pen.shadow(rounded(Box(-37, 26, 76, 33), 8), faded(inks.BLACK, 0.55), 10)
        glass = rgb(0x06100E)
        wall = rounded(Box(-31, -55, 62, 90), 6)
        pen.shape(wall, Gradient(faded(glass, 0.45), faded(glass, 0.7)), inks.GILT, 1.1)
        pen.fill(path("M-22 -54 L-6 -54 -30 -6 -30 -38"), faded(inks.WHITE, 0.08))
        pen.place(pip("S", faded(inks.GOLD, 0.45)), 0, -14, 26)
        floor = symmetric("M0 26 L30 26 37 49 0 49")
        pen.shape(floor, Gradient(rgb(0x1B1519), rgb(0x4A3E45)), faded(inks.GOLD, 0.5), 0.7)
        side = Pen()
        side.shape(path("M30 -50 L37 -34 37 49 30 49"), rgb(0x1E181D), inks.OLD_GOLD, 0.9)
        pen.place(side)
        pen.place(side, stretch=(-1, 1))
        pen.shape(rounded(Box(-37.5, _TRAY_FLOOR, 75, 7.5), 2.5), _LACQUER, inks.GILT, 1.2)


class _TopCard(Picture, frozen=True):
    """The top of the pile, with its near edge on (0, 0)."""

    design: str

    box = Box(-30, -23, 60, 24)

    def draw(self, pen: Pen) -> None:
        pen.place(_back(self.design), 0, -10.6, stretch=(_CARD_WIDTH / CARD.height, 0.22), angle=90)


class _DeckMark(Picture, frozen=True):
    box = Box.around(0, 0, 10, 4)

    def draw(self, pen: Pen) -> None:
        pen.stroke([(-4, 0), (4, 0)], _MARK, 1.3)


def _back(design: str) -> Pen:
    pen = Pen()
    pen.fill(rounded(CARD, 5), darker(inks.IVORY, 0.03))
    draw_back(pen, design)
    return pen
