"""Reads and saves what the coach remembers."""

from collections.abc import Iterable

from app.games.rules import BlackjackRules
from app.store.database import Store
from app.store.queries import grades, graphs
from app.store.queries.grades import FinishedGame, GradedGame, SpotGrades
from app.store.queries.scope import newest_account
from app.views.stats import LuckPoint


class Gradebook:
    """Safe to call from any thread. A move waits while a call lasts, so keep batches small."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def ungraded(self, limit: int) -> tuple[FinishedGame, ...]:
        with self._store.transaction(write=False) as db:
            return grades.ungraded(db, limit)

    def record(self, batch: Iterable[GradedGame]) -> None:
        """Takes the games in the order that `ungraded` gave them. None is ever counted twice."""
        with self._store.transaction(write=True) as db:
            for graded in batch:
                grades.record(db, graded)

    def spots(self, player_id: int, table: str) -> tuple[SpotGrades, ...]:
        with self._store.transaction(write=False) as db:
            return grades.spots(db, newest_account(db, player_id, table))

    def luck(self, player_id: int, table: str) -> tuple[LuckPoint, ...]:
        with self._store.transaction(write=False) as db:
            return graphs.luck(db, newest_account(db, player_id, table))

    def set_streak(self, player_id: int, table: str, spot: str, streak: int) -> None:
        with self._store.transaction(write=True) as db:
            grades.set_streak(db, newest_account(db, player_id, table), spot, streak)

    def player_ev(self, rules: BlackjackRules) -> float | None:
        with self._store.transaction(write=False) as db:
            return grades.player_ev(db, rules)

    def save_player_ev(self, rules: BlackjackRules, value: float) -> None:
        with self._store.transaction(write=True) as db:
            grades.save_player_ev(db, rules, value)
