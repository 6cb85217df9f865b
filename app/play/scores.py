"""The high scores."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Self

from app.games.challenges import ROUNDS
from app.games.errors import RefusedError
from app.language import _
from app.play import challenges, names
from app.play.tables import Table
from app.store.database import Connection, Store
from app.store.durability.reader import open_to_read
from app.store.queries import removed, scores, tables
from app.views.matches import ScoreList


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
        """Those that have a score, in the order of the tables and then of their lengths.

        Players' own tables come last.
        """
        with self._store.reading() as db:
            found = [
                _list_of(db, one, length)
                for one in self._tables
                if table in (None, one.name)
                for length in scores.lengths(db, one.name, one.rules)
                if rounds in (None, length)
            ]
        return tuple(sorted(found, key=lambda one: one.players_own))

    def challenge_lists(self, most: int | None = None) -> tuple[ScoreList, ...]:
        """Those that have a score, by number. Over the years there can be hundreds."""
        with self._store.reading() as db:
            numbers = scores.challenges(db, most)
            return tuple(_list_of(db, challenges.TABLE, ROUNDS, number) for number in numbers)

    def challenge_list(self, number: int) -> ScoreList:
        return self.list_of(challenges.TABLE, ROUNDS, number)

    def first_challenge(self) -> ScoreList:
        """The list of the challenge that every new guest gets."""
        return self.challenge_list(1)

    def list_of(self, table: Table, rounds: int, challenge: int = 0) -> ScoreList:
        """The list that a match belongs to, even if its table has been changed or removed since."""
        with self._store.reading() as db:
            return _list_of(db, table, rounds, challenge)

    def name(self, score_id: int, name: str) -> None:
        """Put a name to a guest's score."""
        with self._store.writing() as db:
            if not scores.sign(db, score_id, names.checked(name, ())):
                raise RefusedError(_("That score is no longer in the list."))

    def remove(self, score_id: int) -> None:
        """Take one score out of its list. It can be brought back."""
        with self._store.writing() as db:
            if (name := scores.names(db).get(score_id)) is None:
                raise RefusedError(_("That score is no longer in the list."))
            removed.remove_scores(db, [score_id], name)
        self._store.back_up_soon()

    def clear(self) -> None:
        """Empty every list. The scores can be brought back."""
        with self._store.writing() as db:
            removed.remove_scores(db, list(scores.names(db)), None)
        self._store.back_up_soon()


def _list_of(db: Connection, table: Table, rounds: int, challenge: int = 0) -> ScoreList:
    best = scores.best(db, table.name, table.rules, rounds, challenge)
    is_own = table.name in tables.players_own(db)
    return ScoreList(table.name, table.title, table.rules, rounds, best, is_own, challenge)
