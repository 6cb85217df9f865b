"""A small picture of a table, to choose a felt by."""

from math import cos, degrees, sin

from msgspec import Struct

from app.ui.art import inks
from app.ui.art.cards import blank_card, draw_back
from app.ui.art.chips import BETTING_CHIPS, Chip
from app.ui.art.suits import ink_of, pip
from app.ui.art.themes import DEFAULT_BACK, DEFAULT_FELT, felt_named
from app.ui.drawing.brush import Brush, Picture
from app.ui.drawing.paths import ellipse, symmetric
from app.ui.drawing.pen import Gradient, Pen, darker, lighter
from app.ui.geometry import Box
from app.ui.theme import faded, rgb


class TablePicture(Struct, frozen=True):
    box: Box
    seats: int
    felt: str = DEFAULT_FELT

    def paint(self, brush: Brush) -> None:
        table = _Miniature(self.seats, self.felt)
        scale = min(self.box.width / table.box.width, self.box.height / table.box.height)
        brush.picture(table, *self.box.centre, scale)


class _Miniature(Picture, frozen=True):
    seats: int
    felt: str

    box = Box.around(0, 0, 150, 100)

    def draw(self, pen: Pen) -> None:
        felt = felt_named(self.felt)
        edge = symmetric("M0 -42 L61 -42 Q68 -42 68 -34 C68 14 42 40 0 40", 10)
        pen.shadow([(x, y + 3) for x, y in edge], faded(inks.BLACK, 0.6), 10)
        pen.stroke(edge, Gradient(rgb(0x54382F), rgb(0x2E1B17)), 9, closed=True)
        pen.shape(edge, darker(felt.cloth, 0.2), felt.wood, 3.4)
        lamp = lighter(felt.cloth, 0.12)
        pen.halo(0, -6, 60, 34, [(0, lamp), (1, faded(lamp, 0))])
        pen.stroke([(x * 0.972, y * 0.96) for x, y in edge], inks.GOLD, 0.8, closed=True)
        for seat in range(self.seats):
            angle = (seat - (self.seats - 1) / 2) * min(0.56, 2.4 / self.seats)
            x, y = 54 * sin(angle), -24 + 50 * cos(angle)
            pen.stroke(ellipse(x, y, 8.6, 8.6, 24), faded(inks.IVORY, 0.7), 0.8, closed=True)
            chip = Chip(BETTING_CHIPS[(seat + 1) % len(BETTING_CHIPS)])
            pen.place(_drawn(chip), x, y, 0.24, -degrees(angle))
        back, ace = Pen(), Pen()
        for card in (back, ace):
            card.place(blank_card())
        draw_back(back, DEFAULT_BACK)
        ace.text("A", -27, -44, 48, inks.SOOT, 40)
        ace.place(pip("S", ink_of("S", False)), 6, 18, 70)
        pen.place(back, 13, -14, 0.3, 10)
        pen.place(ace, -11, -14, 0.3, -8)


def _drawn(picture: Picture) -> Pen:
    pen = Pen()
    picture.draw(pen)
    return pen
