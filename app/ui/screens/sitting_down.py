"""The way from a menu to a table."""

from functools import partial

from msgspec import Struct

from app.games.money import dollars
from app.games.rules import DiceRules, seats_at
from app.language import _, ngettext
from app.play import challenges
from app.play.session import Session
from app.play.state import Overview
from app.play.tables import DEFAULT_TABLE, Table
from app.ui import screens
from app.ui.host import Host
from app.ui.screens.base import Screen
from app.ui.screens.dialogs import Answer
from app.views.matches import HighScore
from app.views.players import Player


class Lobby(Struct, frozen=True):
    """The tables, and the people who would come along to one."""

    overview: Overview
    party: tuple[Player, ...]

    @classmethod
    def of(cls, session: Session) -> "Lobby":
        overview = session.overview()
        return cls(overview, (overview.guest,) if overview.guest else session.players.seated())

    @property
    def tables(self) -> list[Table]:
        """Those to choose from. A waiting challenge has a button of its own."""
        return [table for table in self.overview.tables if table.name != challenges.TABLE.name]

    @property
    def first(self) -> Table:
        """Where a newcomer starts: the casino, or else the first on offer."""
        return next((one for one in self.tables if one.name == DEFAULT_TABLE), self.tables[0])

    @property
    def current(self) -> Table:
        return self.overview.last_table or self.first

    @property
    def suggested(self) -> Table:
        """The one that a list of tables opens on."""
        return self.current if self.current in self.tables else self.first

    @property
    def waiting(self) -> str:
        """Says what waits at the current table, and where, if anything does."""
        name, title = self.current.name, self.current.shown_title
        if name == challenges.TABLE.name:
            return _("Your challenge is waiting")
        if name in self.overview.matches:
            return _("Your match is waiting at {table}", table=title)
        if name in self.overview.waiting:
            return _("Your hand is waiting at {table}", table=title)
        return ""

    def waiting_at(self, table: Table) -> str:
        """Says what waits there, if anything does."""
        if table.name in self.overview.matches:
            return _("Your match is waiting")
        return _("Your hand is waiting") if table.name in self.overview.waiting else ""


def score_to_beat(best: HighScore | None) -> str:
    """What a button that starts a challenge says under its name."""
    return _("Beat {score}", score=dollars(best.score)) if best else _("Set a record")


def go_to_table(host: Host, table: Table) -> None:
    is_dice = isinstance(table.rules, DiceRules)
    host.go(screens.DiceScreen if is_dice else screens.BlackjackScreen, table.name)


def sit_down(screen: Screen, lobby: Lobby, table: Table) -> None:
    """Go to a table, but ask first if somebody would have no seat there."""
    seats, go = seats_at(table.rules), partial(go_to_table, screen.host, table)
    left_out = lobby.party[seats:]
    if not left_out or lobby.waiting_at(table):
        go()
        return
    words = ngettext(
        "{table} has {count} seat.\n\nPlaying: {playing}\nSitting out: {others}",
        "{table} has {count} seats.\n\nPlaying: {playing}\nSitting out: {others}",
        seats,
        table=table.shown_title,
        playing=", ".join(player.name for player in lobby.party[:seats]),
        others=", ".join(player.name for player in left_out),
    )
    answers = [
        Answer("cancel", _("Cancel"), screen.back),
        Answer("play", _("Play anyway"), go, "primary"),
    ]
    screen.host.go(screens.QuestionScreen, _("Not everyone has a seat"), words, answers)
