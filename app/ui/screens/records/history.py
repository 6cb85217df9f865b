"""Past rounds, newest first. They go by number, because a Pi's clock may be wrong."""

from functools import partial

from app.language import _
from app.play.session import Session
from app.ui import screens, theme
from app.ui.geometry import Box
from app.ui.host import Host
from app.ui.page import Page
from app.ui.screens.base import DataScreen
from app.ui.screens.records.figures import Selection
from app.ui.screens.records.history_row import draw_round, row_height
from app.ui.screens.records.wording import name_of
from app.ui.screens.sheets import draw_empty_sheet
from app.ui.widgets.basics import Text
from app.views.history import PastRound

_MOST_ROWS = 7
_GAP = 6


class HistoryScreen(DataScreen[tuple[PastRound, ...]]):
    """Lists a page of rounds. It reads more than fit, to learn whether there is an older page."""

    name = "history"

    def __init__(self, host: Host, selection: Selection, table_title: str | None) -> None:
        super().__init__(host)
        self._selection, self._table_title = selection, table_title
        self._turned_at: list[int] = []
        """The last round of each newer page."""

    def load(self, session: Session) -> tuple[PastRound, ...]:
        before = self._turned_at[-1] if self._turned_at else None
        selection = self._selection
        return session.records.history(selection.player_id, selection.table, before, _MOST_ROWS + 1)

    def draw(self, page: Page) -> None:
        room = self.frame(page, _("History"))
        if not self.data:
            words = _("Each one is kept here, card by card.")
            draw_empty_sheet(page, room, _("No rounds yet"), words)
            return
        rows, foot = room.cut_bottom(theme.SMALLEST_TARGET, 8)
        fitting = min(_MOST_ROWS, int((rows.height + _GAP) // (row_height(page) + _GAP)))
        shown, player = self.data[:fitting], self._selection.player
        for box, past in zip(rows.rows(fitting, _GAP), shown, strict=False):
            draw_round(page, box, past, player, self.host.preferences.four_colour)
            page.target(
                ("round", past.id),
                box,
                self.opens(screens.ReplayScreen, past) if past.seats else None,
            )
        self._draw_foot(page, foot, shown[-1])

    def _draw_foot(self, page: Page, foot: Box, last: PastRound) -> None:
        newer, middle, older = foot.columns(3)
        has_older = last is not self.data[-1]
        page.button("older", older, _("Older"), partial(self._older, last) if has_older else None)
        page.button("newer", newer, _("Newer"), self._newer if self._turned_at else None)
        scope = name_of(self._selection.player), self._table_title or _("All tables")
        for box, words in zip(middle.inset(0, 4).rows(2, 0), scope, strict=True):
            page.add(Text(box, words, theme.SMALL, theme.MUTED, elide=True))

    def _older(self, last: PastRound) -> None:
        self._turned_at.append(last.id)
        self.reload()

    def _newer(self) -> None:
        self._turned_at.pop()
        self.reload()
