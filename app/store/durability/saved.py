"""The database of real play: locked, synced, backed up, and replaced if it is damaged."""

import logging
import os
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from sqlite3 import Connection, IntegrityError

from app.language import _
from app.store import schema
from app.store.database import FILE_NAME, WAL_LIMIT, Occasion, Store, compact, connect, wal_of
from app.store.durability import backups, checks, recovery, restoring
from app.store.durability.lock import PlayLock
from app.store.errors import (
    DamagedError,
    RecoveredError,
    closed,
    empty_or_missing,
    explained,
    only_logged,
    read_only,
)
from app.store.heartbeat import heartbeat
from app.store.queries import changes, rounds
from app.views.progress import Progress, ignore_progress, stage
from config import files
from hardware import clock as hardware_clock

_log = logging.getLogger(__name__)


class SavedStore(Store):
    """`progress` hears of an upgrade, and of a recovery whenever one happens."""

    def __init__(
        self,
        folder: Path,
        progress: Progress = ignore_progress,
        clock: Callable[[], float] = time.time,
    ) -> None:
        super().__init__(None, folder / FILE_NAME)
        self._progress, self._clock = progress, clock
        self._lock: PlayLock | None = None
        try:
            with explained(self.path):
                self._claim_folder()
                self.notices = recovery.UnseenNotices(folder)
                self.automatic_backups = backups.AutomaticBackups(self.path)
                if recovery.is_first_start(self.path):
                    recovery.create(self.path)
            try:
                self._open()
            except DamagedError as damage:
                self._recover(damage)
            self._catch_up_on_backups()
        except BaseException:
            self._release()
            raise

    def close(self) -> None:
        self.automatic_backups.close()
        self._release()

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self._recovering(), self.transaction(write=False) as db:
            yield db

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        with self._recovering(), self.transaction(write=True) as db:
            try:
                yield db
            except IntegrityError:  # Damage to an index can show itself in this way.
                checks.check_whole(db, self.path)
                raise

    @contextmanager
    def transaction(self, *, write: bool, is_change: bool = True) -> Iterator[Connection]:
        """Every change that is saved is counted here, and so leads to a backup."""
        with super().transaction(write=write) as db:
            rows_written = db.total_changes
            yield db
            if not is_change or db.total_changes == rows_written:
                return
            changes.note(db, int(self._clock()) if hardware_clock.is_set() else None)
            played = rounds.ever_played(db)
        self.automatic_backups.note_change(played)

    @contextmanager
    def overwriting(self, progress: Progress) -> Iterator[Connection]:
        with self._recovering(), heartbeat(progress) as progress:
            self._back_up("restore", stage(progress, 0, 0.6))
            with self.transaction(write=True) as db:
                yield db
                changes.count_anew(db)
            self.tidy_up()
            progress(1)

    def restore(self, source: Path, progress: Progress) -> Path:
        """Put a backup in place, and return where the database that it replaced now is."""
        with (
            heartbeat(progress) as progress,
            self._turn,
            restoring.checked_copy(source, self.path.parent, stage(progress, 0, 0.5)) as incoming,
        ):
            try:
                self._expect_sound()
                replaced = self._back_up("restore", stage(progress, 0.5, 0.8))
            except DamagedError as damage:
                _log.warning("The database that a backup replaces is set aside. %s", damage)
                replaced = self._start_over()
            with self._connection() as db:
                backups.copy_pages(incoming, db, stage(progress, 0.8, 1))
            self.tidy_up()
            progress(1)
        return replaced

    def _claim_folder(self) -> None:
        folder = self.path.parent
        if not folder.exists():
            folder.mkdir(parents=True, exist_ok=True)
        if self._lock and self._lock.covers(folder):
            return
        stale, self._lock = self._lock, PlayLock(folder)
        if stale:
            stale.release()
        files.remove_drafts(folder)
        files.remove_drafts(folder / backups.FOLDER_NAME)

    def _release(self) -> None:
        with self._turn:
            super().close()
            if self._lock:
                self._lock.release()
            self._lock = None

    def _open(self) -> None:
        version = self._inspect()
        try:
            with explained(self.path):
                self._db = connect(self.path, "rw")
                self._file = self.path.stat()
                self._db.executescript(
                    "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
                    f"PRAGMA journal_size_limit = {WAL_LIMIT}; PRAGMA secure_delete = FAST;"
                    "BEGIN IMMEDIATE; COMMIT"  # Fails now, not at the first move, if read-only.
                )
                if not schema.is_current(version):
                    self._upgrade(self._db, version)
        except BaseException:
            super().close()
            raise

    def _upgrade(self, db: Connection, version: int) -> None:
        with heartbeat(self._progress) as progress:
            progress(0)
            self._back_up("upgrade", stage(progress, 0, 0.6))
            schema.migrate(db, version, stage(progress, 0.6, 0.99))
            checks.check_essentials(db, self.path)
            progress(1)

    def _inspect(self) -> int:
        """Check the file without changing it, and return its format."""
        with explained(self.path):
            if not files.size_of(self.path):
                raise empty_or_missing(self.path)
            # Opening it would leave side files that are read-only too, and stay so.
            if not os.access(self.path, os.W_OK):
                raise read_only(self.path)
            # A writer would fold the log into the file on closing; a reader would leave one.
            has_log = files.size_of(wal_of(self.path)) > 0
            with closing(connect(self.path, "ro" if has_log else "rw")) as db:
                checks.check_essentials(db, self.path)
                return schema.format_of(db, self.path)

    @contextmanager
    def _recovering(self) -> Iterator[None]:
        with self._turn:
            try:
                self._expect_sound()
                yield
            except DamagedError as damage:
                notice = self._recover(damage)
                self._catch_up_on_backups()
                raise RecoveredError(notice) from damage

    def _expect_sound(self) -> None:
        if self._lock is None:
            raise closed()
        if self.automatic_backups.found_damage:
            raise DamagedError(
                _("{file} was found damaged while it was being backed up.", file=self.path)
            )
        if self._db is None:  # A recovery has failed, perhaps for want of space.
            self._open()
        # SQLite would go on writing to a deleted file, and report success.
        with explained(self.path):
            if not (self.path.exists() and os.path.samestat(self._file, self.path.stat())):
                raise DamagedError(_("{file} was deleted or replaced.", file=self.path))

    def _recover(self, damage: DamagedError) -> str:
        """Go back to the newest backup that opens, and return what to tell the player."""
        candidates = iter(backups.listed(self.path.parent))
        while True:
            with heartbeat(self._progress), explained(self.path):
                self._close_file()
                notice = recovery.recover(self.path, candidates, self.notices)
                self.automatic_backups = backups.AutomaticBackups(self.path)
            _log.warning("%s %s", damage, notice.text)
            try:
                self._open()
                return notice.text
            except DamagedError as further:  # In an old format, some shows only once upgraded.
                if notice.backup_rounds is None:
                    raise
                damage = further

    def _start_over(self) -> Path:
        self._close_file()
        with explained(self.path):
            aside = recovery.set_aside(self.path)
            recovery.create(self.path)
            self.automatic_backups = backups.AutomaticBackups(self.path)
        self._open()
        return aside or self.path

    def _close_file(self) -> None:
        self.automatic_backups.cancel()
        super().close()
        with explained(self.path):
            self._claim_folder()

    def _back_up(self, occasion: Occasion, progress: Progress) -> Path:
        self.automatic_backups.cancel()
        with self.transaction(write=False) as db:
            return backups.take(db, self.path, occasion, progress)

    def _catch_up_on_backups(self) -> None:
        with self.transaction(write=False) as db:
            self.automatic_backups.catch_up(db)

    def tidy_up(self) -> None:
        with only_logged("The database was not compacted."), self._connection() as db:
            compact(db)
        self.back_up_soon()

    def back_up_soon(self) -> None:
        self.automatic_backups.cancel()
        with only_logged("No automatic backup was taken."), self.transaction(write=False) as db:
            self.automatic_backups.start(rounds.ever_played(db))
