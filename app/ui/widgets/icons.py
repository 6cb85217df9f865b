"""Small line drawings, for buttons and marks."""

from typing import Literal

from msgspec import Struct

from app.ui import theme
from app.ui.drawing import shapes
from app.ui.drawing.brush import Brush
from app.ui.geometry import Point
from app.ui.theme import Colour

Icon = Literal[
    "plus", "minus", "next", "back", "tick", "cross", "menu", "lock", "clock",
    "table", "cup", "cap", "bars", "podium", "book", "sliders", "dots", "globe", "flag",
]  # fmt: skip


def _loop(*corners: Point) -> shapes.Outline:
    """A closed path. It starts in the middle of a side, so that every corner is mitred."""
    (x, y), (last_x, last_y) = corners[0], corners[-1]
    middle = (x + last_x) / 2, (y + last_y) / 2
    return [middle, *corners, middle]


def _arc(x: float, y: float, radius: float, start: float, end: float) -> shapes.Outline:
    return shapes.placed(shapes.arc(0, 0, 24, start, end), x, y, radius / 24)


_STROKES: dict[Icon, list[shapes.Outline]] = {
    "plus": [[(-0.5, 0), (0.5, 0)], [(0, -0.5), (0, 0.5)]],
    "minus": [[(-0.5, 0), (0.5, 0)]],
    "next": [[(-0.18, -0.45), (0.27, 0), (-0.18, 0.45)]],
    "back": [[(0.18, -0.45), (-0.27, 0), (0.18, 0.45)]],
    "tick": [[(-0.45, 0), (-0.12, 0.33), (0.45, -0.3)]],
    "cross": [[(-0.38, -0.38), (0.38, 0.38)], [(0.38, -0.38), (-0.38, 0.38)]],
    "menu": [[(-0.5, y), (0.5, y)] for y in (-0.36, 0, 0.36)],
    "lock": [
        [(-0.24, 0), *_arc(0, -0.22, 0.24, 0.5, 1), (0.24, 0)],
        _loop((0.36, 0), (0.36, 0.45), (-0.36, 0.45), (-0.36, 0)),
    ],
    "clock": [_arc(0, 0, 0.52, 0, 1), [(0, -0.32), (0, 0.03), (0.22, 0.17)]],
    "table": [
        _loop(*_arc(0, -0.3, 0.66, 0, 0.5)),
        *(_arc(x, y, 0.05, 0, 1) for x, y in ((-0.33, -0.06), (0, 0.09), (0.33, -0.06))),
    ],
    "cup": [
        _loop((0.28, -0.44), *_arc(0, -0.14, 0.28, 0, 0.5), (-0.28, -0.44)),
        _arc(0.32, -0.18, 0.17, -0.28, 0.3),
        _arc(-0.32, -0.18, 0.17, 0.2, 0.78),
        [(0, 0.14), (0, 0.42)],
        [(-0.26, 0.42), (0.26, 0.42)],
    ],
    "cap": [
        _loop((0, -0.4), (0.58, -0.14), (0, 0.12), (-0.58, -0.14)),
        [(-0.32, 0), (-0.32, 0.28), (0, 0.4), (0.32, 0.28), (0.32, 0)],
        [(0.58, -0.14), (0.58, 0.26)],
    ],
    "bars": [
        [(-0.5, -0.42), (-0.5, 0.42), (0.54, 0.42)],
        [(-0.3, 0.16), (-0.04, -0.14), (0.16, 0.04), (0.48, -0.36)],
    ],
    "book": [
        _loop((0, -0.28), (0.52, -0.42), (0.52, 0.28), (0, 0.42), (-0.52, 0.28), (-0.52, -0.42)),
        [(0, -0.28), (0, 0.42)],
    ],
    "sliders": [
        path
        for x, y in ((-0.2, -0.33), (0.22, 0), (-0.08, 0.33))
        for path in ([(-0.5, y), (x - 0.1, y)], _arc(x, y, 0.1, 0, 1), [(x + 0.1, y), (0.5, y)])
    ],
    "dots": [_arc(x, 0, 0.075, 0, 1) for x in (-0.38, 0, 0.38)],
    "globe": [
        _arc(0, 0, 0.5, 0, 1),
        [(x * 0.42, y) for x, y in _arc(0, 0, 0.5, 0, 1)],
        [(-0.5, 0), (0.5, 0)],
    ],
    "flag": [
        [(-0.34, 0.48), (-0.34, -0.42), (0.44, -0.42), (0.24, -0.18), (0.44, 0.06), (-0.34, 0.06)]
    ],
    "podium": [
        _loop((-0.19, -0.4), (0.19, -0.4), (0.19, 0.42), (-0.19, 0.42)),
        [(-0.19, -0.08), (-0.56, -0.08), (-0.56, 0.42), (0.56, 0.42), (0.56, 0.1), (0.19, 0.1)],
    ],
}


class Glyph(Struct, frozen=True):
    x: float
    y: float
    icon: Icon
    size: float = 22
    colour: Colour = theme.TEXT
    stroke: float | None = None
    """The width of its lines, if they are not to grow with it."""

    def paint(self, brush: Brush) -> None:
        width = self.stroke or self.size / 7
        for path in _STROKES[self.icon]:
            brush.stroke(shapes.placed(path, self.x, self.y, self.size), self.colour, width)
