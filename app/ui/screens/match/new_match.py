"""Sets up a match: who plays, where, and for how many rounds."""

from functools import partial
from typing import NamedTuple

from app.controls.presses import Guard
from app.games.money import format_money, has_betting, starting_bankroll
from app.games.rules import MAX_SEATS
from app.language import _, ngettext
from app.play.session import Session
from app.play.state import TableState
from app.play.tables import Table
from app.ui import screens, theme
from app.ui.art.chips import BetCircle, PlayerPile
from app.ui.drawing.sprite import Pose, Sprite
from app.ui.geometry import FILL, Box, Share
from app.ui.host import Host
from app.ui.page import Page
from app.ui.screens.base import DataScreen
from app.ui.screens.choosing import Option
from app.ui.screens.dialogs import Answer, with_way_back
from app.ui.screens.sitting_down import Lobby, go_to_table
from app.ui.widgets.basics import Panel, Text
from app.ui.widgets.buttons import Button, Style
from app.views.matches import MATCH_LENGTHS
from app.views.players import Player

# Enough to fill a podium.
_USUAL_SIZE = 3


class Entrant(NamedTuple):
    key: tuple[str, int]
    name: str
    is_bot: bool
    without: "LineUp"
    """The line-up that is left if this one leaves."""


class LineUp(NamedTuple):
    players: tuple[Player, ...] = ()
    guests: int = 0
    bots: int = 0

    @classmethod
    def usual(cls, party: tuple[Player, ...], last: tuple[Player, ...]) -> "LineUp":
        """The last match's line-up, if all who are playing now were in it.

        Otherwise it is they, with computers for somebody who is alone.
        """
        is_new_guest = party[0].is_guest and not all(one.is_visitor for one in last)
        if set(party) <= set(last) and not is_new_guest:
            return cls.of(last)
        return cls.of(party)._replace(bots=_USUAL_SIZE - 1 if len(party) == 1 else 0)

    @classmethod
    def of(cls, players: tuple[Player, ...]) -> "LineUp":
        saved = tuple(one for one in players if not one.is_visitor)
        guests = sum(one.is_guest for one in players)
        return cls(saved, guests, len(players) - len(saved) - guests)

    @property
    def size(self) -> int:
        return len(self.players) + self.guests + self.bots

    @property
    def has_person(self) -> bool:
        return self.size > self.bots

    @property
    def entrants(self) -> list[Entrant]:
        entrants = []
        for player in self.players:
            others = tuple(each for each in self.players if each != player)
            left = self._replace(players=others)
            entrants.append(Entrant(("player", player.id), player.name, False, left))
        for at in range(1, self.guests + 1):
            name = _("Guest {number}", number=at) if at > 1 else _("Guest")
            left = self._replace(guests=self.guests - 1)
            entrants.append(Entrant(("guest", at), name, False, left))
        for at in range(1, self.bots + 1):
            left = self._replace(bots=self.bots - 1)
            entrants.append(Entrant(("bot", at), _("Computer {number}", number=at), True, left))
        return entrants

    def with_person(self, player: Player | None) -> "LineUp":
        """Add a player, or with None a guest. At a full table a computer gives up its seat."""
        line_up = self._replace(bots=self.bots - (self.size == MAX_SEATS))
        if player:
            return line_up._replace(players=(*self.players, player))
        return line_up._replace(guests=self.guests + 1)


class Candidates(NamedTuple):
    lobby: Lobby
    everyone: tuple[Player, ...]
    usual: LineUp
    offered: frozenset[str]
    """The tables at which a match can start. Any other is listed only for what waits there."""


