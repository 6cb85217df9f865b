"""What Stats reads from the session, on the worker thread."""

from collections.abc import Callable
from enum import StrEnum
from random import SystemRandom
from typing import NamedTuple

from app.coach.coaching import Coach
from app.coach.report import Report
from app.coach.student import Student
from app.language import table_title
from app.play.session import Session
from app.play.tables import Table
from app.views.players import Player
from app.views.stats import BalancePoint, PlayerSummary, Stats, TableStats


class Tab(StrEnum):
    RESULTS = "results"
    PLAYERS = "players"
    BANKROLL = "bankroll"
    LUCK = "luck"
    HABITS = "habits"


class Selection(NamedTuple):
    """Whose records are shown, and from which table. None is everyone, or all tables."""

    player: Player | None = None
    table: str | None = None

    @property
    def player_id(self) -> int | None:
        return self.player.id if self.player else None

    def covers(self, standing: TableStats) -> bool:
        """Dice are paid in coins, so stats for all tables leave them out."""
        is_there = standing.table == self.table if self.table else standing.game == "blackjack"
        return is_there and self.player in (None, standing.player)


class TableRecord(NamedTuple):
    """The results, graphs and grades of one player at one table, after at least one game."""

    standing: TableStats
    table: Table
    balances: tuple[BalancePoint, ...]
    report: Report
    student: Student
    """For the lessons that habits lead to."""

    @property
    def graded_games(self) -> int:
        return self.report.graded_games

    @property
    def is_being_graded(self) -> bool:
        return self.standing.game == "blackjack" and self.graded_games < self.standing.stats.games


class Figures(NamedTuple):
    """All that one tab of Stats shows."""

    tab: Tab
    selection: Selection
    """What was asked for, narrowed to `record` if there is one."""
    stats: Stats
    record: TableRecord | None
    players: tuple[Player, ...]
    titles: dict[str, str]
    """By name: the tables on offer, and any other where games were played."""
    standings: tuple[TableStats, ...]
    """Of all players at all tables."""
    summaries: tuple[PlayerSummary, ...]
    """The players side by side, on their own tab."""
    is_sitting: bool
    """The summaries are of this sitting, and not of all time."""

    @property
    def covered(self) -> list[TableStats]:
        return list(filter(self.selection.covers, self.standings))

    @property
    def is_dice(self) -> bool:
        return any(standing.game == "dice" for standing in self.covered)


_HAS_FIGURES: dict[Tab, Callable[[TableStats], bool]] = {
    Tab.BANKROLL: lambda standing: standing.balance is not None,
    Tab.LUCK: lambda standing: standing.game == "blackjack",
    Tab.HABITS: lambda standing: standing.game == "blackjack",
}
"""The tabs that show one player at one table, and where they have something to show."""


def money_has_moved(stats: Stats) -> bool:
    return bool(stats.net or stats.biggest_win or stats.fresh_bankrolls or stats.side_bets)


def first_selection(session: Session) -> Selection:
    """All blackjack, unless the last table played was a dice table."""
    if last := session.overview().last_table:
        there = session.records.standings(table=last.name)
        if any(standing.game == "dice" and standing.stats.games for standing in there):
            return Selection(table=last.name)
    return Selection()


def read_figures(session: Session, tab: Tab, selection: Selection, is_sitting: bool) -> Figures:
    overview, standings = session.overview(), session.records.standings()
    played = [standing for standing in standings if standing.stats.games]
    last_table = overview.last_table.name if overview.last_table else None

    def preference(standing: TableStats) -> tuple[bool, bool, int]:
        is_current = standing.player == overview.player
        return is_current, standing.table == last_table, standing.stats.games

    record, summaries = None, tuple[PlayerSummary, ...]()
    if tab == Tab.PLAYERS:
        selection = selection._replace(player=None)
        summaries = session.records.side_by_side(selection.table, is_sitting)
    if tab in _HAS_FIGURES:
        # Only the newer one has graphs, if the owner has turned a table into the other game.
        newest = {(standing.player, standing.table): standing for standing in played}
        candidates = filter(_HAS_FIGURES[tab], filter(selection.covers, newest.values()))
        if standing := max(candidates, key=preference, default=None):
            selection = Selection(standing.player, standing.table)
            record = _read_record(session, standing)
    titles = {table.name: table.shown_title for table in overview.tables}
    for standing in played:
        titles.setdefault(standing.table, table_title(standing.table, standing.title))
    stats = session.records.stats(selection.player_id, selection.table)
    players = session.players.all()
    return Figures(tab, selection, stats, record, players, titles, standings, summaries, is_sitting)


def _read_record(session: Session, standing: TableStats) -> TableRecord | None:
    player_id, name = standing.player.id, standing.table
    # The owner may have removed the table since, but its last round still has its rules.
    for last in session.records.history(player_id, name, limit=1):
        table = Table(name, standing.title, last.rules)
        balances = session.records.bankroll_graph(player_id, name)
        report = Coach(session.grades).report(player_id, table)
        student = Student(session.grades, standing.player, table, SystemRandom())
        return TableRecord(standing, table, balances, report, student)
    return None
