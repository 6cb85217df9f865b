"""The database of real play: locked, synced, backed up, and replaced if it is damaged."""

import logging
import os
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection, IntegrityError

from app.store import backups, checks, copies, files, recovery, restoring, rounds, schema
from app.store.database import FILE_NAME, WAL_LIMIT, Occasion, Store, compact, connect, wal_of
from app.store.errors import DamagedError, RecoveredError, StorageError, explained, read_only
from app.store.lock import PlayLock
from app.views.progress import Progress, ignore_progress, stage

_log = logging.getLogger(__name__)


class SavedStore(Store):
    def __init__(self, folder: Path) -> None:
        super().__init__(None, folder / FILE_NAME)
        self.notices: tuple[str, ...] = ()
        self._lock: PlayLock | None = None
        try:
            with explained(self.path):
                self._claim_folder()
                self.rotation = backups.Rotation(self.path)
                if recovery.is_first_start(self.path):
                    recovery.create(self.path)
            try:
                self._open()
            except DamagedError as damage:
                self.notices = (self._recover(damage),)
            self._consider_backup()
        except BaseException:
            self._release()
            raise

    def close(self) -> None:
        self.rotation.close()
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
            played = rounds.ever_played(db)
        self.rotation.consider(played)

    @contextmanager
    def erasing(self, occasion: Occasion, progress: Progress) -> Iterator[Connection]:
        with self._recovering():
            self._back_up(occasion, stage(progress, 0, 0.6))
            with self.transaction(write=True) as db:
                yield db
            self._settle()
        progress(1)

    def restore(self, source: Path, progress: Progress) -> Path:
        """Put a backup in place, and return where the database that it replaced now is."""
        checking = restoring.checked_copy(source, self.path.parent, stage(progress, 0, 0.5))
        with self._turn, checking as incoming:
            try:
                self._expect_sound()
                replaced = self._back_up("restore", stage(progress, 0.5, 0.8))
            except DamagedError:
                replaced = self._start_over()
            with self._connection() as db:
                copies.pour(incoming, db, stage(progress, 0.8, 1))
            self._settle()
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
                    self._back_up("upgrade", ignore_progress)
                    schema.migrate(self._db, version)
                    checks.check_essentials(self._db, self.path)
        except BaseException:
            super().close()
            raise

    def _inspect(self) -> int:
        """Check the file without changing it, and return its format."""
        with explained(self.path):
            if not files.size_of(self.path):
                raise DamagedError(f"{self.path} is empty or missing.")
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
                self._consider_backup()
                raise RecoveredError(notice) from damage

    def _expect_sound(self) -> None:
        if self._lock is None:
            raise StorageError("The database is closed.")
        if self.rotation.found_damage:
            raise DamagedError(f"{self.path} was found damaged while it was being backed up.")
        if self._db is None:  # A recovery has failed, perhaps for want of space.
            self._open()
        # SQLite would go on writing to a deleted file, and report success.
        with explained(self.path):
            if not (self.path.exists() and os.path.samestat(self._file, self.path.stat())):
                raise DamagedError(f"{self.path} was deleted or replaced.")

    def _recover(self, damage: DamagedError) -> str:
        self._let_go()
        with explained(self.path):
            notice = recovery.recover(self.path)
            self.rotation = backups.Rotation(self.path)
        _log.info("%s %s", damage, notice)
        self._open()
        return notice

    def _start_over(self) -> Path:
        self._let_go()
        with explained(self.path):
            aside = recovery.set_aside(self.path)
            recovery.create(self.path)
            self.rotation = backups.Rotation(self.path)
        self._open()
        return aside or self.path

    def _let_go(self) -> None:
        self.rotation.cancel()
        super().close()
        with explained(self.path):
            self._claim_folder()

    def _back_up(self, occasion: Occasion, progress: Progress) -> Path:
        self.rotation.cancel()
        with self.transaction(write=False) as db:
            return backups.take(db, self.path, occasion, progress)

    def _consider_backup(self) -> None:
        with self.transaction(write=False) as db:
            self.rotation.consider(rounds.ever_played(db))

    def _settle(self) -> None:
        """After a large change: give space back, and make sure no recovery can undo the change."""
        with suppress(StorageError), self._connection() as db:
            compact(db)
        with suppress(StorageError), self.transaction(write=False) as db:
            self.rotation.start(rounds.ever_played(db))
