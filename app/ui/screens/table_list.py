"""Every table on offer, with its picture, seats, limits and house edge."""

from functools import partial

from app.games.explain import summary
from app.games.rules import seats_at
from app.language import _, ngettext
from app.play.session import Session
from app.play.tables import Table
from app.ui import theme
from app.ui.geometry import FILL, Box
from app.ui.host import Host
from app.ui.page import Page
from app.ui.screens.base import DataScreen
from app.ui.screens.paging import Pager
from app.ui.screens.rules import HouseEdges
from app.ui.screens.sitting_down import Lobby, picture_of, sit_down
from app.ui.widgets.basics import Text
from app.ui.widgets.buttons import Button
from app.ui.widgets.controls import Mark

_PICTURE_WIDTH = 92
_TITLE, _LINE = 25, 20
_INSET = 8


class TableListScreen(DataScreen[Lobby]):
    name = "tables"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._pager, self._edges = Pager(), HouseEdges(self)

    def load(self, session: Session) -> Lobby:
        return Lobby.of(session)

    def loaded(self) -> None:
        tables, current = self.data.overview.tables, self.data.current
        self._edges.want([table.rules for table in tables])
        if not isinstance(self.focus, tuple):
            self.focus = ("table", current.name)
            self._pager.turn_to(tables.index(current))

    def draw(self, page: Page) -> None:
        room, tables = self.frame(page, _("Choose a table")), self.data.overview.tables
        cell = room.columns(1 if page.is_portrait else 2, _INSET)[0]
        width = _parts(cell)[1].width
        texts = [self._facts(page, table, width) for table in tables]
        facts = max(page.text_height(text, width, theme.SMALL) for text in texts)
        height = max(_TITLE + facts + _LINE + 6, 78)
        self._pager.fill(page, room, tables, self._draw_table, height=height, width=cell.width - 1)

    def _facts(self, page: Page, table: Table, width: float) -> str:
        """A table's summary, or what waits there. The limits take any second line."""
        facts = self.data.waiting_at(table) or summary(table.rules)
        broken = "\n".join(facts.rsplit(" · ", 1))
        lines = partial(page.lettering.wrap, size=theme.SMALL, width=width)
        return min(broken, facts, key=lambda text: len(lines(text)))

    def _draw_table(self, page: Page, box: Box, table: Table) -> None:
        left, right = _parts(box)
        is_current, facts = table == self.data.current, self._facts(page, table, right.width)
        picture, seats = left.at_most(height=84).cut_bottom(_LINE, 0)
        sizes = [_TITLE, page.text_height(facts, right.width, theme.SMALL), _LINE]
        title, middle, edge = right.at_most(height=sum(sizes)).rows(sizes, 0)
        title, mark = title.cut_right(22, 2)
        colour = theme.NOTICE if self.data.waiting_at(table) else theme.MUTED
        count = ngettext("{count} seat", "{count} seats", seats_at(table.rules))
        page.add(
            Button(box, "", style="chosen" if is_current else "plain"),
            picture_of(table, picture, self.settings),
            Text(title, table.shown_title, 20, bold=True, align="left", elide=True),
            Text(seats, count, theme.SMALL, theme.MUTED),
            Text(middle, facts, theme.SMALL, colour, align="left"),
            Text(edge, self._edges.words(table.rules), theme.SMALL, theme.HEADING, align="left"),
        )
        if is_current:
            page.add(Mark(mark.centre[0], box.y + 19, "ok", 10))
        page.target(("table", table.name), box, partial(sit_down, self, self.data, table))


def _parts(cell: Box) -> list[Box]:
    """The room for the picture, and for the words."""
    return cell.inset(_INSET, 3).columns([_PICTURE_WIDTH, FILL], _INSET)
