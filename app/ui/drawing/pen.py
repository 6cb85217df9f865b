"""What a picture is drawn with: any outline, gradients, soft shadows, and text among them.

It is too slow for every frame, and its edges are hard. The atlas smooths what it draws, once.
"""

import logging
from array import array
from collections.abc import Sequence
from functools import cache, lru_cache
from io import BytesIO
from random import Random
from typing import Any, NamedTuple

from kivy.graphics import InstructionGroup, Mesh, PopMatrix, PushMatrix, Rotate, Scale, Translate
from kivy.graphics.tesselator import WINDING_NONZERO, Tesselator
from kivy.graphics.texture import Texture
from msgspec import Struct

from app.ui.drawing.lettering import Lettering
from app.ui.drawing.mesh import joined, normals
from app.ui.drawing.paths import ellipse
from app.ui.geometry import Box, Point
from app.ui.theme import Colour, faded

VERTEX_SHADER = """$HEADER$
attribute vec4 vColour;
void main(void) {
    frag_color = vColour;
    tex_coord0 = vTexCoords0;
    gl_Position = projection_mat * modelview_mat * vec4(vPosition, 0.0, 1.0);
}
"""
"""What a canvas needs to show a pen's instructions: each vertex brings its own colour."""

_FORMAT = [(b"vPosition", 2, "float"), (b"vTexCoords0", 2, "float"), (b"vColour", 4, "float")]
_FLOATS = 8
# One size of type serves every picture, since each further size keeps a font open.
_TYPE_PIXELS = 96
# How much of a shadow is left at even steps across its blurred edge.
_FALLOFF = (1, 0.86, 0.5, 0.17, 0.04, 0)

Vertex = tuple[float, ...]
"""x and y, a place in the texture, and a colour."""


class Gradient(Struct, frozen=True):
    """Runs from the top of a shape to its bottom, or from left to right."""

    start: Colour
    end: Colour
    sideways: bool = False


Ink = Colour | Gradient


def mixed(one: Colour, other: Colour, share: float) -> Colour:
    """The colour `share` of the way from one to the other."""
    red, green, blue, alpha = one
    return (
        red + (other[0] - red) * share,
        green + (other[1] - green) * share,
        blue + (other[2] - blue) * share,
        alpha + (other[3] - alpha) * share,
    )


def lighter(colour: Colour, share: float) -> Colour:
    return mixed(colour, (1, 1, 1, colour[3]), share)


def darker(colour: Colour, share: float) -> Colour:
    return mixed(colour, (0, 0, 0, colour[3]), share)


class _Triangles(NamedTuple):
    vertices: "array[float]"
    indices: "array[int]"
    texture: Any


class _Placed(Struct, frozen=True):
    pen: "Pen"
    x: float
    y: float
    across: float
    down: float
    angle: float


