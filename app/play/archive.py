"""The owner's jobs on the saved data: export, backup and audit."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext
from pathlib import Path
from typing import Self

from msgspec import Struct

from app.games.errors import RefusedError
from app.language import _
from app.play import export
from app.store.database import Connection, Store, size_in_bytes, wal_of
from app.store.durability import backups, checks
from app.store.durability.reader import open_to_read
from app.store.errors import disk_faults
from app.store.heartbeat import heartbeat
from app.store.queries import audit, players, rounds, setup
from app.store.queries.scope import Scope
from app.views.progress import Progress, ignore_progress, stage
from app.views.setup import SavedSetup
from config import files


class Audit(Struct, frozen=True):
    rounds: int
    """Ever played, also those cleared since."""
    size: int
    """Of the database, in bytes."""
    backups: int
    problems: tuple[str, ...]


class Archive:
    """Copies and checks the data, and never changes it."""

    def __init__(self, store: Store) -> None:
        self._store = store

    @classmethod
    @contextmanager
    def open(cls, data_dir: Path) -> Iterator[Self]:
        """Needs no lock, so it works while the game runs."""
        with closing(open_to_read(data_dir)) as store:
            yield cls(store)

    def names(self) -> set[str]:
        """Every person's name in the data."""
        with self._store.reading() as db:
            return players.every_name(db)

    def export(
        self,
        path: Path,
        format_: export.Format,
        player_id: int | None = None,
        table: str | None = None,
        progress: Progress = ignore_progress,
    ) -> int:
        """Write a row for each game, oldest first, and return how many there are."""
        with heartbeat(progress) as progress, self._store.reading() as db, disk_faults(path):
            history = rounds.each(db, Scope(player_id, table), progress)
            rows = (row for past in history for row in export.rows_of(past, player_id))
            is_stream = path.is_char_device() or path.is_fifo()
            with (
                nullcontext(path) if is_stream else files.drafting(self._target(db, path)) as draft,
                draft.open("w", encoding="utf-8", newline="") as file,
            ):
                return export.write(rows, file, format_)

    def backup(
        self,
        path: Path,
        progress: Progress = ignore_progress,
        *,
        overwrite: bool = True,
        carrying: SavedSetup | None = None,
    ) -> None:
        """Write one plain SQLite file, checked before it takes the name.

        A set-up that it is `carrying` takes the place of the saved one, in the copy only.
        """

        def amend(copy: Connection) -> None:
            if carrying:
                setup.save(copy, carrying)

        with heartbeat(progress) as progress, self._store.reading() as db:
            source, target = self._store.path, self._target(db, path)
            backups.write_checked_copy(
                db, source, target, progress, overwrite=overwrite, amend=amend
            )

    def audit(self, progress: Progress = ignore_progress) -> Audit:
        """Read everything. Damage raises; books that do not balance are `problems`."""
        path = self._store.path
        with heartbeat(progress) as progress, self._store.reading() as db:
            checks.check_whole(db, path)
            progress(0.2)
            problems = audit.imbalances(db) + audit.unreadable_rounds(db, stage(progress, 0.3, 1))
            return Audit(
                rounds.ever_played(db),
                size_in_bytes(db) if path.exists() else 0,
                len(backups.listed(path.parent)),
                tuple(problems),
            )

    def _target(self, db: Connection, path: Path) -> Path:
        # This first read also fixes the moment that is written.
        has_no_data = not rounds.ever_played(db) and not self._store.path.exists()
        with disk_faults(path):
            target = Path(os.path.realpath(path))
            if not target.parent.is_dir():
                raise RefusedError(
                    _(
                        "There is no folder {folder}. Make it, or choose another.",
                        folder=path.parent,
                    )
                )
            if target.exists() and not target.is_file():
                raise RefusedError(
                    _("{file} is not a plain file. Name a file to write.", file=path)
                )
            live = os.path.realpath(self._store.path)
            if str(target) in (live + suffix for suffix in ("", "-wal", "-shm", "-journal")):
                raise RefusedError(
                    _("{file} is the game's own database. Choose another name.", file=path)
                )
            if wal_of(target).exists():
                raise RefusedError(
                    _("{file} is a database that is in use. Choose another name.", file=path)
                )
            if has_no_data and target.exists():
                raise RefusedError(
                    _(
                        "Nothing is saved in {folder}, so {file} has been kept."
                        " Check --data-dir, or choose another name.",
                        folder=self._store.path.parent,
                        file=path,
                    )
                )
        return target
