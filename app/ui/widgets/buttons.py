"""Buttons, and the raised face that everything pressable has."""

from math import cos, sin, tau
from typing import Literal

from msgspec import Struct

from app.ui import theme
from app.ui.drawing import shapes
from app.ui.drawing.brush import Brush
from app.ui.drawing.lettering import LINE_HEIGHT, Lettering
from app.ui.geometry import Box
from app.ui.theme import Colour, rgb
from app.ui.widgets.icons import Glyph, Icon

Style = Literal["plain", "ivory", "dull", "primary", "chosen", "danger", "disabled"]

_NOTE_LINE = theme.SMALL * LINE_HEIGHT
_ICON = 20
_STAR = [
    (reach * sin(at * tau / 10), -reach * cos(at * tau / 10))
    for at, reach in enumerate([1, 0.45] * 5)
]


class Look(Struct, frozen=True):
    top: Colour
    bottom: Colour
    edge: Colour
    label: Colour
    note: Colour


LOOKS: dict[Style, Look] = {
    "plain": Look(rgb(0x322820), rgb(0x191410), theme.EDGE, theme.TEXT, theme.MUTED),
    "ivory": Look(rgb(0xFFFDF6), rgb(0xDDD2B8), rgb(0xFFFFFF, 0.7), theme.INK, rgb(0x3A3228)),
    "dull": Look(rgb(0xBDB6A6), rgb(0xA39A85), rgb(0xFFFFFF, 0.2), rgb(0x3A3228), rgb(0x2A241C)),
    "primary": Look(rgb(0x1B7F55), rgb(0x0D5236), rgb(0x7FDDB0, 0.7), theme.TEXT, theme.TEXT),
    "chosen": Look(rgb(0x17402E), rgb(0x0C241A), theme.ACCENT, theme.TEXT, theme.MUTED),
    "danger": Look(rgb(0xA82424), rgb(0x6C1313), rgb(0xFFC2B8, 0.5), theme.TEXT, theme.TEXT),
    "disabled": Look(
        rgb(0x0C0B09, 0.4), rgb(0x0C0B09, 0.4), rgb(0xC9AE82, 0.14), rgb(0xB4B1A6), rgb(0xB4B1A6)
    ),
}


def paint_face(brush: Brush, box: Box, style: Style = "plain") -> Look:
    """Paint a button without its words, and return the colours for them."""
    look = LOOKS[style]
    if style != "disabled":
        brush.shadow(box, blur=5, drop=2)
    brush.gradient(box, look.top, look.bottom)
    edge = 2.5 if style == "chosen" else 1
    brush.frame(box.inset(edge / 2), look.edge, edge, theme.RADIUS - edge / 2)
    return look


def split_for_note(lettering: Lettering, room: Box, label: float, note: float) -> tuple[Box, Box]:
    """Boxes of these heights, one over the other. For large text both grow as the room allows."""
    growth = max(1, min(lettering.enlargement, room.height / (label + note)))
    return room.at_most(height=(label + note) * growth).cut_bottom(note * growth, 0)


class Button(Struct, frozen=True):
    """A label, and perhaps a smaller note under it. `Page.button` also makes it act."""

    box: Box
    label: str
    note: str = ""
    style: Style = "plain"
    size: float = theme.BODY
    elide: bool = False
    best: bool = False
    icon: Icon | None = None

    def paint(self, brush: Brush) -> None:
        look = paint_face(brush, self.box, self.style)
        if self.best:
            self._mark_as_best(brush)
        # Large text fills its room, so on a tall button it needs a margin of its own.
        is_tall = brush.lettering.is_large and not self.note and self.box.height >= 70
        room = self._paint_icon(brush, self.box.inset(6, 9 if is_tall else 2), look.label)
        room, below = self._share_with_note(brush, room) if self.note else (room, room)
        ink = theme.GOLD if self.best and self.style == "plain" else look.label
        bold = self.style != "disabled"
        brush.text(room, self.label, self.size, ink, bold=bold, elide=self.elide)
        brush.text(below, self.note, theme.SMALL, look.note, elide=self.elide)

    def _mark_as_best(self, brush: Brush) -> None:
        """Paint a gold frame, and a star so that the mark does not depend on colour."""
        brush.frame(self.box.inset(3.5), theme.INK, 2, theme.RADIUS - 3.5)
        brush.frame(self.box.inset(1), theme.GOLD, 4, theme.RADIUS - 1)
        x, y = self.box.right - 9, self.box.y + 5
        brush.disc(x, y, 10.5, theme.INK)
        brush.disc(x, y, 9, theme.GOLD)
        brush.fill(shapes.placed(_STAR, x, y, 7), theme.INK)

    def _paint_icon(self, brush: Brush, room: Box, colour: Colour) -> Box:
        """The icon goes before the label. Returns the room that is left for the words."""
        if not self.icon:
            return room
        if not self.label:
            Glyph(*room.centre, self.icon, colour=colour).paint(brush)
            return room
        width = brush.lettering.width
        words = max(width(self.label, self.size, True), width(self.note, theme.SMALL))
        icon, rest = room.at_most(_ICON + 10 + words * brush.lettering.enlargement + 2).cut_left(
            _ICON, 10
        )
        Glyph(*icon.centre, self.icon, _ICON, colour).paint(brush)
        return rest

    def _share_with_note(self, brush: Brush, room: Box) -> tuple[Box, Box]:
        """The boxes of the label and the note. Each gets a second line if it needs one and can."""
        wrap = brush.lettering.wrap
        notes = len(wrap(self.note, theme.SMALL, room.width))
        note = _NOTE_LINE * max(1, min(notes, room.height // _NOTE_LINE - 1))
        label = self.size * LINE_HEIGHT
        if room.height - note >= 2 * _NOTE_LINE:
            label *= len(wrap(self.label, self.size, room.width, True))
        return split_for_note(brush.lettering, room, label + 1, note)


class HoldButton(Struct, frozen=True):
    """A red button that fills from the left while it is held. `Page.hold_button` makes it act."""

    box: Box
    label: str
    note: str
    filled: float | None = None

    def paint(self, brush: Brush) -> None:
        style: Style = "danger" if self.filled is None else "ivory" if self.filled == 1 else "plain"
        Button(self.box, self.label, self.note, style).paint(brush)
        if self.filled and self.filled < 1:  # A widget's text lies over all its shapes.
            part = self.box._replace(width=self.box.width * self.filled)
            brush.panel(part, rgb(0x9C2020), min(theme.RADIUS, part.width / 2))