class Pen:
    """Keeps what is drawn with it, in order, so that one drawing can be placed in others."""

    def __init__(self) -> None:
        self._steps: list[_Triangles | _Placed] = []

    def fill(self, outline: Sequence[Point], ink: Ink) -> None:
        self.fill_union([outline], ink)

    def fill_union(self, outlines: Sequence[Sequence[Point]], ink: Ink) -> None:
        """Fill outlines that run the same way round, and only once where they overlap."""
        cutter = Tesselator()
        for outline in outlines:
            cutter.add_contour([value for point in outline for value in point])
        cutter.tesselate(WINDING_NONZERO, polysize=max(map(len, outlines)))
        points: list[Point] = []
        indices: list[int] = []
        for corners, _ in cutter.meshes:
            first = len(points)
            points += zip(corners[::4], corners[1::4], strict=True)
            for at in range(first + 1, len(points) - 1):
                indices += (first, at, at + 1)
        self._add(_inked(points, ink), indices)

    def stroke(self, path: Sequence[Point], ink: Ink, width: float, closed: bool = False) -> None:
        if closed and path[0] == path[-1]:
            path = path[:-1]
        outward = normals(path, closed)
        points = _pushed(path, outward, -width / 2) + _pushed(path, outward, width / 2)
        self._add(_inked(points, ink), joined(2, len(path), closed))

    def shape(self, outline: Sequence[Point], ink: Ink, edge: Ink, width: float) -> None:
        """Fill an outline, and draw a line around it."""
        self.fill(outline, ink)
        self.stroke(outline, edge, width, closed=True)

    def dot(self, x: float, y: float, radius: float, ink: Ink, down: float = 0) -> None:
        """A disc, or an ellipse if it reaches another distance `down`."""
        points = ellipse(x, y, radius, down or radius)
        fan = [corner for at in range(1, len(points) - 1) for corner in (0, at, at + 1)]
        self._add(_inked(points, ink), fan)

    def shadow(self, outline: Sequence[Point], colour: Colour, blur: float) -> None:
        """Fill a round, clockwise outline whose edge fades away over a width of `blur`."""
        outward = normals(outline, True)
        offsets = [blur * (at / (len(_FALLOFF) - 1) - 0.4) for at in range(len(_FALLOFF))]
        lanes = [_pushed(outline, outward, offset) for offset in offsets]
        self.fill(lanes[0], colour)
        shades = [faded(colour, colour[3] * left) for left in _FALLOFF]
        self.blend(list(zip(lanes, shades, strict=True)), closed=True)

    def halo(
        self, x: float, y: float, across: float, down: float, stops: Sequence[tuple[float, Colour]]
    ) -> None:
        """An elliptical gradient. Each stop is a share of the way out, and the colour there."""
        rings = [(ellipse(x, y, across * out, down * out, 48), colour) for out, colour in stops]
        self.blend(rings, closed=True)

    def blend(self, lanes: Sequence[tuple[Sequence[Point], Ink]], closed: bool = False) -> None:
        """Shade from each path to the next. They all have the same number of points."""
        vertices: list[float] = []
        for points, ink in lanes:
            vertices += _inked(points, ink)
        self._add(vertices, joined(len(lanes), len(lanes[0][0]), closed))

    def sheet(self, rows: Sequence[Sequence[Vertex]], texture: Any) -> None:
        """Stretch a texture over a grid."""
        vertices = [value for row in rows for vertex in row for value in vertex]
        self._add(vertices, joined(len(rows), len(rows[0]), False), texture)

    def text(
        self, text: str, x: float, y: float, size: float, colour: Colour, widest: float
    ) -> None:
        """One bold line around a point, condensed if it is wider than `widest`."""
        texture = Lettering(1).texture(text, _TYPE_PIXELS, True)
        width, height = (side * size / _TYPE_PIXELS for side in texture.size)
        self.image(texture, Box.around(x, y, min(width, widest), height), colour)

    def image(self, texture: Any, box: Box, tint: Colour) -> None:
        left, bottom, right, _, _, top, _, _ = texture.tex_coords
        rows = [
            [(box.x, y, left, v, *tint), (box.right, y, right, v, *tint)]
            for y, v in ((box.y, top), (box.bottom, bottom))
        ]
        self.sheet(rows, texture)

    def place(
        self,
        drawing: "Pen",
        x: float = 0,
        y: float = 0,
        scale: float = 1,
        angle: float = 0,
        stretch: Point = (1, 1),
    ) -> None:
        """Add another drawing, turned clockwise in degrees and then stretched."""
        self._steps.append(_Placed(drawing, x, y, scale * stretch[0], scale * stretch[1], angle))

    def place_both_ways(self, drawing: "Pen") -> None:
        """Add a drawing upright, and again on its head, as on a playing card."""
        self.place(drawing)
        self.place(drawing, angle=180)

    def instructions(self) -> Any:
        group = InstructionGroup()
        for step in self._steps:
            if isinstance(step, _Triangles):
                group.add(Mesh(fmt=_FORMAT, mode="triangles", **step._asdict()))
                continue
            group.add(PushMatrix())
            group.add(Translate(step.x, step.y))
            group.add(Scale(step.across, step.down, 1))
            group.add(Rotate(angle=step.angle))
            group.add(step.pen.instructions())
            group.add(PopMatrix())
        return group

    def _add(self, vertices: list[float], indices: Sequence[int], texture: Any = None) -> None:
        batch = self._steps[-1] if self._steps else None
        if not isinstance(batch, _Triangles) or batch.texture is not texture:
            batch = _Triangles(array("f"), array("H"), texture)
            self._steps.append(batch)
        first = len(batch.vertices) // _FLOATS
        batch.vertices.fromlist(vertices)
        batch.indices.fromlist([first + index for index in indices])


def _inked(points: Sequence[Point], ink: Ink) -> list[float]:
    vertices: list[float] = []
    if isinstance(ink, Gradient):
        along = [point[0 if ink.sideways else 1] for point in points]
        low = min(along)
        span = max(along) - low or 1
        for point, at in zip(points, along, strict=True):
            vertices += (*point, 0, 0, *mixed(ink.start, ink.end, (at - low) / span))
    else:
        rest = (0, 0, *ink)
        for point in points:
            vertices += point
            vertices += rest
    return vertices


def _pushed(path: Sequence[Point], outward: Sequence[Point], offset: float) -> list[Point]:
    pairs = zip(path, outward, strict=True)
    return [(x + right * offset, y + down * offset) for (x, y), (right, down) in pairs]


log = logging.getLogger(__name__)

NOISE_SIDE = 128


@cache
def noise(depth: float) -> Any:
    """A repeating grey speckle, from white down by `depth`. It is the same at every start."""
    greys = bytes(round(255 - depth * level) for level in range(256))
    speckle = Random(21).randbytes(NOISE_SIDE**2).translate(greys)
    pixels = bytearray(b"\xff" * 4 * len(speckle))
    pixels[0::4] = pixels[1::4] = pixels[2::4] = speckle
    texture = Texture.create(size=(NOISE_SIDE, NOISE_SIDE), colorfmt="rgba")
    texture.blit_buffer(bytes(pixels), colorfmt="rgba")
    texture.wrap = "repeat"
    return texture


@lru_cache(2)
def decoded(png: bytes, width: int, height: int) -> Any:
    """A picture file as a texture that just fits this size, or None if it cannot be read."""
    from PIL import Image, ImageOps

    try:
        with Image.open(BytesIO(png), formats=["PNG"]) as file:
            image = ImageOps.contain(
                file.convert("RGBA"), (width, height), Image.Resampling.LANCZOS
            )
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as error:
        log.warning("A picture was left out: %s", error)
        return None
    texture = Texture.create(size=image.size, colorfmt="rgba")
    texture.blit_buffer(image.tobytes(), colorfmt="rgba")
    texture.flip_vertical()
    return texture
