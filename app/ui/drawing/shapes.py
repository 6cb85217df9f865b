"""Outlines as lists of points. Each runs clockwise and is wholly in sight of its own centre."""

from collections.abc import Iterable
from functools import lru_cache
from math import cos, pi, sin

from app.ui.geometry import Box, Point

Outline = list[Point]


def arc(x: float, y: float, radius: float, start: float, end: float) -> Outline:
    """Angles are in turns, clockwise from three o'clock."""
    steps = max(2, round(abs(end - start) * (12 + radius * 0.9)))
    angles = (2 * pi * (start + (end - start) * step / steps) for step in range(steps + 1))
    return [(x + radius * cos(angle), y + radius * sin(angle)) for angle in angles]


def circle(x: float, y: float, radius: float) -> Outline:
    return arc(x, y, radius, 0, 1)[:-1]


def rounded(box: Box, radius: float) -> Outline:
    if not radius:
        return [(box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)]
    radius = min(radius, box.width / 2, box.height / 2)
    left, top, right, bottom = (
        box.x + radius,
        box.y + radius,
        box.right - radius,
        box.bottom - radius,
    )
    # The two corners at a pill's end meet, and an edge without length has no direction.
    is_tall, is_wide = bottom - top > 0.01, right - left > 0.01
    corners = (
        (left, top, is_tall),
        (right, top, is_wide),
        (right, bottom, is_tall),
        (left, bottom, is_wide),
    )
    return [
        (x + across, y + down)
        for (x, y, follows_a_side), turn in zip(corners, _corner_turns(radius), strict=True)
        for across, down in (turn if follows_a_side else turn[1:])
    ]


@lru_cache(64)
def _corner_turns(radius: float) -> list[Outline]:
    return [arc(0, 0, radius, (at + 2) / 4, (at + 3) / 4) for at in range(4)]


def placed(outline: Iterable[Point], x: float, y: float, size: float) -> Outline:
    """A unit outline, scaled to `size` and centred on a point."""
    return [(x + across * size, y + down * size) for across, down in outline]
