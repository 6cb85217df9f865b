from app.games.explain import summary
from app.language import _
from app.play.session import Session
from app.play.state import Overview
from app.play.tables import Table
from app.ui import theme
from app.ui.destinations.common import ToTableList
from app.ui.destinations.table import to_table
from app.ui.geometry import Box
from app.ui.host import Host
from app.ui.page import Page
from app.ui.screens.base import DataScreen
from app.ui.screens.house_edges import HouseEdges
from app.ui.screens.paging import Pager
from app.ui.widgets.basics import Panel, Text

_ROWS = 5


class TableListScreen(DataScreen[ToTableList, Overview]):
    name = "tables"

    def __init__(self, host: Host, request: ToTableList) -> None:
        super().__init__(host, request)
        self._pager = Pager()

    def load(self, session: Session) -> Overview:
        return session.overview()

    def loaded(self) -> None:
        self._edges = HouseEdges(self, [table.rules for table in self.data.tables])

    def draw(self, page: Page) -> None:
        tables = self._pager.showing(self.data.tables, _ROWS)
        room, row = self._pager.share(self.frame(page, _("Choose a table")))
        for box, table in zip(room.rows(_ROWS, 8), tables, strict=False):
            self._draw_table(page, box, table)
        self._pager.draw(page, row)

    def _draw_table(self, page: Page, box: Box, table: Table) -> None:
        above, below = Box.around(*box.centre, box.width - 40, 54).cut_top(30, 0)
        title, status = above.cut_right(220)
        facts, edge = below.cut_right(170)
        page.add(
            Panel(box, edge=theme.EDGE),
            Text(title, table.title, theme.LARGE, bold=True, align="left", elide=True),
            Text(facts, summary(table.rules), 17, theme.MUTED, align="left"),
            Text(edge, self._edges.words(table.rules), 17, theme.MUTED, align="right"),
        )
        if table.name in self.data.waiting:
            words = _("Your hand is waiting")
            page.add(Text(status, words, 17, theme.GOLD, bold=True, align="right"))
        page.target(("table", table.name), box, self.opens(to_table(table)))
