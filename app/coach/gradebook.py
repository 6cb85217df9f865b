"""Reads and saves each player's grades, mistakes to review, lessons passed and choices in Train."""

from collections.abc import Iterable, Iterator

from msgspec import structs

from app.store.cache import Cache
from app.store.database import Store
from app.store.queries import badges, grades, graphs, players, training
from app.store.queries.grades import FinishedGame, GradedGame, SpotGrades
from app.store.queries.scope import EVERYTHING, Scope, newest_account
from app.store.queries.training import Notebook, SavedReview
from app.views.badges import TaskPassed
from app.views.stats import LuckPoint
from app.views.training import Attainment, BetSums, Learner

_PAGE = 200
"""How many games are read at once."""


class Gradebook:
    """Safe to call from any thread. A move waits while a call lasts, so keep batches small.

    A `standard` is the key of one: see `app.coach.standards`.
    """

    def __init__(self, store: Store, cache: Cache) -> None:
        self._store, self.cache = store, cache

    def ungraded(
        self, limit: int, standard: str = "exact", scope: Scope = EVERYTHING
    ) -> tuple[FinishedGame, ...]:
        with self._store.transaction(write=False) as db:
            return grades.ungraded(db, limit, standard, scope)

    def record(self, batch: Iterable[GradedGame]) -> None:
        """Takes the games in the order that `ungraded` gave them. None is ever counted twice."""
        with self._store.transaction(write=True) as db:
            for graded in batch:
                grades.record(db, graded)

    def graded_games(self, player_id: int, table: str, standard: str) -> int:
        with self._store.transaction(write=False) as db:
            return grades.graded_games(db, newest_account(db, player_id, table), standard)

    def spots(self, player_id: int, table: str, standard: str = "exact") -> tuple[SpotGrades, ...]:
        with self._store.transaction(write=False) as db:
            return grades.spots(db, newest_account(db, player_id, table), standard)

    def spots_and_backlog(
        self, player_id: int, table: str, standard: str
    ) -> tuple[tuple[SpotGrades, ...], Iterator[FinishedGame]]:
        """The saved grades, and every game that they lack, even if grading goes on meanwhile."""
        with self._store.transaction(write=False) as db:
            account = newest_account(db, player_id, table)
            spots = grades.spots(db, account, standard)
            reached = grades.last_graded(db, account, standard)
        return spots, iter(()) if account is None else self._games_after(account, standard, reached)

    def _games_after(
        self, account_id: int, standard: str, reached: tuple[int, int]
    ) -> Iterator[FinishedGame]:
        while True:
            with self._store.transaction(write=False) as db:
                games = list(grades.games_after(db, account_id, standard, reached, _PAGE))
            if not games:
                return
            yield from games
            reached = games[-1].round_id, games[-1].number

    def luck(self, player_id: int, table: str, betting: bool = True) -> tuple[LuckPoint, ...]:
        """The points of the luck graph: in cents with `betting`, and in games won without."""
        with self._store.transaction(write=False) as db:
            return graphs.luck(db, newest_account(db, player_id, table), betting)

    def bet_sums(self, player_id: int, table: str) -> BetSums:
        with self._store.transaction(write=False) as db:
            return graphs.bet_sums(db, newest_account(db, player_id, table))

    def learner(self, player_id: int) -> Learner:
        with self._store.transaction(write=False) as db:
            return training.learner(db, player_id)

    def learners(self) -> dict[int, Learner]:
        """Each player's choices in Train, by player id."""
        with self._store.transaction(write=False) as db:
            return {one.id: training.learner(db, one.id) for one in players.everyone(db)}

    def choose(self, player_id: int, **changes: object) -> Learner:
        with self._store.transaction(write=True) as db:
            chosen = structs.replace(training.learner(db, player_id), **changes)
            training.save_learner(db, player_id, chosen)
        return chosen

    def reviews(self, notebook: Notebook) -> tuple[tuple[SavedReview, ...], int]:
        """The reviews, and how many questions their player has answered."""
        with self._store.transaction(write=False) as db:
            return training.reviews(db, notebook), training.answered(db, notebook.player_id)

    def save_answer(self, notebook: Notebook, review: SavedReview | None) -> None:
        """Count one answer in a drill, and save the review that it made or moved on."""
        with self._store.transaction(write=True) as db:
            training.count_answer(db, notebook.player_id)
            if review:
                training.save_review(db, notebook, review)

    def attainments(self, player_id: int, subject: str) -> dict[str, Attainment]:
        with self._store.transaction(write=False) as db:
            return training.attainments(db, player_id, subject)

    def tasks_passed(self, player_id: int, subjects: str) -> frozenset[str]:
        with self._store.transaction(write=False) as db:
            return training.tasks_passed(db, player_id, subjects)

    def add_try(
        self,
        player_id: int,
        subject: str,
        task: str,
        passed: bool,
        seconds: float | None = None,
        deed: TaskPassed | None = None,
    ) -> None:
        """If the try is passed, its `deed` may earn a badge."""
        with self._store.transaction(write=True) as db:
            training.add_try(db, player_id, subject, task, passed, seconds)
            if passed and deed:
                badges.award(db, player_id, deed)
