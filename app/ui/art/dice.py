"""Dice: real cubes, so that they can be shown at any tilt as they tumble."""

from collections.abc import Hashable
from math import cos, radians, sin

from app.ui.art import inks
from app.ui.art.cards import rounded
from app.ui.drawing.brush import Picture
from app.ui.drawing.paths import ellipse
from app.ui.drawing.pen import Gradient, Pen, darker, lighter
from app.ui.drawing.shapes import Outline
from app.ui.drawing.sprite import Pose, Sprite
from app.ui.geometry import Box, Point
from app.ui.theme import faded, rgb

DIE = Box.around(0, 0, 88, 88)
THROW_BEATS = 3

_CORNERS = [(x, y) for x in (-1, 1) for y in (-1, 1)]
PIPS = {
    1: [(0, 0)],
    2: [(-1, 1), (1, -1)],
    3: [(-1, 1), (0, 0), (1, -1)],
    4: _CORNERS,
    5: [*_CORNERS, (0, 0)],
    6: [*_CORNERS, (-1, 0), (1, 0)],
}
_RUBY = rgb(0xDC1630)

Vector = tuple[float, float, float]
# Each face's outward direction, and its own two axes. Opposite faces add up to seven.
_FACES: dict[int, tuple[Vector, Vector, Vector]] = {
    1: ((0, 0, 1), (1, 0, 0), (0, 1, 0)),
    6: ((0, 0, -1), (1, 0, 0), (0, 1, 0)),
    2: ((0, 1, 0), (1, 0, 0), (0, 0, 1)),
    5: ((0, -1, 0), (1, 0, 0), (0, 0, 1)),
    3: ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    4: ((-1, 0, 0), (0, 1, 0), (0, 0, 1)),
}


class Die(Picture, frozen=True):
    """At rest, seen from nearly straight above."""

    face: int

    box = Box(-51, -48, 104, 106)

    def draw(self, pen: Pen) -> None:
        pen.shadow(rounded(Box(-42, -38, 86, 86), 16), faded(inks.BLACK, 0.6), 12)
        pen.fill(rounded(DIE, 15), Gradient(darker(_RUBY, 0.2), darker(_RUBY, 0.5)))
        top = Box(-43, -44, 86, 80)
        pen.fill(rounded(top, 14), Gradient(lighter(_RUBY, 0.4), darker(_RUBY, 0.05)))
        pen.fill(rounded(top.inset(2.2), 12), Gradient(lighter(_RUBY, 0.08), darker(_RUBY, 0.18)))
        pen.halo(6, 6, 36, 28, [(0, rgb(0xFF5A4A, 0.55)), (1, rgb(0xFF5A4A, 0))])
        for across, down in PIPS[self.face]:
            x, y, radius = 22.5 * across, 21.5 * down - 4, 11 if self.face == 1 else 8.2
            pen.dot(x, y - 0.7, radius + 0.8, darker(_RUBY, 0.5))
            pen.dot(x, y, radius, Gradient(rgb(0xE2D9D0), inks.WHITE))


class TumblingDie(Picture, frozen=True):
    pitch: float
    yaw: float

    box = Box.around(0, 0, 136, 136)
    finest = 1.2

    def draw(self, pen: Pen) -> None:
        faces = {face: [self._turned(axis) for axis in axes] for face, axes in _FACES.items()}
        in_view = {face: axes for face, axes in faces.items() if axes[0][2] > 0}
        unit = Box.around(0, 0, 2, 2)
        for axes in faces.values():
            pen.fill(_on_face(rounded(unit, 0.3), *axes), darker(_RUBY, 0.35))
        pen.dot(0, 0, 50, darker(_RUBY, 0.35))
        for face, axes in in_view.items():
            x, y, z = axes[0]
            shade = 0.5 * (1 - max(0, 0.8 * z - 0.5 * y - 0.3 * x))
            surface = _on_face(rounded(unit.inset(0.03), 0.3), *axes)
            pen.shape(surface, darker(_RUBY, shade), lighter(darker(_RUBY, shade), 0.25), 1.2)
            for across, down in PIPS[face]:
                spot = ellipse(0.53 * across, 0.53 * down, 0.19, 0.19, 16)
                pen.fill(_on_face(spot, *axes), darker(inks.WHITE, shade / 2))

    def _turned(self, vector: Vector) -> Vector:
        (x, y, z), pitch, yaw = vector, radians(self.pitch), radians(self.yaw)
        y, z = y * cos(pitch) - z * sin(pitch), y * sin(pitch) + z * cos(pitch)
        return x * cos(yaw) + z * sin(yaw), y, z * cos(yaw) - x * sin(yaw)


TUMBLE = tuple(TumblingDie(20 + 45 * step, 28 + 8 * (step % 3)) for step in range(8))


def thrown(key: Hashable, face: int, pose: Pose, start: Point | None) -> list[Sprite]:
    """A die that bounces and rolls from `start` to its place, or that simply lies there."""
    if start is None:
        return [Sprite(key, Die(face), pose)]
    spin = 300 + 25 * face
    hand = Pose(*start, 1.15 * pose.scale, pose.angle - spin)
    rolling = (TUMBLE * 3)[face : face + 13]
    return [Sprite(key, Die(face), pose, None, hand, slowness=THROW_BEATS, hop=70, tumbles=rolling)]


def _on_face(outline: Outline, out: Vector, across: Vector, down: Vector) -> Outline:
    half = 39
    return [
        (
            half * (out[0] + u * across[0] + v * down[0]),
            half * (out[1] + u * across[1] + v * down[1]),
        )
        for u, v in outline
    ]
