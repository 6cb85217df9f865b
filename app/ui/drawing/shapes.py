"""Outlines as lists of points. Each runs clockwise and is wholly in sight of its own centre."""

from collections.abc import Iterable
from math import cos, dist, pi, sin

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
    corners = enumerate(rounded(box.inset(radius), 0))
    points = [
        point for at, (x, y) in corners for point in arc(x, y, radius, (at + 2) / 4, (at + 3) / 4)
    ]
    # The two corners at a pill's end meet, and an edge without length has no direction.
    return [point for at, point in enumerate(points) if dist(point, points[at - 1]) > 0.01]


def placed(outline: Iterable[Point], x: float, y: float, size: float) -> Outline:
    """A unit outline, scaled to `size` and centred on a point."""
    return [(x + across * size, y + down * size) for across, down in outline]
