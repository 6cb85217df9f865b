"""A table's strategy chart, one kind of hand at a time, with the player's weak cells marked."""

from functools import partial
from typing import NamedTuple

from app.coach.chart import Chart, ChartRow
from app.coach.printed_chart import chart_page
from app.coach.student import Student
from app.language import N_, _
from app.ui import screens
from app.ui.geometry import FILL, Box
from app.ui.host import Host
from app.ui.page import Page
from app.ui.screens.train.base import SolvedScreen
from app.ui.screens.train.chart_grid import Marks, draw_grid, draw_legend

_TABS = {
    "hard": N_("Hard"),
    "soft": N_("Soft"),
    "pair": N_("Pairs"),
    "ace": N_("Aces"),
    "charlie": N_("Charlie"),
}


class _MarkedChart(NamedTuple):
    chart: Chart
    marks: Marks


class ChartScreen(SolvedScreen[_MarkedChart]):
    """With `asked`, it opens at that spot and points it out."""

    name = "chart"
    _tab = ""

    def __init__(self, host: Host, student: Student, asked: str | None = None) -> None:
        super().__init__(host, student)
        self._asked = asked

    def load(self) -> _MarkedChart:
        student, asked = self.student, self._asked
        chart = student.chart()
        return _MarkedChart(chart, Marks(student.weak_spots(), asked and chart.listed(asked)))

    def loaded(self) -> None:
        chart, marks = self.data
        rows = chart.rows + chart.charlie_rows
        tabs = {cell.spot: _tab_of(row) for row in rows for cell in row.cells}
        self.focus = self._tab = self._tab or tabs.get(marks.asked or "", _tab_of(rows[0]))

    def draw(self, page: Page) -> None:
        chart, marks = self.data
        room = self.frame(page, _("Best play at {table}", table=self.student.table.shown_title))
        grid, side = page.split(room, [FILL, 226 if page.is_portrait else 210], 8)
        everything = chart.rows + chart.charlie_rows
        rows = [row for row in everything if _tab_of(row) == self._tab]
        draw_grid(page, grid, chart.columns, rows, marks)
        legend = self._draw_buttons(page, side, list(dict.fromkeys(map(_tab_of, everything))))
        draw_legend(page, legend, rows, marks)

    def _draw_buttons(self, page: Page, side: Box, tabs: list[str]) -> Box:
        """Returns the room that is left."""
        count = len(tabs) + 1
        columns = 3 if page.is_portrait else 2
        rows = -(-count // columns)
        block, rest = side.cut_top(rows * 54 - 6, 6)
        boxes = block.grid(columns, rows, 6)
        for box, tab in zip(boxes, tabs, strict=False):
            show = partial(setattr, self, "_tab", tab)
            page.button(
                tab, box, _(_TABS[tab]), show, style="chosen" if tab == self._tab else "plain"
            )
        save = boxes[len(tabs)]
        page.button("save", save._replace(width=block.right - save.x), _("To USB"), self._save)
        return rest

    def _save(self) -> None:
        table = self.student.table.shown_title
        page = chart_page(table, self.data.chart)
        save_to_usb(self.host, _("Saving the chart"), f"chart {table}", page)


def save_to_usb(host: Host, doing: str, name: str, page: str) -> None:
    """Write a page of HTML on the stick, and say how that went. `name` goes into the file's."""

    def saved(file: str) -> None:
        words = _("The stick now has\n{file}\n\nOpen it in a browser to print it.", file=file)
        host.go(screens.DoneScreen, _("Saved"), words)

    host.go(
        screens.WorkingScreen,
        doing,
        lambda maintenance, progress: maintenance.save_page(name, page),
        saved,
        lambda reason: host.go(screens.NotDoneScreen, _("Not saved"), reason),
    )


def _tab_of(row: ChartRow) -> str:
    return "charlie" if row.size else row.kind
