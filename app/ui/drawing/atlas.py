"""Renders each picture once, into a few shared textures, and shows it from there as a quad.

A picture is drawn four times too large and then averaged down, which smooths its edges without
multisampling. It is kept at a density that suits the size at which it was asked for.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import count, groupby, product
from math import ceil
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from kivy.graphics import (
    Callback,
    ClearBuffers,
    ClearColor,
    Fbo,
    Mesh,
    PopMatrix,
    PushMatrix,
    Rectangle,
    Scale,
    Translate,
)
from kivy.graphics import opengl as gl
from kivy.graphics.texture import Texture
from msgspec import Struct

from app.ui.drawing.pen import VERTEX_SHADER, Pen
from app.ui.geometry import Box

if TYPE_CHECKING:
    from app.ui.drawing.picture_cache import PictureCache


class _Shelf(Struct):
    top: int
    height: int
    used: int = 0


class Shelves:
    """Packs rectangles into a square, in rows of about their own height."""

    def __init__(self, side: int) -> None:
        self._side = side
        self._shelves: list[_Shelf] = []

    def take(self, width: int, height: int) -> tuple[int, int] | None:
        """The top left of a free place of this size, or None if there is none."""
        roomy = [s for s in self._shelves if s.height >= height and s.used + width <= self._side]
        shelf = min(roomy, key=lambda shelf: shelf.height, default=None)
        top = sum(shelf.height for shelf in self._shelves)
        is_wasteful = shelf is None or shelf.height > 1.5 * height
        if is_wasteful and top + height <= self._side and width <= self._side:
            shelf = _Shelf(top, height)
            self._shelves.append(shelf)
        if shelf is None:
            return None
        shelf.used += width
        return shelf.used - width, shelf.top


SHEET_SIDE = 1024

_OVERSAMPLING = 4
_TILE = 160, 216
_SCRATCH = _TILE[0] * _OVERSAMPLING, _TILE[1] * _OVERSAMPLING
# Clear texels around a picture keep its neighbours out of its edges.
_GUTTER = 1
# Spare texels keep a tilted picture sharp. On a dense display nobody would see them.
_HEADROOM, _DENSE = 1.3, 2.25
# The scale of a 1200×1920 panel. Past it, a deck would no longer fit the sheets.
_SHARPEST = 2.5

# The scratch holds colours multiplied by their alpha, and Kivy blends plain ones. A clear texel
# borrows the colour of those near it, or every edge would get a dark fringe.
_AVERAGING_SHADER = f"""$HEADER$
vec4 around(float reach) {{
    vec2 away = reach / vec2({_SCRATCH[0]}.0, {_SCRATCH[1]}.0);
    vec2 across = vec2(away.x, -away.y);
    vec4 sum = texture2D(texture0, tex_coord0 + away) + texture2D(texture0, tex_coord0 - away)
        + texture2D(texture0, tex_coord0 + across) + texture2D(texture0, tex_coord0 - across);
    return sum / 4.0;
}}
void main(void) {{
    vec4 here = around(1.0);
    vec4 tint = here + around(4.0) / 256.0;
    gl_FragColor = vec4(tint.rgb / max(tint.a, 0.00001), here.a);
}}
"""


class Drawable(Protocol):
    """A frozen value, like `Picture`. Equal ones must look the same."""

    @property
    def box(self) -> Box: ...

    @property
    def finest(self) -> float: ...

    def draw(self, pen: Pen) -> None: ...


class _Sheet:
    def __init__(self) -> None:
        self.texture: Any = Texture.create(size=(SHEET_SIDE, SHEET_SIDE))
        self.shelves = Shelves(SHEET_SIDE)
        self.last_used = 0


class Rendering(NamedTuple):
    sheet: _Sheet
    left: int
    top: int
    density: float
    """Texels for each unit of the picture."""

    @property
    def texture(self) -> Any:
        return self.sheet.texture


class Atlas:
    """When it is full, it lets go of the sheet that has gone unused for longest.

    A sheet is never drawn over, so whatever still shows a picture from it stays right.
    """

    def __init__(self, most_sheets: int, sharpness: float = 1) -> None:
        """With a `sharpness` under 1, pictures are kept coarser than the display could show."""
        self._sharpness = sharpness
        self.sheets: list[_Sheet] = []
        self._most_sheets = most_sheets
        self._kept: dict[Drawable, list[Rendering]] = {}
        self._uses = count(1)
        self._pending: list[tuple[Drawable, Rendering]] = []

    def find(self, picture: Drawable, pixels: float) -> Rendering | None:
        """A rendering that looks sharp at this many pixels for a unit, if there is one."""
        pixels *= self._sharpness
        best = density_for(picture, pixels)
        # Below half its size, a texture would shimmer.
        least, most = max(0.74 * best, min(0.88 * pixels, best)), max(2.3 * pixels, best)
        for rendering in self._kept.get(picture, ()):
            if least <= rendering.density <= most:
                rendering.sheet.last_used = next(self._uses)
                return rendering
        return None

    def get(self, picture: Drawable, pixels: float) -> Rendering:
        """Where a picture is, or will be after the next `render`."""
        if found := self.find(picture, pixels):
            return found
        rendering = self._reserve(picture, density_for(picture, pixels * self._sharpness))
        self._pending.append((picture, rendering))
        return rendering

    def render(self) -> None:
        """Draw the pictures that have been given a place since the last time."""
        while self._pending:
            _render(*self._pending.pop())

    def preload(
        self, wanted: Iterable[tuple[Drawable, float]], disk: "PictureCache"
    ) -> Iterator[None]:
        """Take in pictures, each for so many pixels for a unit, from the disk if it has them.

        It yields between pictures, and wherever it would have to wait.
        """
        for picture, pixels in wanted:
            if self.find(picture, pixels):
                continue
            density = density_for(picture, pixels * self._sharpness)
            name = f"{type(picture).__module__}.{picture!r} at {density}"
            reading = disk.read(name)
            yield
            while not reading.done():
                yield
            if self.find(picture, pixels):  # A page has asked for it meanwhile.
                continue
            rendering, size = self._reserve(picture, density), _texels(picture, density)
            corner = rendering.left - _GUTTER, rendering.top - _GUTTER
            if texels := reading.result():
                rendering.texture.blit_buffer(texels, size=size, pos=corner, colorfmt="rgba")
                continue
            _render(picture, rendering)
            if disk.is_writable:
                gl.glFlush()
                yield  # Reading it back at once would wait for the GPU to draw it.
                disk.write(name, _read_back(rendering.sheet, *corner, *size))

    def _reserve(self, picture: Drawable, density: float) -> Rendering:
        sheet, left, top = self._make_room(*_texels(picture, density))
        rendering = Rendering(sheet, left + _GUTTER, top + _GUTTER, density)
        sheet.last_used = next(self._uses)
        self._kept.setdefault(picture, []).append(rendering)
        return rendering

    def _make_room(self, width: int, height: int) -> tuple[_Sheet, int, int]:
        for sheet in self.sheets:
            if place := sheet.shelves.take(width, height):
                return sheet, *place
        if len(self.sheets) == self._most_sheets:
            self._drop(min(self.sheets, key=lambda sheet: sheet.last_used))
        self.sheets.append(_Sheet())
        return self._make_room(width, height)

    def _drop(self, sheet: _Sheet) -> None:
        self.sheets.remove(sheet)
        self._kept = {
            picture: others
            for picture, renderings in self._kept.items()
            if (others := [each for each in renderings if each.sheet is not sheet])
        }


def density_for(picture: Drawable, pixels: float) -> float:
    """How many texels for a unit to render a picture with. It always fits a sheet."""
    wanted = min(_HEADROOM * pixels, max(_DENSE, 0.9 * pixels))
    return min(wanted, picture.finest, (SHEET_SIDE - 2 * _GUTTER - 1) / max(picture.box[2:]))


def atlas_for(scale: float) -> Atlas:
    """The atlas of a display: room for a deck and all else on a table, and half as much again."""
    return _atlas(4 if scale <= 1 else 5 if scale <= 1.3 else 9, min(1, _SHARPEST / scale))


@cache
def _atlas(most_sheets: int, sharpness: float) -> Atlas:
    return Atlas(most_sheets, sharpness)


@cache
def _scratch() -> Any:
    return Fbo(size=_SCRATCH, vs=VERTEX_SHADER)


@cache
def _averager() -> Any:
    """One canvas serves every sheet, as each would compile its own shader: a megabyte."""
    return Fbo(size=(SHEET_SIDE, SHEET_SIDE), fs=_AVERAGING_SHADER, texture=Texture.create((1, 1)))


def _canvas_on(sheet: _Sheet) -> Any:
    canvas, texture = _averager(), sheet.texture
    texture.bind()  # Kivy allocates it only now.
    canvas.bind()
    gl.glFramebufferTexture2D(
        gl.GL_FRAMEBUFFER, gl.GL_COLOR_ATTACHMENT0, gl.GL_TEXTURE_2D, texture.id, 0
    )
    canvas.release()
    return canvas


def _texels(picture: Drawable, density: float) -> tuple[int, int]:
    width, height = (ceil(side * density) + 2 * _GUTTER for side in picture.box[2:])
    return width, height


def _render(picture: Drawable, rendering: Rendering) -> None:
    pen, box, (sheet, left, top, density) = Pen(), picture.box, rendering
    picture.draw(pen)
    drawing = pen.instructions()
    canvas = _canvas_on(sheet)
    width, height = _texels(picture, density)
    spans = (width, _TILE[0]), (height, _TILE[1])
    for x, y in product(*(range(-_GUTTER, end - _GUTTER, step) for end, step in spans)):
        _draw_enlarged(drawing, (box.x + x / density, box.y + y / density), density * _OVERSAMPLING)
        size = min(_TILE[0], width - x - _GUTTER), min(_TILE[1], height - y - _GUTTER)
        _average_into(canvas, Box(left + x, top + y, *size))


def _read_back(sheet: _Sheet, left: int, top: int, width: int, height: int) -> bytes:
    canvas = _canvas_on(sheet)
    canvas.bind()
    texels: bytes = gl.glReadPixels(left, top, width, height, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE)
    canvas.release()
    return texels


def _draw_enlarged(drawing: Any, corner: tuple[float, float], scale: float) -> None:
    draw_once(
        _scratch(),
        ClearColor(0, 0, 0, 0),
        ClearBuffers(),
        _blending(gl.GL_SRC_ALPHA, gl.GL_ONE_MINUS_SRC_ALPHA, gl.GL_ONE_MINUS_SRC_ALPHA),
        PushMatrix(),
        Scale(scale, scale, 1),
        Translate(-corner[0], -corner[1]),
        drawing,
        PopMatrix(),
    )


def _average_into(canvas: Any, tile: Box) -> None:
    right, bottom = tile.width / _TILE[0], tile.height / _TILE[1]
    part = 0, 0, right, 0, right, bottom, 0, bottom
    draw_once(
        canvas,
        _blending(gl.GL_ONE, gl.GL_ZERO, gl.GL_ZERO),
        Rectangle(texture=_scratch().texture, pos=tile[:2], size=tile[2:], tex_coords=part),
        # This is how Kivy itself blends.
        _blending(gl.GL_SRC_ALPHA, gl.GL_ONE_MINUS_SRC_ALPHA, gl.GL_ONE),
    )


def _blending(new: int, old: int, old_alpha: int) -> Any:
    """An instruction that sets how much of the new colour, the old one and the old alpha count."""
    return Callback(lambda _: gl.glBlendFuncSeparate(new, old, gl.GL_ONE, old_alpha))


def draw_once(canvas: Any, *instructions: Any) -> None:
    for instruction in instructions:
        canvas.add(instruction)
    canvas.draw()
    canvas.clear()


class Stamp(Struct, frozen=True):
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
