"""The seats, and everybody who could take one."""

from functools import partial
from itertools import zip_longest

from app.games.rules import MAX_SEATS
from app.language import _, ngettext
from app.play.session import Session
from app.ui import screens, theme
from app.ui.geometry import FILL, Box
from app.ui.host import Host
from app.ui.page import Action, Page
from app.ui.screens.base import DataScreen
from app.ui.screens.choosing import Option
from app.ui.screens.paging import Pager
from app.ui.screens.players.seating_plan import SeatingPlan
from app.ui.widgets.basics import Text
from app.ui.widgets.buttons import Button
from app.views.players import Player


class PlayersScreen(DataScreen[SeatingPlan]):
    name = "players"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._pager = Pager()

    def load(self, session: Session) -> SeatingPlan:
        return SeatingPlan.of(session)

    def draw(self, page: Page) -> None:
        room = self.frame(page, _("Players and seats"))
        needed = page.text_height(self.data.remark, room.width, theme.SMALL)
        sizes = [112 if page.is_portrait else 52, needed, 64 if page.is_portrait else 52, FILL]
        seats, remark, ways, players = room.rows(sizes, 8)
        self._draw_seats(page, seats)
        colour = theme.NOTICE if self.data.hand_is_waiting else theme.TEXT
        page.add(Text(remark, self.data.remark, theme.SMALL, colour))
        add, computers = ways.columns(2, 8)
        page.button("add", add, _("Add a player"), self._add, style="primary", icon="plus")
        note = _how_many(self.host.preferences.bots)
        page.button("computers", computers, _("Computer players"), self._offer_computers, note=note)
        self._pager.fill(page, players, self.data.everyone, self._draw_player, height=52, width=215)

    def _draw_seats(self, page: Page, room: Box) -> None:
        if page.is_portrait:
            above, below = room.rows(2, 8)
            boxes = above.columns(3, 8) + below.inset(room.width / 6, 0).columns(2, 8)
        else:
            boxes = room.columns(MAX_SEATS, 8)
        people = [self.data.guest] if self.data.guest else self.data.seated
        sitting = [*people, *self.data.computers(self.host.preferences.bots)]
        for number, (box, player) in enumerate(zip_longest(boxes, sitting), 1):
            seat = _("Seat {number}", number=number)
            action: Action | None
            if player is None:
                page.add(Button(box, _("Empty"), seat, "disabled"))
                action = self.opens(screens.SeatSomeoneScreen)
            elif player.is_bot:
                page.add(Button(box, player.name, seat, elide=True))
                action = self._offer_computers
            else:
                page.add(Button(box, player.name, seat, "chosen", elide=True))
                action = None if player.is_guest else partial(self._open, player)
            page.target(("seat", number), box, action, by_buttons=False)

    def _draw_player(self, page: Page, box: Box, player: Player) -> None:
        place, show = self.data.place_of(player), partial(self._open, player)
        page.row(("player", player.id), box, player.name, show, note=place, elide=True)

    def _offer_computers(self) -> None:
        def choose(bots: int) -> None:
            self.host.prefer(bots=bots)
            self.back()

        options = [
            Option(_how_many(bots), "", partial(choose, bots), bots == self.host.preferences.bots)
            for bots in range(MAX_SEATS)
        ]
        self.host.go(screens.ChooserScreen, _("Computer players"), options)

    def _open(self, player: Player) -> None:
        self.host.go(screens.PlayerScreen, player.id)

    def _add(self) -> None:
        self.host.go(screens.NamingScreen, None, self._welcome)

    def _welcome(self, player: Player) -> None:
        """Turn to the end of the list, where a new player is, and open that player."""
        self._pager.turn_to(len(self.data.everyone))
        self._open(player)


def _how_many(bots: int) -> str:
    if not bots:
        return _("Off")
    return ngettext("In {count} free seat", "In {count} free seats", bots)
