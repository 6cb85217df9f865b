"""The seats, and everybody who could take one."""

from functools import partial
from itertools import zip_longest

from app.games.rules import MAX_SEATS
from app.language import _
from app.play.session import Session
from app.ui import theme
from app.ui.destinations.players import ToNaming, ToPlayer, ToPlayers
from app.ui.geometry import Box
from app.ui.host import Host
from app.ui.page import Page
from app.ui.screens.base import DataScreen
from app.ui.screens.paging import Pager
from app.ui.screens.players.seating_plan import SeatingPlan
from app.ui.widgets.basics import Panel, Text
from app.ui.widgets.buttons import Button
from app.views.players import Player

_COLUMNS, _ROWS = 2, 4
# The first cell of each page adds a player.
_PER_PAGE = _COLUMNS * _ROWS - 1


class PlayersScreen(DataScreen[ToPlayers, SeatingPlan]):
    name = "players"

    def __init__(self, host: Host, request: ToPlayers) -> None:
        super().__init__(host, request)
        self._pager = Pager()

    def load(self, session: Session) -> SeatingPlan:
        return SeatingPlan.of(session)

    def draw(self, page: Page) -> None:
        seats, room = self.frame(page, _("Players and seats")).cut_top(56, 4)
        remark, room = room.cut_top(28, 6)
        self._draw_seats(page, seats)
        colour = theme.GOLD if self.data.hand_is_waiting else theme.TEXT
        page.add(Text(remark, self.data.remark, 17, colour))
        players = self._pager.showing(self.data.everyone, _PER_PAGE)
        room, row = self._pager.share(room, 8)
        add, *cells = room.grid(_COLUMNS, _ROWS, 8)
        page.button("add", add, _("Add a player"), self._add, style="primary", size=theme.LARGE - 2)
        for box, player in zip(cells, players, strict=False):
            self._draw_player(page, box, player)
        self._pager.draw(page, row)

    def _draw_seats(self, page: Page, row: Box) -> None:
        seats = zip_longest(row.columns(MAX_SEATS, 8), self.data.seated)
        for number, (box, player) in enumerate(seats, 1):
            seat = _("Seat {number}", number=number)
            if player:
                page.add(Button(box, player.name, seat, "chosen", elide=True))
                page.target(("seat", number), box, partial(self._open, player), by_buttons=False)
            else:
                page.add(Button(box, _("Empty"), seat, "disabled"))

    def _draw_player(self, page: Page, box: Box, player: Player) -> None:
        name, place = Box.around(*box.centre, box.width - 32, 30).cut_right(82, 6)
        colour = theme.GOLD if player in self.data.seated else theme.MUTED
        page.add(
            Panel(box, edge=theme.EDGE),
            Text(name, player.name, theme.LARGE - 2, bold=True, align="left", elide=True),
            Text(place, self.data.place_of(player), theme.SMALL, colour, align="right"),
        )
        page.target(("player", player.id), box, partial(self._open, player))

    def _open(self, player: Player) -> None:
        self.host.go(ToPlayer(player.id))

    def _add(self) -> None:
        self.host.go(ToNaming(None, self._welcome))

    def _welcome(self, player: Player) -> None:
        """The newcomer is last in the list, and most likely wants to play."""
        self._pager.at = len(self.data.everyone) // _PER_PAGE
        self._open(player)
