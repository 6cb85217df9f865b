"""Light that falls on the felt."""

from math import cos, sin, tau

from app.ui.drawing.brush import Picture
from app.ui.drawing.pen import Pen
from app.ui.geometry import Box
from app.ui.theme import Colour, faded, rgb

SPOTLIGHT = Box.around(0, 0, 260, 220)


class Spotlight(Picture, frozen=True):
    box = SPOTLIGHT
    finest = 0.5

    def draw(self, pen: Pen) -> None:
        lamp = rgb(0xFFF0A8)
        stops = ((0, 0.22), (0.4, 0.19), (0.65, 0.11), (0.85, 0.03), (1, 0))
        pen.halo(0, 0, self.box.right, self.box.bottom, [(at, faded(lamp, a)) for at, a in stops])


class Rays(Picture, frozen=True):
    colour: Colour
    count: int

    box = Box.around(0, 0, 340, 340)
    finest = 0.74

    def draw(self, pen: Pen) -> None:
        reach, colour = self.box.right, self.colour
        pen.halo(0, 0, reach, reach, [(0, faded(colour, 0.6)), (0.8, faded(colour, 0))])
        for ray in range(2 * self.count):
            middle, length = tau * ray / (2 * self.count), reach * (0.8 if ray % 2 else 1)
            spread = tau / self.count / (14 if ray % 2 else 7)
            sides = middle - spread, middle + spread
            pen.blend(
                [
                    ([(out * length * cos(a), out * length * sin(a)) for a in sides], ink)
                    for out, ink in (
                        (0.1, colour),
                        (0.55, faded(colour, 0.5)),
                        (1, faded(colour, 0)),
                    )
                ]
            )