class NewMatchScreen(DataScreen[Candidates]):
    """It opens on a match that can be started as it is, with one press."""

    name = "new-match"
    arrival_guard = Guard.PROMPT

    _line_up: LineUp
    _table: Table

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._rounds = MATCH_LENGTHS[0]
        self._is_set_up = False

    def load(self, session: Session) -> Candidates:
        players, lobby = session.players, Lobby.of(session)
        usual = LineUp.usual(lobby.party, players.last_line_up())
        return Candidates(lobby, players.all(), usual, session.offered)

    def loaded(self) -> None:
        if not self._is_set_up:
            self._is_set_up = True
            self._line_up, self._table = self.data.usual, self.data.lobby.suggested

    def draw(self, page: Page) -> None:
        room = self.frame(page, _("Match"))
        line = 2 * 56 + theme.GAP if page.is_portrait else 56
        seats, adding, choices, start = room.rows([FILL, 52, line, 80])
        self._draw_start(page, start)
        self._draw_adding(page, adding)
        lengths, table = page.split(choices, [Share(1 if page.is_portrait else 1.9), FILL])
        for box, rounds in zip(lengths.columns(len(MATCH_LENGTHS), 6), MATCH_LENGTHS, strict=True):
            style: Style = "chosen" if rounds == self._rounds else "plain"
            label = ngettext("{count} round", "{count} rounds", rounds)
            choose = partial(setattr, self, "_rounds", rounds)
            page.button(("rounds", rounds), box, label, choose, style=style)
        page.row("table", table, self._table.shown_title, self._ask_table, elide=True)
        boxes = seats.rows(MAX_SEATS, 6) if page.is_portrait else seats.columns(MAX_SEATS, 8)
        entrants = self._line_up.entrants
        for box, entrant, colour in zip(boxes, entrants, theme.PLAYERS, strict=False):
            self._draw_entrant(page, box, entrant, colour)
        with page.spoken_as(_("Playing: {names}", names=", ".join(one.name for one in entrants))):
            for at in range(len(entrants), MAX_SEATS):
                self._draw_free_seat(page, boxes[at], at)

    def _draw_start(self, page: Page, box: Box) -> None:
        rules, size = self._table.rules, 30
        if self._table.name in self.data.lobby.overview.matches:
            box, anew = box.columns([Share(1.7), FILL])
            back = partial(go_to_table, self.host, self._table)
            note = _("A match is under way at this table")
            page.button("resume", box, _("Carry on"), back, note=note, style="ivory", size=size)
            can_start = self._line_up.has_person and self._table.name in self.data.offered
            restart = self._ask_to_give_up if can_start else None
            page.button("start-anew", anew, _("Start anew"), restart)
            return
        if not self._line_up.has_person:
            note = _("Seat a player or a guest first")
        elif has_betting(rules):
            amount = format_money(rules, starting_bankroll(rules))
            note = _("{amount} each. Most chips wins.", amount=amount)
        else:
            note = _("Nobody bets here, so wins are the score.")
        start = self._start if self._line_up.has_person else None
        box, scores = box.columns([Share(2.2 if page.is_portrait else 3), FILL])
        page.button("start", box, _("Start the match"), start, note=note, style="ivory", size=size)
        page.button("scores", scores, _("High scores"), self.opens(screens.ScoresScreen))

    def _draw_adding(self, page: Page, row: Box) -> None:
        line_up = self._line_up
        fits_person = line_up.size - line_up.bots < MAX_SEATS
        guest = partial(self._set, line_up.with_person(None))
        bot = partial(self._set, line_up._replace(bots=line_up.bots + 1))
        buttons = (
            ("add-player", _("Player"), self._ask_player if fits_person else None),
            ("add-guest", _("Guest"), guest if fits_person else None),
            ("add-bot", _("Computer"), bot if line_up.size < MAX_SEATS else None),
        )
        boxes = row.columns([FILL, FILL, Share(1.25 if page.is_portrait else 1)], 6)
        for box, (key, label, action) in zip(boxes, buttons, strict=True):
            page.button(key, box, label, action, icon="plus", words=_("Add: {who}", who=label))

    def _draw_entrant(self, page: Page, box: Box, entrant: Entrant, colour: theme.Colour) -> None:
        place, words = _seat_parts(page, box)
        ink = theme.MUTED if entrant.is_bot else theme.TEXT
        dropped = place._replace(y=place.y - 24, opacity=0)
        page.add(
            Button(box, ""),
            Sprite((entrant.key, "circle"), BetCircle(), place),
            Sprite(entrant.key, PlayerPile(colour, 4), place, enters_from=dropped),
            Text(words, entrant.name, colour=ink, bold=True, elide=True),
        )
        page.target(entrant.key, box, partial(self._ask_player, entrant))

    def _draw_free_seat(self, page: Page, box: Box, at: int) -> None:
        place, words = _seat_parts(page, box)
        page.add(
            Panel(box, theme.faded(theme.PANEL, 0.3)),
            Sprite(("free", at), BetCircle(label="+"), place),
            Text(words, _("Free seat"), theme.SMALL, theme.MUTED),
        )
        page.target(("free", at), box, self._ask_player, by_buttons=False)

    def _set(self, line_up: LineUp) -> None:
        self._line_up = line_up
        self.host.play_sound("chip")

    def _ask_player(self, holder: Entrant | None = None) -> None:
        """Ask who takes a free seat, or the place of its `holder`."""

        def take(line_up: LineUp) -> None:
            self._set(line_up)
            self.host.back(to=NewMatchScreen)

        def seat(player: Player | None) -> None:
            take((holder.without if holder else self._line_up).with_person(player))

        options = []
        if holder:
            leave_out = _("Leave out: {who}", who=holder.name)
            options.append(Option(holder.name, "", self.back, is_current=True))
            options.append(Option(leave_out, "", partial(take, holder.without)))
        free = [player for player in self.data.everyone if player not in self._line_up.players]
        options += [Option(player.name, "", partial(seat, player)) for player in free]
        options.append(Option(_("A new player"), "", self.opens(screens.NamingScreen, None, seat)))
        options.append(Option(_("A guest"), "", partial(seat, None)))
        self.host.go(screens.ChooserScreen, _("Who takes the seat?"), options)

    def _ask_table(self) -> None:
        def option(table: Table) -> Option:
            note = _("A match is under way") if table.name in lobby.overview.matches else ""
            return Option(table.shown_title, note, partial(choose, table), table == self._table)

        def choose(table: Table) -> None:
            self._table = table
            self.back()

        lobby = self.data.lobby
        self.host.go(screens.ChooserScreen, _("Which table?"), list(map(option, lobby.tables)))

    def _ask_to_give_up(self) -> None:
        def give_up() -> None:
            self.back()
            self._start(give_up=True)

        words = _("The match that is under way ends without a winner, and a new one begins.")
        answers = (
            Answer("keep", _("Keep it"), self.back),
            Answer("give-up", _("Give it up"), give_up, "danger"),
        )
        self.host.go(screens.QuestionScreen, _("Give up the match?"), with_way_back(words), answers)

    def _start(self, give_up: bool = False) -> None:
        (players, guests, bots), table, rounds = self._line_up, self._table.name, self._rounds

        def start(session: Session) -> TableState:
            ids = [player.id for player in players]
            return session.start_match(
                table, rounds, ids, guests=guests, bots=bots, give_up=give_up
            )

        self.act(start, lambda state: go_to_table(self.host, state.table))


def _seat_parts(page: Page, box: Box) -> tuple[Pose, Box]:
    """Where a seat's chips stand, and the room for its name."""
    if page.is_portrait:
        return Pose(box.x + 50, box.centre[1] + 5, 0.8), box.inset(96, 2)
    chips, words = box.inset(4).cut_bottom(54, 0)
    return Pose(chips.centre[0], chips.bottom - 40, 1.2), words
