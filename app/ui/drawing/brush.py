"""Widgets, and the brush that they paint with."""

from collections.abc import Hashable, Sequence
from math import ceil, inf
from typing import Any, ClassVar, Literal, NamedTuple, Protocol

from kivy.graphics import Color, InstructionGroup, Mesh, Rectangle
from msgspec import Struct

from app.ui import theme
from app.ui.drawing import shapes
from app.ui.drawing.atlas import Drawable, Stamp, atlas_for, meshes_of
from app.ui.drawing.backdrop import Scenery
from app.ui.drawing.lettering import LINE_HEIGHT, Lettering, drawable
from app.ui.drawing.mesh import MeshBuilder
from app.ui.drawing.pen import Pen
from app.ui.geometry import Box, Point
from app.ui.theme import Colour

Align = Literal["left", "centre", "right"]


class Widget(Hashable, Protocol):
    """A frozen value that can paint itself. Equal widgets must look the same."""

    def paint(self, brush: "Brush") -> None: ...


class Line(NamedTuple):
    """A line of text as it was painted."""

    text: str
    box: Box
    size: float
    colour: Colour
    clipped: bool
    """The text did not fit its box, and was not one that may be shortened."""
    texture: Any
    emoji: Any = None
    """A second texture for the same place, which keeps its own colours."""


class Painting(NamedTuple):
    mesh: dict[str, Any] | None
    lines: list[Line]
    pictures: Sequence[Stamp] = ()
    backdrop: Scenery | None = None

    def instructions(self, scale: float, zoom: float = 1) -> Any:
        """New Kivy instructions each time, because one can be in only one place.

        They suit a display of this `scale`, on which the painting is enlarged by `zoom`.
        """
        group = InstructionGroup()
        if self.mesh or self.pictures:
            group.add(Color(1, 1, 1, 1))
        for mesh in meshes_of(self.pictures, atlas_for(scale), scale * zoom):
            group.add(mesh)
        if self.mesh:
            group.add(Mesh(**self.mesh))
        for line in self.lines:
            box = line.box
            group.add(Color(*line.colour))
            # The page's y runs down, which would stand a texture on its head.
            size = box.width, -box.height
            group.add(Rectangle(texture=line.texture, pos=(box.x, box.bottom), size=size))
            if line.emoji:
                group.add(Color(1, 1, 1, line.colour[3]))
                group.add(Rectangle(texture=line.emoji, pos=(box.x, box.bottom), size=size))
        return group


