"""The winner's cup, and the stars of a challenge."""

from app.ui.art import inks
from app.ui.art.suits import pip
from app.ui.drawing.brush import Picture
from app.ui.drawing.paths import mirrored, path, star, symmetric
from app.ui.drawing.pen import Gradient, Pen
from app.ui.geometry import Box
from app.ui.theme import faded, rgb

CUP = Box(-35, -64, 70, 64)

_ROUND_GOLD = Gradient(inks.PALE_GOLD, rgb(0xC48A22), sideways=True)
_EDGE = rgb(0x7A5412)


class Cup(Picture, frozen=True):
    """It stands on (0, 0)."""

    box = CUP.inset(-2)

    def draw(self, pen: Pen) -> None:
        handle = path("M19 -55 Q33 -61 32 -49 Q31 -38 13 -33", 10)
        for side in (handle, mirrored(handle)):
            pen.stroke(side, _EDGE, 4.4)
            pen.stroke(side, inks.GILT, 3)
        stem = "M0 -29 L5 -29 Q2 -24 3 -19 Q4 -13 12 -11 L12 -8 0 -8"
        pen.shape(symmetric(stem), _ROUND_GOLD, _EDGE, 0.7)
        plinth = Gradient(rgb(0x4A2B1A), rgb(0x1B0F09))
        pen.shape(symmetric("M0 -9 L16 -9 18 0 0 0"), plinth, _EDGE, 0.7)
        pen.fill(symmetric("M0 -6.5 L8 -6.5 8 -2.5 0 -2.5"), inks.GILT)
        bowl = "M0 -61 L21 -61 Q22 -44 16 -35 Q10 -27 0 -26"
        pen.shape(symmetric(bowl, 10), _ROUND_GOLD, _EDGE, 0.7)
        pen.fill(path("M-17 -57 L-13 -57 Q-14 -42 -8 -32 Q-18 -40 -17 -57"), faded(inks.WHITE, 0.7))
        pen.shape(symmetric("M0 -64 L22 -64 Q25 -62 22 -59.5 L0 -59.5"), inks.GILT, _EDGE, 0.7)
        pen.place(pip("S", _EDGE), 0, -45, 17)


class Star(Picture, frozen=True):
    """One that has not been earned is only an outline."""

    is_earned: bool

    box = Box.around(0, 0, 104, 104)

    def draw(self, pen: Pen) -> None:
        if self.is_earned:
            draw_star(pen, 0, 4, 50)
        else:
            pen.shape(star(0, 4, 46, 20.7, 5), faded(inks.BLACK, 0.3), faded(inks.IVORY, 0.5), 2.5)


def draw_star(pen: Pen, x: float, y: float, radius: float) -> None:
    points = star(x, y, radius, 0.45 * radius, 5)
    pen.fill(points, inks.PALE_GOLD)
    for tip, notch in zip(points[::2], points[1::2], strict=True):
        pen.fill([(x, y), tip, notch], rgb(0xD39A2C))
    pen.stroke(points, _EDGE, 0.6, closed=True)
