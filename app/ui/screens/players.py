"""The players and their seats: the list, filling a free seat, and typing a name."""

from collections.abc import Callable
from functools import partial
from itertools import zip_longest
from typing import NamedTuple

from app.games.errors import RefusedError
from app.games.rules import MAX_SEATS
from app.language import _, ngettext
from app.play.names import LONGEST_NAME
from app.play.session import Session
from app.ui import screens, theme
from app.ui.geometry import FILL, Box
from app.ui.host import Host
from app.ui.page import Action, Page
from app.ui.screens.base import DataScreen
from app.ui.screens.choosing import Option
from app.ui.screens.dialogs import Answer
from app.ui.screens.keyboard import KeyboardScreen
from app.ui.screens.paging import Pager
from app.ui.widgets.basics import Text
from app.ui.widgets.buttons import Button
from app.views.players import Player, bot


class SeatingPlan(NamedTuple):
    everyone: tuple[Player, ...]
    seated: tuple[Player, ...]
    hand_is_waiting: bool
    guest: Player | None
    """Plays in place of those who are seated, until the seats are changed."""

    @classmethod
    def of(cls, session: Session) -> "SeatingPlan":
        roster, overview = session.players, session.overview()
        return cls(roster.all(), roster.seated(), bool(overview.waiting), overview.guest)

    def computers(self, wanted: int) -> list[Player]:
        """As many of the computer players as there are free seats for."""
        people = 1 if self.guest else len(self.seated)
        return [bot(number + 1) for number in range(min(wanted, MAX_SEATS - people))]

    def place_of(self, player: Player) -> str:
        if player in self.seated:
            return _("Seat {number}", number=self.seated.index(player) + 1)
        return _("Not seated")

    @property
    def remark(self) -> str:
        if self.guest:
            return _("A guest is playing. Choose a player to take over.")
        if self.hand_is_waiting:
            return _("A hand is waiting, so a change of seats counts from the next round.")
        if len(self.seated) > 1:
            return _("Seat 1 is the current player. A table with fewer seats takes the first ones.")
        return _("Seat 1 is the current player. Choose a player to switch, seat, rename or remove.")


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
                action = self.opens(SeatSomeoneScreen)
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
        self.host.go(NamingScreen, None, self._welcome)

    def _welcome(self, player: Player) -> None:
        """Turn to the end of the list, where a new player is, and open that player."""
        self._pager.turn_to(len(self.data.everyone))
        self._open(player)


def _how_many(bots: int) -> str:
    if not bots:
        return _("Off")
    return ngettext("In {count} free seat", "In {count} free seats", bots)


class SeatSomeoneScreen(DataScreen[SeatingPlan]):
    """Offer the next free seat. The screen closes once it is taken."""

    name = "seat-someone"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._pager = Pager()

    def load(self, session: Session) -> SeatingPlan:
        plan = SeatingPlan.of(session)
        if len(plan.seated) == MAX_SEATS and not plan.guest:
            raise RefusedError(_("Every seat is taken"))
        return plan

    def draw(self, page: Page) -> None:
        """A guest plays alone or with computers, so a player who comes takes over."""
        note = _("Takes over from the guest") if self.data.guest else ""
        add = self.opens(NamingScreen, None, self._seat)
        answers = [Answer("add", _("A new player"), add, "primary", note)]
        bots = self.host.preferences.bots + 1
        if len(self.data.computers(bots)) == bots:
            seat = partial(self._seat_computers, bots)
            answers.append(
                Answer("computer", _("A computer player"), seat, note=_("Plays the chart"))
            )
        answers += [
            Answer(("player", player.id), player.name, partial(self._seat, player), note=note)
            for player in self.data.everyone
            if self.data.guest or player not in self.data.seated
        ]
        room = self.frame(page, _("Who takes the seat?"))
        self._pager.fill(page, room, answers, _draw_answer, height=60, width=320)

    def _seat(self, player: Player) -> None:
        others = () if self.data.guest else self.data.seated
        seated = [each.id for each in (*others, player)]
        self.act(lambda session: session.players.seat(seated), self._taken)

    def _seat_computers(self, bots: int) -> None:
        self.host.prefer(bots=bots)
        self._taken(None)

    def _taken(self, none: None) -> None:
        self.back()
        if self.data.hand_is_waiting:
            self.host.toast(
                _("A hand is waiting, so a change of seats counts from the next round.")
            )


def _draw_answer(page: Page, box: Box, answer: Answer) -> None:
    key, label, action, style, note = answer
    page.button(key, box, label, action, note=note, style=style, elide=True)


class NamingScreen(KeyboardScreen):
    """Rename a player, or with None add one. The screen has closed before `then` is called."""

    name = "naming"

    def __init__(
        self, host: Host, player: Player | None, then: Callable[[Player], object] | None = None
    ) -> None:
        title = _("Rename the player") if player else _("Add a player")
        super().__init__(host, title, player.name if player else "", LONGEST_NAME)
        self._player, self._then = player, then

    def submit(self, text: str) -> None:
        self.act(partial(self._save, text), self._saved)

    def _save(self, name: str, session: Session) -> Player:
        if player := self._player:
            return session.players.rename(player.id, name)
        return session.players.add(name)

    def _saved(self, player: Player) -> None:
        self.back()
        if self._then:
            self._then(player)
