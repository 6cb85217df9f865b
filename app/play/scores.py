"""The high scores."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Self

from app.games.errors import RefusedError
from app.language import _
from app.play import names
from app.play.tables import Table
from app.store.database import Store
from app.store.durability.reader import open_to_read
from app.store.queries import scores
from app.views.matches import ScoreList
from app.views.progress import Progress, ignore_progress


class Scores:
    """The ten best matches of each length at these tables, under the rules that they have now."""

    def __init__(self, store: Store, tables: Sequence[Table]) -> None:
        self._store = store
        self._tables = tables

    @classmethod
    @contextmanager
    def open(cls, data_dir: Path, tables: Sequence[Table]) -> Iterator[Self]:
        """For reading only. It needs no lock, so it works while the game runs."""
        with closing(open_to_read(data_dir)) as store:
            yield cls(store, tables)

    def lists(self, table: str | None = None, rounds: int | None = None) -> tuple[ScoreList, ...]:
        """Those that have a score, in the order of the tables and then of their lengths."""
        with self._store.reading() as db:
            return tuple(
                ScoreList(one.name, one.title, one.rules, length, entries)
                for one in self._tables
                if table in (None, one.name)
                for length, entries in scores.at_table(db, one.name, one.rules)
                if rounds in (None, length)
            )

    def name(self, score_id: int, name: str) -> None:
        """Put a name to a guest's score."""
        with self._store.writing() as db:
            if not scores.name(db, score_id, names.checked(name, ())):
                raise RefusedError(_("That score is no longer in the list."))

    def clear(self, progress: Progress = ignore_progress) -> None:
        """Take a backup, then empty every list."""
        with self._store.erasing("clear", progress) as db:
            scores.clear(db)
