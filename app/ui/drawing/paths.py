"""Outlines written as text, in the absolute commands of an SVG path: M, L, Q and C."""

import re
from collections.abc import Iterable
from functools import cache
from math import cos, sin, tau

from app.ui.drawing.shapes import Outline
from app.ui.geometry import Point

_COMMAND = re.compile(r"([A-Za-z])([^A-Za-z]*)")
_POINTS_TAKEN = {"M": 1, "L": 1, "Q": 2, "C": 3}


def path(text: str, steps: int = 6) -> Outline:
    """The points along a path, with `steps` of them for each curve."""
    points: Outline = []
    for command, arguments in _COMMAND.findall(text):
        numbers = [float(number) for number in arguments.split()]
        taken = _POINTS_TAKEN.get(command, 0)
        if not taken or not numbers or len(numbers) % (2 * taken):
            raise ValueError(f"{command + arguments.rstrip()!r} is not a step of a path")
        given = list(zip(numbers[::2], numbers[1::2], strict=True))
        if taken == 1:
            points += given
        else:
            for at in range(0, len(given), taken):
                points += _curve([points[-1], *given[at : at + taken]], steps)
    return points


def symmetric(right_half: str, steps: int = 6) -> Outline:
    """A whole outline from its right half, which starts and ends where x is 0."""
    points = path(right_half, steps)
    return points + mirrored(points[-2:0:-1])


def mirrored(points: Iterable[Point]) -> Outline:
    return [(-x, y) for x, y in points]


def ellipse(x: float, y: float, across: float, down: float, steps: int = 0) -> Outline:
    steps = steps or 4 * round(3 + max(across, down) / 3)
    return [(x + across * right, y + down * below) for right, below in _unit_circle(steps)]


def star(x: float, y: float, outer: float, inner: float, points: int) -> Outline:
    """Its first point is straight up."""
    reaches = zip([outer, inner] * points, _unit_circle(2 * points), strict=True)
    return [(x + reach * below, y - reach * right) for reach, (right, below) in reaches]


@cache
def _unit_circle(steps: int) -> Outline:
    return [(cos(tau * step / steps), sin(tau * step / steps)) for step in range(steps)]


def _curve(controls: Outline, steps: int) -> Outline:
    """A Bézier curve, without its first point."""
    if len(controls) == 3:
        start, (x, y), end = controls
        pulled = [((near + 2 * x) / 3, (low + 2 * y) / 3) for near, low in (start, end)]
        controls = [start, *pulled, end]
    (x0, y0), (x1, y1), (x2, y2), (x3, y3) = controls
    return [
        (a * x0 + b * x1 + c * x2 + d * x3, a * y0 + b * y1 + c * y2 + d * y3)
        for a, b, c, d in _weights(steps)
    ]


@cache
def _weights(steps: int) -> list[tuple[float, float, float, float]]:
    shares = (step / steps for step in range(1, steps + 1))
    return [((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3) for t in shares]
