"""A row of a list, a tile, a switch, a status mark and a line being typed."""

from typing import Literal

from msgspec import Struct

from app.ui import theme
from app.ui.drawing.brush import Brush
from app.ui.drawing.lettering import LINE_HEIGHT
from app.ui.geometry import Box
from app.ui.theme import Colour
from app.ui.widgets.buttons import Style, paint_face, split_for_note
from app.ui.widgets.icons import Glyph, Icon

Status = Literal["ok", "note", "fault", "timed"]

_TRACK = theme.rgb(0x554A3F)
_MARKS: dict[Status, tuple[Icon, Colour]] = {
    "ok": ("tick", theme.GOOD),
    "note": ("minus", theme.MUTED),
    "fault": ("cross", theme.BAD),
    "timed": ("clock", theme.GOLD),
}


class ListRow(Struct, frozen=True):
    """A row of a list: a title over a note, and an icon at the right."""

    box: Box
    title: str
    note: str = ""
    style: Style = "plain"
    icon: Icon | None = "next"
    elide: bool = False

    def paint(self, brush: Brush) -> None:
        look = paint_face(brush, self.box, self.style)
        room = self.box.inset(14, 2)
        if self.icon and (self.style != "disabled" or self.icon != "next"):
            room, end = room.cut_right(14, 10)
            Glyph(*end.centre, self.icon, 18, look.note).paint(brush)
        note, size = room, theme.TITLE if self.box.height >= 84 else theme.BODY
        if self.note:
            line = theme.SMALL * LINE_HEIGHT
            lines = len(brush.lettering.wrap(self.note, theme.SMALL, room.width))
            height = line * max(1, min(lines, room.height // line - 1))
            title = line * len(brush.lettering.wrap(self.title, theme.SMALL, room.width, True))
            room, note = split_for_note(brush.lettering, room, max(size + 7, title), height)
        brush.text(room, self.title, size, look.label, bold=True, align="left", elide=self.elide)
        brush.text(note, self.note, theme.SMALL, look.note, align="left", elide=self.elide)


class MenuTile(Struct, frozen=True):
    """A button with its icon above its label, and perhaps a note below. The icon grows with it."""

    box: Box
    label: str
    icon: Icon
    note: str = ""
    style: Style = "plain"

    def paint(self, brush: Brush) -> None:
        look = paint_face(brush, self.box, self.style)
        size = min(56, self.box.height / 3)
        room, line = self.box.inset(4, 1), 23 * brush.lettering.enlargement
        lines = len(brush.lettering.wrap(self.label, 20, room.width, True)) + bool(self.note)
        icon, words = room.at_most(height=size + 14 + line * lines).cut_top(size + 10, 0)
        Glyph(*icon.centre, self.icon, size, theme.HEADING, 1.2 + size / 26).paint(brush)
        words, note = words.cut_bottom(20 if self.note else 0, 0)
        brush.text(words, self.label, 20, look.label, bold=True)
        brush.text(note, self.note, theme.SMALL, look.note, elide=True)


class Switch(Struct, frozen=True):
    """A labelled button that is on or off. Its knob moves, and has a tick when it is on."""

    box: Box
    label: str
    is_on: bool
    elide: bool = False

    def paint(self, brush: Brush) -> None:
        paint_face(brush, self.box)
        words, place = self.box.inset(14, 2).cut_right(50, 6)
        brush.text(words, self.label, theme.BODY, bold=True, align="left", elide=self.elide)
        track = Box.around(*place.centre, place.width, 28)
        brush.panel(track, theme.ACCENT if self.is_on else _TRACK, 14)
        x, y = track.right - 14 if self.is_on else track.x + 14, track.centre[1]
        brush.disc(x, y, 11, theme.INK if self.is_on else theme.MUTED)
        if self.is_on:
            Glyph(x, y, "tick", 14, theme.ACCENT).paint(brush)


class Mark(Struct, frozen=True):
    x: float
    y: float
    status: Status
    radius: float = 13

    def paint(self, brush: Brush) -> None:
        icon, colour = _MARKS[self.status]
        brush.disc(self.x, self.y, self.radius, colour)
        Glyph(self.x, self.y, icon, self.radius * 1.15, theme.INK).paint(brush)


class Field(Struct, frozen=True):
    """What has been typed so far, with the caret after it."""

    box: Box
    text: str

    def paint(self, brush: Brush) -> None:
        brush.panel(self.box, theme.BAR)
        brush.frame(self.box, theme.ACCENT, 1.5)
        line = Box.around(*self.box.centre, self.box.width - 32, 32)
        size = theme.LARGE
        while size > theme.SMALL and brush.lettering.width(self.text, size) > line.width:
            size -= 1
        shown = brush.lettering.elide(self.text, size, line.width)
        brush.text(line, shown, size, align="left", elide=True)
        caret = line.x + brush.lettering.width(shown, size) + 2
        brush.panel(Box(caret, line.y + 2, 2, line.height - 4), theme.ACCENT, 0)
