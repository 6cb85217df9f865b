"""Stats, history, and clearing them."""

from typing import NamedTuple

from app.ui.destinations import Destination
from app.views.history import PastRound
from app.views.players import Player
from app.views.stats import TableStats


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


class ToStats(Destination, frozen=True):
    screen = "records.stats.StatsScreen"


class ToHistory(Destination, frozen=True):
    screen = "records.history.HistoryScreen"
    selection: Selection
    table_title: str | None


class ToReplay(Destination, frozen=True):
    screen = "records.replay.ReplayScreen"
    past: PastRound


class ToClearStats(Destination, frozen=True):
    screen = "records.clear.ClearStatsScreen"
