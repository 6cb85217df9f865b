"""Pictures as quads that show a part of the atlas."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from kivy.graphics import Mesh

from app.ui.drawing.atlas import SHEET_SIDE, Atlas, Drawable, Rendering
from app.ui.geometry import Box


class Stamp(NamedTuple):
    """A picture, as a widget placed it."""

    picture: Drawable
    x: float
    y: float
    scale: float
    part: Box

    def corners(self, rendering: Rendering) -> list[float]:
        """The four vertices of its quad."""
        box, part, density = self.picture.box, self.part, rendering.density
        vertices: list[float] = []
        for y in (part.y, part.bottom):
            for x in (part.x, part.right):
                u = (rendering.left + (x - box.x) * density) / SHEET_SIDE
                v = (rendering.top + (y - box.y) * density) / SHEET_SIDE
                vertices += (self.x + x * self.scale, self.y + y * self.scale, u, v)
        return vertices


def meshes_of(stamps: Sequence[Stamp], atlas: Atlas, pixels: float) -> Iterator[Any]:
    """One mesh for each run of stamps that share a texture, at so many pixels for a unit."""
    found = [(stamp, atlas.get(stamp.picture, pixels * stamp.scale)) for stamp in stamps]
    for texture, run in groupby(found, lambda pair: pair[1].texture):
        vertices = [value for stamp, rendering in run for value in stamp.corners(rendering)]
        firsts = range(0, len(vertices) // 4, 4)
        indices = [first + corner for first in firsts for corner in (0, 1, 2, 1, 3, 2)]
        yield Mesh(vertices=vertices, indices=indices, mode="triangles", texture=texture)
