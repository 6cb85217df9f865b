from functools import partial

from app.coach.chart import Chart
from app.coach.spots import Kind
from app.language import _
from app.play import coaching
from app.ui import theme
from app.ui.destinations.train import ToChart
from app.ui.geometry import Box
from app.ui.host import Host
from app.ui.page import Page
from app.ui.screens.base import Screen
from app.ui.screens.train.chart_grid import Marks, draw_grid, draw_legend
from app.ui.screens.train.subjects import SUBJECTS
from app.ui.widgets.basics import Panel, Text
from app.ui.widgets.buttons import Style

_LEGEND_WIDTH = 236


class ChartScreen(Screen[ToChart]):
    """One kind of hand at a time."""

    name = "chart"

    def __init__(self, host: Host, request: ToChart) -> None:
        super().__init__(host, request)
        self._course = request.course
        self._chart: Chart | None = None
        self._marks = Marks(frozenset(), request.asked)

    def activate(self) -> None:
        course = self._course
        if self._chart is None:
            self.solve(lambda: (coaching.chart(course.rules), course.weak_spots()), self._take)

    def draw(self, page: Page) -> None:
        room = self.frame(page, _("Best play at {table}", table=self._course.table.title))
        if self._chart is None:
            page.add(Text(room, _("Working out the best play…"), theme.LARGE, theme.MUTED))
            return
        grid, side = room.cut_right(_LEGEND_WIDTH)
        tabs, legend = side.cut_top(52)
        rows = [row for row in self._chart.rows if row.kind == self._kind]
        draw_grid(page, grid, self._chart.columns, rows, self._marks)
        self._draw_tabs(page, tabs, self._chart.kinds)
        page.add(Panel(legend))
        draw_legend(page, legend, rows, self._marks)
        note = legend.inset(10, 6).cut_bottom(62)[1]
        words = _("A weak spot is a hand that you misplayed. Drill your mistakes to clear it.")
        page.add(Text(note, words, theme.SMALL, theme.MUTED, align="left"))

    def _take(self, solved: tuple[Chart, frozenset[str]]) -> None:
        chart, weak = solved
        self._chart, self._marks = chart, self._marks._replace(weak=weak)
        kinds = {cell.spot: row.kind for row in chart.rows for cell in row.cells}
        self.focus = self._kind = kinds.get(self._marks.asked or "", chart.kinds[0])

    def _draw_tabs(self, page: Page, row: Box, kinds: tuple[Kind, ...]) -> None:
        for box, kind in zip(row.columns(len(kinds), 8), kinds, strict=True):
            show = partial(setattr, self, "_kind", kind)
            style: Style = "primary" if kind == self._kind else "plain"
            page.button(kind, box, _(SUBJECTS[kind].tab), show, style=style)
