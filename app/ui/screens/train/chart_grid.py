"""Draws one kind of hand from a strategy chart, and the legend that explains it."""

from collections.abc import Sequence, Set
from math import ceil
from typing import Literal, NamedTuple

from msgspec import Struct

from app.coach.chart import Cell, ChartRow
from app.coach.printed_chart import chart_lines, legend, meaning
from app.coach.rules_of_thumb import rows_title, rule_of_thumb
from app.coach.spots import upcard_of
from app.games.moves import Move
from app.language import _
from app.ui import theme
from app.ui.drawing.brush import Brush
from app.ui.geometry import FILL, Box
from app.ui.page import Page
from app.ui.theme import Colour
from app.ui.widgets.basics import Panel, Text

_SAND = theme.rgb(0xE8D29B)
_GROUNDS = {
    Move.HIT: theme.PAPER,
    Move.STAY: _SAND,
    Move.DOUBLE: theme.GOOD,
    Move.SPLIT: theme.rgb(0xA9D3FF),
    Move.SURRENDER: theme.BAD,
    Move.ACE_LOW: theme.PAPER,
    Move.ACE_HIGH: _SAND,
}
_TALLEST_ROW = 60
_NARROWEST_SQUARE = 28
_LEGEND_ROW = 42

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
    runs = chart_lines(rows, lambda row: any(marks.on(cell) for cell in row.cells))
    with page.spoken_as(" ".join(f"{rows_title(run)}: {rule_of_thumb(run[0])}" for run in runs)):
        _draw_runs(page, sheet, columns, runs, marks)


def _draw_runs(
    page: Page, sheet: Box, columns: Sequence[str], runs: Sequence[Sequence[ChartRow]], marks: Marks
) -> None:
    has_upcards, labels = len(columns) > 1, [rows_title(run) for run in runs]
    count = len(runs) + has_upcards
    lines = sheet.inset(6, 4).at_most(height=_TALLEST_ROW * count).rows(count, 0)
    size = max(theme.SMALL, min(lines[0].height // 2, 18 if has_upcards else theme.LARGE))
    widest = max(page.lettering.width(label, size, bold=True) for label in labels)
    label_width = max(100, min(widest + 2, sheet.width - 16 - _NARROWEST_SQUARE * len(columns)))
    page.add(Panel(sheet))
    if has_upcards:
        corner, headings = lines.pop(0).cut_left(label_width, 4)
        page.add(
            Text(corner, _("Dealer has"), theme.SMALL, theme.HEADING, align="right", elide=True)
        )
        for box, upcard in zip(headings.columns(len(columns), 2), columns, strict=True):
            page.add(Text(box, upcard, size, theme.HEADING, bold=True))
    for line, run, words in zip(lines, runs, labels, strict=True):
        label, squares = line.cut_left(label_width, 4)
        page.add(Text(label, words, size, bold=True, align="right", elide=True))
        for box, cell in zip(squares.columns(len(columns), 2), run[0].cells, strict=True):
            text = cell.code if has_upcards else meaning(cell)
            page.add(_Square(box.inset(0, 1), text, _GROUNDS[cell.best], marks.on(cell), size))


def draw_strip(page: Page, room: Box, row: ChartRow) -> None:
    """One row of the chart, under the dealer's upcards."""
    caption, upcards, squares = room.rows([22, 24, FILL], 0)
    with page.spoken_as():  # The lesson puts it into words.
        page.add(Text(caption, _("Dealer has"), theme.SMALL, theme.MUTED))
        count = len(row.cells)
        for above, box, cell in zip(
            upcards.columns(count, 2), squares.columns(count, 2), row.cells, strict=True
        ):
            page.add(
                Text(above, upcard_of(cell.spot), 18, theme.HEADING, bold=True),
                _Square(box, cell.code, _GROUNDS[cell.best], (), 18),
            )


def draw_legend(page: Page, sheet: Box, rows: Sequence[ChartRow], marks: Marks) -> None:
    entries: dict[str, tuple[str, Colour, tuple[Mark, ...]]] = {}
    if len(rows[0].cells) > 1:  # A single column has room to spell its moves out.
        entries = {meaning(cell): (cell.code, _GROUNDS[cell.best], ()) for cell in legend(rows)}
    shown = {mark for row in rows for cell in row.cells for mark in marks.on(cell)}
    if "weak" in shown:
        entries[_("Your weak spot")] = "", theme.PAPER, ("weak",)
    if "asked" in shown:
        entries[_("The hand just asked")] = "", theme.PAPER, ("asked",)
    if not entries:
        return
    columns = 2 if page.is_portrait else 1
    lines = ceil(len(entries) / columns)
    sheet = sheet.at_most(height=lines * _LEGEND_ROW + 8, anchor="top")
    page.add(Panel(sheet))
    for box, (words, look) in zip(
        sheet.inset(6, 4).grid(columns, lines, 0), entries.items(), strict=False
    ):
        swatch, label = box.cut_left(30, 6)
        with page.spoken_as():
            page.add(
                _Square(swatch.at_most(height=24), *look),
                Text(label, words, theme.SMALL, align="left", elide=True),
            )
