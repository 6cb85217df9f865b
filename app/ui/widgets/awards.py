"""A medal, and a step of the podium."""

from msgspec import Struct

from app.language import number
from app.ui import theme
from app.ui.drawing.brush import Brush
from app.ui.geometry import Box
from app.ui.theme import Colour, rgb

# The light and the dark of gold, silver and bronze.
_METALS: dict[int, tuple[Colour, Colour]] = {
    1: (rgb(0xFFE9A8), rgb(0xD9A535)),
    2: (rgb(0xF7F9FB), rgb(0xA9B2BC)),
    3: (rgb(0xF6C9A0), rgb(0xC98650)),
}
_NO_METAL = rgb(0x4A3E33), rgb(0x2A221B)
_WOOD = rgb(0x45291A), rgb(0x170D08)


class Medal(Struct, frozen=True):
    """A place as a number on a disc, which for the first three is of their metal."""

    x: float
    y: float
    place: int
    radius: float = 16

    def paint(self, brush: Brush) -> None:
        light, dark = _METALS.get(self.place, _NO_METAL)
        box = Box.around(self.x, self.y, 2 * self.radius, 2 * self.radius)
        brush.gradient(box, light, dark, self.radius)
        if self.radius > 15:
            brush.frame(box.inset(3), dark, 1, self.radius - 3)
        ink = theme.INK if self.place in _METALS else theme.TEXT
        size = max(theme.SMALL, self.radius * 1.1)
        brush.text(box.inset(-6), number(self.place), size, ink, bold=True)


class PodiumStep(Struct, frozen=True):
    """A block of wood, capped with the metal of its place."""

    box: Box
    place: int

    def paint(self, brush: Brush) -> None:
        brush.shadow(self.box, 4)
        brush.gradient(self.box, *_WOOD, 4)
        brush.frame(self.box, theme.EDGE, 1, 4)
        brush.gradient(self.box.inset(-2, 0).band(-1, 9), *_METALS.get(self.place, _NO_METAL), 3)
