"""The four suit signs, each one unit high."""

from functools import cache

from app.ui import theme
from app.ui.art import inks
from app.ui.drawing.paths import ellipse, symmetric
from app.ui.drawing.pen import Ink, Pen
from app.ui.drawing.shapes import Outline
from app.ui.theme import Colour

_STEM = symmetric("M0 0 L.035 0 C.035 .27 .07 .41 .19 .48 L.19 .5 0 .5")
OUTLINES: dict[str, list[Outline]] = {
    "H": [
        symmetric(
            "M0 -.25 C.04 -.4 .13 -.47 .24 -.47 C.38 -.47 .47 -.36 .47 -.21 C.47 .05 .15 .22 0 .5",
            9,
        )
    ],
    "D": [symmetric("M0 -.53 Q.16 -.23 .4 0 Q.16 .23 0 .53")],
    "S": [
        symmetric(
            "M0 -.52 C.13 -.27 .44 -.14 .44 .1 C.44 .24 .35 .33 .24 .33 C.13 .33 .05 .27 0 .14", 9
        ),
        _STEM,
    ],
    "C": [
        *(ellipse(x, y, 0.22, 0.22, 32) for x, y in ((0, -0.28), (-0.255, 0.1), (0.255, 0.1))),
        symmetric("M0 -.2 L.11 -.12 Q.05 -.02 .17 -.06 L.1 .16 0 .1"),
        _STEM,
    ],
}


def ink_of(suit: str, four_colours: bool) -> Colour:
    if four_colours and suit in "DC":
        return theme.BLUE if suit == "D" else theme.GREEN
    return inks.RED if suit in "HD" else inks.SOOT


@cache
def pip(suit: str, ink: Ink) -> Pen:
    pen = Pen()
    for outline in OUTLINES[suit]:
        pen.fill(outline, ink)
    return pen
