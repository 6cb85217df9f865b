"""Celebrations. Each plays once as its sprites arrive, and then stands still."""

from collections.abc import Hashable, Sequence
from math import cos, sin, tau
from typing import Literal, NamedTuple

from msgspec import Struct

from app.ui import theme
from app.ui.art import inks
from app.ui.art.chips import BETTING_CHIPS, Chip
from app.ui.art.lights import Rays
from app.ui.art.suits import pip
from app.ui.drawing.brush import Brush, Picture, Widget
from app.ui.drawing.paths import path, star, symmetric
from app.ui.drawing.pen import Gradient, Pen, darker, lighter
from app.ui.drawing.sprite import Pose, Sprite
from app.ui.geometry import Box, Point
from app.ui.theme import Colour, faded, rgb

Moment = Literal["blackjack", "five_cards", "big_win"]

MOMENT_BEATS = 5

_ICE = rgb(0xA8E4FF)
_SILK: dict[Moment, Colour] = {
    "blackjack": rgb(0x1B1A22),
    "five_cards": rgb(0x173F96),
    "big_win": rgb(0x9C1028),
}
_RAYS: dict[Moment, Rays] = {
    "blackjack": Rays(rgb(0xFFD666), 12),
    "five_cards": Rays(_ICE, 5),
    "big_win": Rays(rgb(0xFFB347), 18),
}
_PAPERS = (inks.GOLD, inks.IVORY, rgb(0xF0435A), rgb(0x4FA8FF), rgb(0x5BDB8C))


class Celebration(NamedTuple):
    behind: list[Sprite]
    in_front: list[Sprite]
    """These vanish as they land, so that no card stays covered."""


def celebrate(moment: Moment, key: Hashable, centre: Point, scale: float = 1) -> Celebration:
    """A blackjack bursts into gilt suits, five cards into five stars, and a big win into chips."""
    middle = Pose(*centre, scale)
    dawn = middle._replace(scale=0.2 * scale, angle=-70, opacity=0)
    dusk = middle._replace(opacity=0)
    rays = Sprite((key, "rays"), _RAYS[moment], middle, None, dawn, dusk, MOMENT_BEATS - 1)
    if moment == "blackjack":
        flying = _burst(key, [*map(GiltSuit, "SHCD"), Star(inks.PALE_GOLD, 4)], 20, middle)
    elif moment == "five_cards":
        flying = _burst(key, [Star(_ICE, 4)], 10, middle) + _five_stars(key, middle)
    else:
        flying = _fountain(key, middle)
    return Celebration([rays], flying)


def banner(moment: Moment, key: Hashable, pose: Pose, caption: str) -> Sprite:
    # The widget takes the scale, because a sprite would enlarge its text and blur it.
    ribbon, furled = Banner(moment, caption, pose.scale), pose._replace(scale=0.4, opacity=0)
    return Sprite(key, ribbon, pose._replace(scale=1), None, furled, slowness=1.5)


def confetti(key: Hashable, box: Box) -> list[Sprite]:
    """Paper that flutters down through a box, and is gone."""
    sprites = []
    for at in range(36):
        x, fall = box.x + box.width * _scatter(at), 0.6 + 0.4 * _scatter(at, 2)
        start = Pose(x, box.y - 30, 1, 40 * at)
        drift = box.centre[0] + 0.85 * (x - box.centre[0])
        end = Pose(drift, box.y + fall * (box.height - 20), 1, 40 * at + 500, -1, 0)
        paper, delay = _Paper(_PAPERS[at % len(_PAPERS)]), 3 * _scatter(at, 3)
        sprites.append(Sprite((key, at), paper, end, None, start, None, 6, delay=delay, hop=1))
    return sprites


def pictures() -> list[Widget]:
    """All that the moments show, but for chips."""
    stars = Star(inks.PALE_GOLD, 4), Star(_ICE, 4), Star(inks.GOLD, 5)
    return [*_RAYS.values(), *map(_Ribbon, _SILK.values()), *map(GiltSuit, "SHCD"), *stars]


def _burst(key: Hashable, things: Sequence[Widget], count: int, middle: Pose) -> list[Sprite]:
    sprites = []
    for at in range(count):
        angle, reach = tau * at / count, middle.scale * (120 + 70 * _scatter(at))
        x, y = middle.x + 1.2 * reach * cos(angle), middle.y + 0.8 * reach * sin(angle)
        end = Pose(x, y, middle.scale, 120 * _scatter(at, 2) - 60, opacity=0)
        start, thing = middle._replace(scale=0), things[at % len(things)]
        sprites.append(Sprite((key, at), thing, end, None, start, None, 3.6, delay=at % 3 / 2))
    return sprites


