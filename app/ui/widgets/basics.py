"""Text, panels and meters."""

from msgspec import Struct

from app.ui import theme
from app.ui.drawing.brush import Align, Brush
from app.ui.drawing.lettering import Lettering
from app.ui.geometry import Box
from app.ui.theme import Colour


class Text(Struct, frozen=True):
    box: Box
    text: str
    size: float = theme.BODY
    colour: Colour = theme.TEXT
    bold: bool = False
    align: Align = "centre"
    top: bool = False
    elide: bool = False
    """Set it for a player's own text, which may be cut short."""

    def paint(self, brush: Brush) -> None:
        brush.text(
            self.box, self.text, self.size, self.colour,
            bold=self.bold, align=self.align, top=self.top, elide=self.elide,
        )  # fmt: skip


class Panel(Struct, frozen=True):
    box: Box
    colour: Colour = theme.PANEL
    edge: Colour | None = None
    radius: float = theme.RADIUS

    def paint(self, brush: Brush) -> None:
        brush.panel(self.box, self.colour, self.radius)
        if self.edge:
            brush.frame(self.box, self.edge, 1.2, self.radius)


class Bar(Struct, frozen=True):
    """The strip along the top of the display: dark wood, with a brass edge."""

    box: Box

    def paint(self, brush: Brush) -> None:
        box = self.box
        brush.gradient(box.band(box.height, 8), theme.SHADOW, theme.faded(theme.SHADOW, 0), 0)
        brush.gradient(box, theme.BAR_TOP, theme.BAR, 0)
        brush.panel(box.band(box.height - 1.5, 1.5), theme.EDGE, 0)


class Ring(Struct, frozen=True):
    """Marks what the STAY button would choose."""

    box: Box

    def paint(self, brush: Brush) -> None:
        brush.frame(self.box.inset(-2.5), theme.TEXT, 3, theme.RADIUS + 2)


class Tag(Struct, frozen=True):
    """A few words on a pill."""

    box: Box
    text: str
    size: float = theme.SMALL
    colour: Colour = theme.TEXT
    ground: Colour = theme.BAR
    elide: bool = False

    def paint(self, brush: Brush) -> None:
        radius = self.box.height / 2
        brush.panel(self.box, self.ground, radius)
        brush.frame(self.box, theme.EDGE, 1, radius)
        words = self.box.inset(3, 0)
        brush.text(words, self.text, self.size, self.colour, bold=True, elide=self.elide)


def tag_width(lettering: Lettering, text: str, size: float = theme.SMALL) -> float:
    """How wide a `Tag` should be for its text."""
    return lettering.width(text, size, bold=True) + size + 4


class Meter(Struct, frozen=True):
    box: Box
    share: float
    colour: Colour = theme.ACCENT
    mark: float | None = None

    def paint(self, brush: Brush) -> None:
        radius = self.box.height / 2
        brush.panel(self.box, theme.EDGE, radius)
        if self.share > 0:
            width = max(self.box.height, self.box.width * min(self.share, 1))
            brush.panel(self.box._replace(width=width), self.colour, radius)
        if self.mark is not None:
            x = self.box.x + self.box.width * self.mark
            brush.panel(Box.around(x, self.box.centre[1], 4, self.box.height + 8), theme.GOLD, 1)
