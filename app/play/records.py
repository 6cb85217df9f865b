"""Stats, history, and copies of them."""

import os
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, nullcontext
from pathlib import Path
from typing import Self

from msgspec import Struct

from app.games.errors import RefusedError
from app.play import export, names
from app.play.coaching_report import Report, report_from
from app.play.tables import Table
from app.store import (
    audit,
    backups,
    checks,
    copies,
    felts,
    files,
    grades,
    graphs,
    players,
    rounds,
    totals,
)
from app.store.database import Connection, Store, size_in_bytes, wal_of
from app.store.errors import disk_faults
from app.store.reader import open_to_read
from app.store.restoring import describe_backup as describe_backup
from app.store.scope import Scope, newest_account
from app.views.history import PastRound
from app.views.players import Player
from app.views.progress import Progress, ignore_progress, stage
from app.views.stats import BalancePoint, Stats, TableStats
from config.faults import either, excerpt


class Audit(Struct, frozen=True):
    rounds: int
    """Ever played, also those cleared since."""
    size: int
    """Of the database, in bytes."""
    backups: int
    problems: tuple[str, ...]


class Records:
    """Reads only. A player or a table that is left out means all of them."""

    def __init__(self, store: Store) -> None:
        self._store = store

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
        raise RefusedError(f'There is no player "{excerpt(name)}". Use {known}.')

    def waiting(self) -> dict[str, Table]:
        with self._store.reading() as db:
            return waiting_tables(db)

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

    def graded(self, standings: Iterable[TableStats]) -> Report:
        """The coach's grades so far over these standings together, without the luck graph."""
        with self._store.reading() as db:
            accounts = {newest_account(db, one.player.id, one.table) for one in standings}
            spots = [spot for account in accounts for spot in grades.spots(db, account)]
        return report_from(sorted(spots, key=lambda spot: -spot.cost), ())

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

    def export(
        self,
        path: Path,
        format_: export.Format,
        player_id: int | None = None,
        table: str | None = None,
        progress: Progress = ignore_progress,
    ) -> int:
        """Write a row for each game, oldest first, and return how many there are."""
        with self._store.reading() as db, disk_faults(path):
            history = rounds.each(db, Scope(player_id, table), progress)
            rows = (row for past in history for row in export.rows_of(past, player_id))
            is_stream = path.is_char_device() or path.is_fifo()
            with (
                nullcontext(path) if is_stream else files.drafting(self._target(path)) as draft,
                draft.open("w", encoding="utf-8", newline="") as file,
            ):
                return export.write(rows, file, format_)

    def backup(
        self, path: Path, progress: Progress = ignore_progress, *, overwrite: bool = True
    ) -> None:
        """Write one plain SQLite file, checked before it takes the name."""
        with self._store.reading() as db:
            source, target = self._store.path, self._target(path)
            # This first read also fixes the moment that is copied.
            if not rounds.ever_played(db) and not source.exists() and target.exists():
                raise RefusedError(
                    f"Nothing is saved in {source.parent}, so {path} has been kept."
                    " Check --data-dir, or choose another name."
                )
            copies.back_up(db, source, target, progress, overwrite=overwrite)

    def audit(self, progress: Progress = ignore_progress) -> Audit:
        """Read everything. Damage raises; books that do not balance are `problems`."""
        path = self._store.path
        with self._store.reading() as db:
            checks.check_whole(db, path)
            progress(0.2)
            problems = audit.imbalances(db) + audit.unreadable_rounds(db, stage(progress, 0.3, 1))
            return Audit(
                rounds.ever_played(db),
                size_in_bytes(db) if path.exists() else 0,
                len(backups.listed(path.parent)),
                tuple(problems),
            )

    def _target(self, path: Path) -> Path:
        with disk_faults(path):
            target = Path(os.path.realpath(path))
            if not target.parent.is_dir():
                raise RefusedError(f"There is no folder {path.parent}. Make it, or choose another.")
            if target.exists() and not target.is_file():
                raise RefusedError(f"{path} is not a plain file. Name a file to write.")
            live = os.path.realpath(self._store.path)
            if str(target) in (live + suffix for suffix in ("", "-wal", "-shm", "-journal")):
                raise RefusedError(f"{path} is the game's own database. Choose another name.")
            if wal_of(target).exists():
                raise RefusedError(f"{path} is a database that is in use. Choose another name.")
        return target


def waiting_tables(db: Connection) -> dict[str, Table]:
    """The tables with an open round, by name, under the rules that it was dealt by."""
    open_ = felts.with_open_round(db)
    return {felt.name: Table(felt.name, felt.title, felt.rules) for felt in open_}