def _five_stars(key: Hashable, middle: Pose) -> list[Sprite]:
    """Five stars that fly out in turn, in time with the five notes of the tune."""
    sprites = []
    for at in range(5):
        angle, reach = tau * (at - 2) / 12, 125 * middle.scale
        x, y = middle.x + reach * sin(angle), middle.y - reach * cos(angle)
        end, start = Pose(x, y, 1.5 * middle.scale, 144, opacity=0), middle._replace(scale=0)
        thing = Star(inks.GOLD, 5)
        sprites.append(
            Sprite((key, "star", at), thing, end, None, start, None, 3.4, delay=0.35 * at)
        )
    return sprites


def _fountain(key: Hashable, middle: Pose) -> list[Sprite]:
    sprites, scale = [], middle.scale
    for at in range(22):
        x = middle.x + 440 * scale * (_scatter(at) - 0.5)
        end = Pose(x, middle.y + 50 * scale, 0.9 * scale, 300 - 60 * (at % 11), 0.6, 0)
        chip, hop = (
            Chip(BETTING_CHIPS[at % len(BETTING_CHIPS)]),
            scale * (130 + 110 * _scatter(at, 2)),
        )
        start = middle._replace(scale=0)
        sprites.append(Sprite((key, at), chip, end, None, start, None, 3, delay=at / 11, hop=hop))
    return sprites


def _scatter(at: int, series: int = 1) -> float:
    """A share that looks random, but is spread evenly and is the same every time."""
    return (at + 1) * (0.618034, 0.414214, 0.732051)[series - 1] % 1


class Banner(Struct, frozen=True):
    moment: Moment
    caption: str
    scale: float

    def paint(self, brush: Brush) -> None:
        scale = self.scale
        brush.picture(_Ribbon(_SILK[self.moment]), scale=scale)
        box = Box.around(0, -3 * scale, 184 * scale, 38 * scale)
        brush.text(box, self.caption, round(26 * scale), theme.GOLD, bold=True)


class _Ribbon(Picture, frozen=True):
    silk: Colour

    box = Box.around(0, 0, 256, 60)

    def draw(self, pen: Pen) -> None:
        pen.shadow(path("M-98 -16 L98 -16 98 22 -98 22"), faded(inks.BLACK, 0.5), 10)
        tail = Pen()
        tail.shape(
            path("M86 -12 L124 -12 113 6 124 24 86 24"), darker(self.silk, 0.2), inks.GILT, 1.3
        )
        tail.fill(path("M86 24 L86 16 100 16"), inks.OLD_GOLD)
        tail.fill(star(106.5, 6, 4.5, 1.6, 4), inks.GOLD)
        pen.place(tail)
        pen.place(tail, stretch=(-1, 1))
        silk = Gradient(lighter(self.silk, 0.14), darker(self.silk, 0.25))
        pen.shape(symmetric("M0 -24 L100 -24 100 17 0 17"), silk, inks.GILT, 1.8)
        for y in (-20.6, 13.6):
            pen.stroke([(-96, y), (96, y)], faded(inks.GOLD, 0.5), 0.6)


class GiltSuit(Picture, frozen=True):
    suit: str

    box = Box.around(0, 0, 34, 36)

    def draw(self, pen: Pen) -> None:
        pen.place(pip(self.suit, rgb(0x6B4A12)), 0, 1, 31)
        pen.place(pip(self.suit, inks.GILT), 0, 0, 28)


class Star(Picture, frozen=True):
    colour: Colour
    points: int

    box = Box.around(0, 0, 44, 44)

    def draw(self, pen: Pen) -> None:
        pen.halo(0, 0, 21, 21, [(0, faded(self.colour, 0.7)), (1, faded(self.colour, 0))])
        outline = star(0, 0, 19, 3.6 if self.points == 4 else 8, self.points)
        pen.fill(outline, Gradient(lighter(self.colour, 0.7), self.colour))


class _Paper(Picture, frozen=True):
    colour: Colour

    box = Box.around(0, 0, 18, 12)

    def draw(self, pen: Pen) -> None:
        curl = path("M-8 -2 Q0 -7 8 -4 L8 3 Q0 0 -8 5", 4)
        pen.fill(curl, Gradient(self.colour, darker(self.colour, 0.2), sideways=True))
