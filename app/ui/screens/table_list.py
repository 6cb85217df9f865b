"""Every table on offer, and who it is for. Its limits and house edge show on request."""

from functools import partial

from app.controls.presses import Guard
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
from app.ui.screens.sitting_down import Lobby, sit_down
from app.ui.screens.table_kinds import draw_picture, kind_of
from app.ui.widgets.basics import Text
from app.ui.widgets.buttons import Button, split_for_note
from app.ui.widgets.controls import Mark, Switch

_PICTURE_WIDTH = 86
_TITLE = 25
_INSET = 8


class TableListScreen(DataScreen[Lobby]):
    name = "tables"
    arrival_guard = Guard.PROMPT

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._pager, self._edges = Pager(), HouseEdges(self)
        self._shows_details = False

    def load(self, session: Session) -> Lobby:
        return Lobby.of(session)

    def loaded(self) -> None:
        tables, current = self.data.tables, self.data.suggested
        self._want_edges()
        if not isinstance(self.focus, tuple):
            self.focus = ("table", current.name)
            self._pager.turn_to(tables.index(current))

    def draw(self, page: Page) -> None:
        room, foot = self.frame(page, _("Choose a table")).cut_bottom(theme.SMALLEST_TARGET, _INSET)
        tables = self.data.tables
        cell = room.columns(1 if page.is_portrait else 2, _INSET)[0]
        width = _parts(cell)[1].width
        texts = [self._words(page, table, width) for table in tables]
        words = max(page.text_height(text, width, theme.SMALL) for text in texts)
        height = max(_TITLE + words + 4, 68)
        self._pager.fill(page, room, tables, self._draw_table, height=height, width=cell.width - 1)
        remark, switch = foot.cut_right(190, _INSET)
        page.add(
            Text(remark, _("Each table has its own bankroll."), 17, theme.HEADING, align="left"),
            Switch(switch, _("Details"), self._shows_details),
        )
        page.target("details", switch, self._switch_details)

    def _switch_details(self) -> None:
        self._shows_details = not self._shows_details
        self._want_edges()

    def _want_edges(self) -> None:
        tables = self.data.tables if self._shows_details else ()
        self._edges.want([table.rules for table in tables])

    def _words(self, page: Page, table: Table, width: float) -> str:
        rules = table.rules
        if not self._shows_details:
            return self.data.waiting_at(table) or _(kind_of(rules).words)
        facts = summary(rules)
        if page.lettering.width(facts, theme.SMALL * page.lettering.enlargement) > width:
            facts = "\n".join(facts.rsplit(" · ", 1))  # The limits stay in one piece.
        seats = ngettext("{count} seat", "{count} seats", seats_at(rules))
        return f"{facts}\n{self._edges.words(rules)} · {seats}"

    def _draw_table(self, page: Page, box: Box, table: Table) -> None:
        picture, right = _parts(box)
        is_current, words = table == self.data.current, self._words(page, table, right.width)
        height = page.text_height(words, right.width, theme.SMALL)
        title, below = split_for_note(page.lettering, right, _TITLE, height)
        page.add(Button(box, "", style="chosen" if is_current else "plain"))
        draw_picture(page, picture, table, self.host)
        start = _("Start here") if table == self.data.first else ""
        title, corner = title.cut_right(page.lettering.width(start, theme.SMALL, True) + 22, 0)
        colour = theme.NOTICE if self.data.waiting_at(table) else theme.MUTED
        page.add(
            Text(title, table.shown_title, 20, bold=True, align="left", elide=True),
            Text(below, words, theme.SMALL, colour, align="left"),
        )
        if start:
            page.add(Text(corner, start, theme.SMALL, theme.GOLD, bold=True))
        elif is_current:
            page.add(Mark(*corner.centre, "ok", 10))
        page.target(("table", table.name), box, partial(sit_down, self, self.data, table))


def _parts(cell: Box) -> list[Box]:
    """The room for the picture, and for the words."""
    return cell.inset(_INSET, 2).columns([_PICTURE_WIDTH, FILL], _INSET)
