"""Draws one kind of hand from a strategy chart, and the legend that explains it."""

from collections.abc import Sequence, Set
from itertools import groupby
from typing import Literal, NamedTuple

from msgspec import Struct

from app.coach.chart import Cell, ChartRow
from app.coach.spots import pair_title
from app.games.moves import ACE_MOVES, Move, move_label
from app.language import N_, _
from app.ui import theme
from app.ui.drawing.brush import Brush
from app.ui.geometry import Box
from app.ui.page import Page
from app.ui.theme import Colour
from app.ui.widgets.basics import Panel, Text

_GROUNDS = {
    Move.HIT: theme.PAPER,
    Move.STAY: theme.GOLD,
    Move.DOUBLE: theme.GOOD,
    Move.SPLIT: theme.rgb(0xA9D3FF),
    Move.SURRENDER: theme.BAD,
    Move.ACE_LOW: theme.PAPER,
    Move.ACE_HIGH: theme.GOLD,
}
_ROW_LABELS = {
    "hard": N_("Hard {totals}"),
    "soft": N_("Soft {totals}"),
    "ace": N_("Ace on {totals}"),
}
_FALLBACKS = {
    "Dh": N_("Double, or else hit"),
    "Ds": N_("Double, or else stay"),
    "Dp": N_("Double, or else split"),
    "Rh": N_("Surrender, or else hit"),
    "Rs": N_("Surrender, or else stay"),
    "Rp": N_("Surrender, or else split"),
}
_TALLEST_ROW = 60
_LEGEND_ROW = 30

Mark = Literal["weak", "asked"]


class Marks(NamedTuple):
    weak: Set[str]
    asked: str | None
    """The spot of the hand that a drill has just asked."""

    def on(self, cell: Cell) -> tuple[Mark, ...]:
        marks: dict[Mark, bool] = {"weak": cell.spot in self.weak, "asked": cell.spot == self.asked}
        return tuple(mark for mark, applies in marks.items() if applies)


class _Square(Struct, frozen=True):
    """A weak cell has a red rim and a solid corner, and the cell that was asked is dark."""

    box: Box
    text: str
    ground: Colour
    marks: tuple[Mark, ...]
    size: float = theme.SMALL

    def paint(self, brush: Brush) -> None:
        box, asked = self.box, "asked" in self.marks
        ground, ink = (theme.INK, self.ground) if asked else (self.ground, theme.INK)
        brush.panel(box, ground, 0)
        if asked:
            brush.frame(box.inset(1), ink, 2, 0)
        if "weak" in self.marks:
            side = min(box.height / 2, 14)
            corner = [(box.right - side, box.y), (box.right, box.y), (box.right, box.y + side)]
            brush.fill(corner, ink)
            brush.frame(box, theme.SCARLET, 2.5, 0)
        brush.text(box, self.text, self.size, ink, bold=True)


def draw_grid(
    page: Page, sheet: Box, columns: Sequence[str], rows: Sequence[ChartRow], marks: Marks
) -> None:
    runs, has_upcards = _runs(rows, marks), len(columns) > 1
    count = len(runs) + has_upcards
    height = min(sheet.height - 8, _TALLEST_ROW * count)
    lines = Box.around(*sheet.centre, sheet.width - 16, height).rows(count, 0)
    label_width = 100 if has_upcards else 200
    size = max(theme.SMALL, min(lines[0].height // 2, 18 if has_upcards else theme.LARGE))
    page.add(Panel(sheet))
    if has_upcards:
        corner, headings = lines.pop(0).cut_left(label_width, 8)
        page.add(Text(corner, _("Dealer has"), theme.SMALL, theme.GOLD, align="right"))
        for box, upcard in zip(headings.columns(len(columns), 2), columns, strict=True):
            page.add(Text(box, upcard, 18, theme.GOLD, bold=True))
    for line, run in zip(lines, runs, strict=True):
        label, squares = line.cut_left(label_width, 8)
        page.add(Text(label, _label(run), size, bold=True, align="right"))
        for box, cell in zip(squares.columns(len(columns), 2), run[0].cells, strict=True):
            text = cell.code if has_upcards else _meaning(cell)
            page.add(_Square(box.inset(0, 1), text, _GROUNDS[cell.best], marks.on(cell), size))


def draw_legend(page: Page, sheet: Box, rows: Sequence[ChartRow], marks: Marks) -> None:
    cells = [cell for row in rows for cell in row.cells]
    in_order = sorted(cells, key=lambda cell: (list(_GROUNDS).index(cell.best), cell.code))
    entries: dict[str, tuple[str, Colour, tuple[Mark, ...]]] = {
        _meaning(cell): (cell.code, _GROUNDS[cell.best], ()) for cell in in_order
    }
    if len(rows[0].cells) == 1:
        entries.clear()  # A single column has room to spell its moves out.
    entries[_("Your weak spot")] = "", theme.PAPER, ("weak",)
    if any(cell.spot == marks.asked for cell in cells):
        entries[_("The hand just asked")] = "", theme.PAPER, ("asked",)
    for at, (meaning, look) in enumerate(entries.items()):
        swatch, words = sheet.inset(10).band(at * _LEGEND_ROW, _LEGEND_ROW - 5).cut_left(38, 8)
        page.add(_Square(swatch, *look), Text(words, meaning, theme.SMALL, align="left"))


def _runs(rows: Sequence[ChartRow], marks: Marks) -> list[list[ChartRow]]:
    """Totals in a row that are played alike share a line, unless one of them is marked."""

    def likeness(row: ChartRow) -> object:
        stands_alone = row.kind == "pair" or any(marks.on(cell) for cell in row.cells)
        return row.label if stands_alone else [cell.code for cell in row.cells]

    return [list(run) for _likeness, run in groupby(rows, likeness)]


def _label(run: Sequence[ChartRow]) -> str:
    kind, first, last = run[0].kind, run[0].label, run[-1].label
    if kind == "pair":
        return pair_title(first)
    if last == "0":
        return _("Ace as first card")
    span = first if first == last else f"{first}+" if last.endswith("+") else f"{first}–{last}"
    return _(_ROW_LABELS[kind], totals=span)


def _meaning(cell: Cell) -> str:
    if cell.best in ACE_MOVES:
        return _("Fix it as {value}", value=move_label(cell.best))
    return _(_FALLBACKS[cell.code]) if cell.otherwise else move_label(cell.best)
