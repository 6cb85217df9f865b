"""Smooth-edged shapes of any colours in one draw call.

A vertex picks its colour from a palette texture, whose two rows are opaque and clear. Each edge
gets a rim one pixel wide that fades from one row to the other, which smooths it without
multisampling, a heavy cost on a Pi.
"""

from array import array
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import islice
from math import hypot
from typing import Any

from kivy.graphics.texture import Texture

from app.ui.geometry import Point
from app.ui.theme import Colour

_PALETTE_SIZE = 256
_OPAQUE, _CLEAR = 0.25, 0.75
_SHARPEST_MITRE = 0.3

Lanes = tuple[tuple[float, float], ...]
"""For each copy of a path, how far out it lies and its row of the palette."""

_free_columns = iter(range(_PALETTE_SIZE))


@cache
def _palette() -> Any:
    return Texture.create(size=(_PALETTE_SIZE, 2), colorfmt="rgba")


@cache
def _palette_position(*colours: Colour) -> float:
    """Where the first of these lies. They are neighbours, so that one can blend into the next."""
    columns = list(islice(_free_columns, len(colours)))
    assert len(columns) == len(colours), "colours belong in the theme"
    for column, colour in zip(columns, colours, strict=True):
        channels = [round(channel * 255) for channel in colour]
        pixels = bytes([*channels, *channels[:3], 0])
        _palette().blit_buffer(pixels, size=(1, 2), pos=(column, 0), colorfmt="rgba")
    return (columns[0] + 0.5) / _PALETTE_SIZE


class MeshBuilder:
    def __init__(self, pixel: float) -> None:
        self._half_pixel = pixel / 2
        self._rim = ((-pixel / 2, _OPAQUE), (pixel / 2, _CLEAR))
        self._vertices = array("f")
        self._indices = array("H")

    def fill(self, outline: Sequence[Point], colour: Colour) -> None:
        self._add(outline, _palette_position(colour), self._rim, closed=True, filled=True)

    def gradient(self, outline: Sequence[Point], top: Colour, bottom: Colour) -> None:
        first, shade = len(self._vertices), _palette_position(top, bottom)
        self._add(outline, shade, self._rim, closed=True, filled=True)
        ys = self._vertices[first + 1 :: 4]
        low, span = min(ys), (max(ys) - min(ys)) * _PALETTE_SIZE
        self._vertices[first + 2 :: 4] = array("f", [shade + (y - low) / span for y in ys])

    def shadow(self, outline: Sequence[Point], colour: Colour, blur: float) -> None:
        faint = _CLEAR + (_OPAQUE - _CLEAR) / 4
        lanes = ((-blur / 3, _OPAQUE), (blur / 3, faint), (blur, _CLEAR))
        self._add(outline, _palette_position(colour), lanes, closed=True, filled=True)

    def stroke(self, path: Sequence[Point], colour: Colour, width: float, closed: bool) -> None:
        inner, outer = max(0, width / 2 - self._half_pixel), width / 2 + self._half_pixel
        lanes = ((-outer, _CLEAR), (-inner, _OPAQUE), (inner, _OPAQUE), (outer, _CLEAR))
        self._add(path, _palette_position(colour), lanes, closed)

    def arguments(self) -> dict[str, Any] | None:
        """What makes a Kivy Mesh of all that was added, or None if nothing was."""
        if not self._indices:
            return None
        return {
            "vertices": self._vertices,
            "indices": self._indices,
            "mode": "triangles",
            "texture": _palette(),
        }

    def _add(
        self, path: Sequence[Point], shade: float, lanes: Lanes, closed: bool, filled: bool = False
    ) -> None:
        """Join copies of a path, each pushed outward by its lane's offset."""
        first = len(self._vertices) // 4
        self._vertices += _vertices(tuple(path), shade, lanes, closed, filled)
        self._indices += _indices(first, len(path), len(lanes), closed, filled)


@lru_cache(256)
def _vertices(
    path: tuple[Point, ...], shade: float, lanes: Lanes, closed: bool, filled: bool
) -> "array[float]":
    """The vertices of a path's lanes. Cached, as a panel mostly stays when its words change."""
    pushed, vertices = list(zip(path, normals(path, closed), strict=True)), list[float]()
    for offset, row in lanes:
        for (x, y), (out_x, out_y) in pushed:
            vertices += (x + out_x * offset, y + out_y * offset, shade, row)
    if filled:
        xs, ys = zip(*path, strict=True)
        vertices += (sum(xs) / len(path), sum(ys) / len(path), shade, _OPAQUE)
    return array("f", vertices)


@lru_cache(256)
def _indices(first: int, count: int, lanes: int, closed: bool, filled: bool) -> "array[int]":
    indices = list(joined(lanes, count, closed))
    if filled:
        indices += [each for at in range(count) for each in (lanes * count, at, (at + 1) % count)]
    return array("H", [first + index for index in indices])


@lru_cache(16)
def joined(lanes: int, count: int, closed: bool) -> Sequence[int]:
    """The triangles between neighbouring lanes of `count` vertices."""
    indices: list[int] = []
    for start in range(0, count * (lanes - 1), count):
        for at in range(count if closed else count - 1):
            here, there = start + at, start + (at + 1) % count
            indices += (here, there, here + count, there, there + count, here + count)
    return indices


def normals(path: Sequence[Point], closed: bool) -> list[Point]:
    """The outward direction at each point, lengthened at corners so that edges stay parallel."""
    edges = []
    for (x, y), (next_x, next_y) in zip(path, [*path[1:], path[0]], strict=True):
        length = hypot(next_x - x, next_y - y) or 1
        edges.append(((next_y - y) / length, (x - next_x) / length))
    if not closed:
        edges[-1] = edges[-2]
    before = [edges[-1] if closed else edges[0], *edges[:-1]]
    outward = []
    for (x, y), (last_x, last_y) in zip(edges, before, strict=True):
        mitre = max(1 + x * last_x + y * last_y, _SHARPEST_MITRE)
        outward.append(((x + last_x) / mitre, (y + last_y) / mitre))
    return outward
