"""The blank card that every face and back is printed on."""

from functools import cache

from app.ui.art import inks
from app.ui.drawing.paths import ellipse
from app.ui.drawing.pen import Gradient, Pen
from app.ui.drawing.shapes import Outline
from app.ui.geometry import Box
from app.ui.theme import faded, rgb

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