class Brush:
    """Collects one widget's pictures, shapes and text, which lie on each other in that order."""

    def __init__(self, lettering: Lettering) -> None:
        self.lettering = lettering
        self._lines: list[Line] = []
        self._mesh = MeshBuilder(1 / lettering.scale)
        self._pictures: list[Stamp] = []
        self._backdrop: Scenery | None = None

    def picture(
        self,
        picture: Drawable,
        x: float = 0,
        y: float = 0,
        scale: float = 1,
        part: Box | None = None,
    ) -> None:
        """Show a picture, or only a `part` of its box, with its (0, 0) at a point."""
        self._pictures.append(Stamp(picture, x, y, scale, part or picture.box))

    def backdrop(self, scenery: Scenery) -> None:
        """Say what lies behind the whole page."""
        self._backdrop = scenery

    def fill(self, outline: Sequence[Point], colour: Colour) -> None:
        """Fill an outline of the kind that `shapes` makes."""
        self._mesh.fill(outline, colour)

    def stroke(
        self, path: Sequence[Point], colour: Colour, width: float = 1, closed: bool = False
    ) -> None:
        self._mesh.stroke(path, colour, width, closed)

    def panel(self, box: Box, colour: Colour, radius: float = theme.RADIUS) -> None:
        self.fill(shapes.rounded(box, radius), colour)

    def gradient(self, box: Box, top: Colour, bottom: Colour, radius: float = theme.RADIUS) -> None:
        """A panel that shades from one colour down to another."""
        self._mesh.gradient(shapes.rounded(box, radius), top, bottom)

    def shadow(
        self, box: Box, radius: float = theme.RADIUS, blur: float = 8, drop: float = 3
    ) -> None:
        """The soft shadow of a panel that is painted next."""
        outline = shapes.rounded(box._replace(y=box.y + drop), max(radius, blur / 2))
        self._mesh.shadow(outline, theme.faded(theme.SHADOW, 0.5), blur)

    def frame(
        self, box: Box, colour: Colour, width: float = 1, radius: float = theme.RADIUS
    ) -> None:
        self.stroke(shapes.rounded(box, radius), colour, width, closed=True)

    def disc(self, x: float, y: float, radius: float, colour: Colour) -> None:
        self.fill(shapes.circle(x, y, radius), colour)

    def text(
        self,
        box: Box,
        text: str,
        size: float = theme.BODY,
        colour: Colour = theme.TEXT,
        *,
        bold: bool = False,
        align: Align = "centre",
        top: bool = False,
        elide: bool = False,
    ) -> None:
        """Wrap text into a box, shrinking it down to the smallest size until it fits.

        `elide` is for a player's own text, which may end in "…" rather than fit.
        With large text it starts larger, if it then fits whole.
        """
        size = self._enlarged(box, text, size, bold)
        while True:
            room = max(1, int(box.height / (size * LINE_HEIGHT) + 0.01))
            lines = self.lettering.wrap(text, size, box.width, bold)
            if size <= theme.SMALL or (len(lines) <= room and self._words_whole(text, lines)):
                break
            size = max(theme.SMALL, size - 2)
        clipped = len(lines) > room and not elide
        if len(lines) > room:
            rest = text if room == 1 else " ".join(lines[room - 1 :])
            lines[room - 1 :] = [
                self.lettering.elide(rest.replace("\n", " "), size, box.width, bold)
            ]
        step = size * LINE_HEIGHT
        y = box.y if top else box.centre[1] - len(lines) * step / 2
        for at, line in enumerate(lines):
            if line.strip():
                texture = self.lettering.texture(line, size, bold)
                place = self._place(texture, Box(box.x, y + at * step, box.width, step), align)
                emoji = self.lettering.emoji_texture(line, size, bold)
                self._lines.append(
                    Line(drawable(line), place, size, colour, clipped, texture, emoji)
                )

    def finish(self) -> Painting:
        return Painting(self._mesh.arguments(), self._lines, self._pictures, self._backdrop)

    def _enlarged(self, box: Box, text: str, size: float, bold: bool) -> float:
        largest = min(size * self.lettering.enlargement, box.height / LINE_HEIGHT)
        for larger in range(int(largest), ceil(size), -1):
            lines = self.lettering.wrap(text, larger, box.width, bold)
            if len(lines) * larger * LINE_HEIGHT <= box.height and self._words_whole(text, lines):
                return larger
        return size

    @staticmethod
    def _words_whole(text: str, lines: list[str]) -> bool:
        return len(lines) == 1 or " ".join(lines).split() == text.split()

    def _place(self, texture: Any, row: Box, align: Align) -> Box:
        """Where a texture goes in its row: on whole pixels, so that it stays sharp."""
        scale = self.lettering.scale
        width, height = texture.width / scale, texture.height / scale
        x = row.x + (row.width - width) * {"left": 0, "centre": 0.5, "right": 1}[align]
        y = row.y + (row.height - height) / 2
        return Box(round(x * scale) / scale, round(y * scale) / scale, width, height)


class Picture(Struct, frozen=True):
    """A widget that is drawn once, with a pen, and shown from the atlas ever after."""

    box: ClassVar[Box]
    """All that it covers, with its shadow."""
    finest: ClassVar[float] = inf
    """The most texels for a unit that it can use. Something blurred needs few."""

    def draw(self, pen: Pen) -> None:
        raise NotImplementedError

    def paint(self, brush: Brush) -> None:
        brush.picture(self)
