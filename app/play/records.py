"""Reads stats and history."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Self

from app.coach.gradebook import Gradebook
from app.games.errors import RefusedError
from app.language import _
from app.play import names
from app.play.tables import Table
from app.store.cache import Cache
from app.store.database import Store
from app.store.durability.reader import open_to_read
from app.store.queries import graphs, players, rounds, tables, totals
from app.store.queries.scope import Scope, newest_account
from app.views.history import PastRound
from app.views.players import Player
from app.views.stats import BalancePoint, PlayerSummary, Stats, TableStats
from config.faults import either, excerpt


class Records:
    """Reads only. A player or a table that is left out means all of them."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self.grades = Gradebook(store, Cache())

    @classmethod
    @contextmanager
    def open(cls, data_dir: Path) -> Iterator[Self]:
        """Needs no lock, so it works while the game runs."""
        with closing(open_to_read(data_dir)) as store:
            yield cls(store)

    def find_player(self, name: str) -> Player:
        with self._store.reading() as db:
            everyone = players.everyone(db)
        if player := names.named(name, everyone):
            return player
        known = either(player.name for player in everyone)
        raise RefusedError(
            _('There is no player "{name}". Use {known}.', name=excerpt(name), known=known)
        )

    def waiting(self) -> dict[str, Table]:
        """The tables with an open round or a match, under the rules that those began with."""
        with self._store.reading() as db:
            found = {**tables.waiting(db, guest=True), **tables.waiting(db, guest=False)}
        return {name: Table(name, saved.title, saved.rules) for name, saved in found.items()}

    def stats(self, player_id: int | None = None, table: str | None = None) -> Stats:
        """Dice count only when their table is named."""
        with self._store.reading() as db:
            return totals.stats(db, Scope(player_id, table, None if table else "blackjack"))

    def standings(
        self, player_id: int | None = None, table: str | None = None
    ) -> tuple[TableStats, ...]:
        """Each player at each table where they have sat, also one that is no longer offered."""
        with self._store.reading() as db:
            return totals.standings(db, Scope(player_id, table))

    def was_played_at(self, table: str) -> bool:
        """Whether anybody has ever played there, even if no stats of it are left."""
        with self._store.reading() as db:
            return tables.was_played_at(db, table)

    def side_by_side(
        self, table: str | None = None, sitting: bool = False
    ) -> tuple[PlayerSummary, ...]:
        """All players, best first, in this sitting or for all time. Dice count as in `stats`."""
        with self._store.reading() as db:
            scope = Scope(None, table, None if table else "blackjack")
            return totals.side_by_side(db, scope, sitting)

    def bankroll_graph(self, player_id: int, table: str) -> tuple[BalancePoint, ...]:
        with self._store.reading() as db:
            return graphs.balances(db, newest_account(db, player_id, table))

    def history(
        self,
        player_id: int | None = None,
        table: str | None = None,
        before: int | None = None,
        limit: int = 20,
    ) -> tuple[PastRound, ...]:
        """Newest first. For the next page, pass the last round's id as `before`."""
        with self._store.reading() as db:
            return rounds.page(db, Scope(player_id, table), before, limit)
