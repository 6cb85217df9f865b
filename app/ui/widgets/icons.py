"""Small line drawings, for buttons and marks."""

from typing import Literal

from msgspec import Struct

from app.ui import theme
from app.ui.drawing import shapes
from app.ui.drawing.brush import Brush
from app.ui.theme import Colour

Icon = Literal[
    "plus", "minus", "next", "back", "up", "down", "tick", "cross", "menu", "lock",
]  # fmt: skip

_STROKES: dict[Icon, list[shapes.Outline]] = {
    "plus": [[(-0.5, 0), (0.5, 0)], [(0, -0.5), (0, 0.5)]],
    "minus": [[(-0.5, 0), (0.5, 0)]],
    "next": [[(-0.18, -0.45), (0.27, 0), (-0.18, 0.45)]],
    "back": [[(0.18, -0.45), (-0.27, 0), (0.18, 0.45)]],
    "up": [[(-0.45, 0.18), (0, -0.27), (0.45, 0.18)]],
    "down": [[(-0.45, -0.18), (0, 0.27), (0.45, -0.18)]],
    "tick": [[(-0.45, 0), (-0.12, 0.33), (0.45, -0.3)]],
    "cross": [[(-0.38, -0.38), (0.38, 0.38)], [(0.38, -0.38), (-0.38, 0.38)]],
    "menu": [[(-0.5, y), (0.5, y)] for y in (-0.36, 0, 0.36)],
    "lock": [
        [
            (-0.24, -0.05),
            *shapes.placed(shapes.arc(0, 0, 24, 0.5, 1), 0, -0.22, 0.01),
            (0.24, -0.05),
        ],
        [(0, 0), (0.36, 0), (0.36, 0.45), (-0.36, 0.45), (-0.36, 0), (0, 0)],
        [(0, 0.14), (0, 0.31)],
    ],
}


class Glyph(Struct, frozen=True):
    x: float
    y: float
    icon: Icon
    size: float = 22
    colour: Colour = theme.TEXT

    def paint(self, brush: Brush) -> None:
        for path in _STROKES[self.icon]:
            brush.stroke(shapes.placed(path, self.x, self.y, self.size), self.colour, self.size / 7)
