"""Checked copies of the database, and those that the data folder keeps.

An automatic backup follows every saved change, and soon gives way to newer ones. A kept copy is
taken before a restore or an upgrade, and may be all that is left of what that replaced.
"""

import logging
import os
import re
import shutil
import sqlite3
import tempfile
import threading
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from sqlite3 import Connection
from typing import Literal, NamedTuple

from app.language import _, ngettext
from app.store.database import WAL_LIMIT, Occasion, connect, size_in_bytes
from app.store.durability import checks
from app.store.errors import DamagedError, StorageError, disk_full, explained, only_logged
from app.store.queries import changes, rounds
from app.views.progress import Progress, stage
from config import files

FOLDER_NAME = "backups"
KEEP_AUTOMATIC = 3
MOST_KEPT_COPIES = 300
KEPT_SHARE_OF_DISK = 0.25
RESERVE = 4 * WAL_LIMIT
"""The space that backups leave free for play."""
SHORTEST_DELAY = 60
"""Seconds from a change to its backup."""

_DELAY_PER_BYTE = 300 / 2**20
_SHORTEST_INTERVAL = 20
_SECONDS_TO_FINISH = 2
_LARGEST_AT_CLOSING = 8 << 20
_PAGES_A_STEP = 512
_NAME = re.compile(r"([0-9]+)-(auto|before-[a-z]+)-round-([0-9]+)\.db")

_log = logging.getLogger(__name__)


class Backup(NamedTuple):
    number: int
    occasion: str
    """`auto`, or what it was kept before, as in `before-restore`."""
    rounds: int
    """How many had ever been played."""
    path: Path

    @property
    def automatic(self) -> bool:
        return self.occasion == "auto"


def listed(data_dir: Path) -> list[Backup]:
    """Newest first, by number: the clock cannot be trusted."""
    names = ((_NAME.fullmatch(path.name), path) for path in (data_dir / FOLDER_NAME).glob("*.db"))
    found = [Backup(int(m[1]), m[2], int(m[3]), path) for m, path in names if m]
    return sorted(found, reverse=True)


def take(
    source: Connection, path: Path, occasion: Occasion | Literal["auto"], progress: Progress
) -> Path:
    """Add a backup, and only then drop any older one. `source` is in a read transaction."""
    folder = path.parent / FOLDER_NAME
    played, size = rounds.ever_played(source), size_in_bytes(source)
    with explained(folder):
        folder.mkdir(exist_ok=True)
        files.sync(path.parent)
        older = listed(path.parent)
        _make_room(folder, size, older, for_automatic=occasion == "auto")
        kind = occasion if occasion == "auto" else f"before-{occasion}"
        ending = f"-{kind}-round-{played}.db"
        target = folder / f"{older[0].number + 1 if older else 1:06}{ending}"
        write_checked_copy(source, path, target, progress)
        # An upgrade that fails at every start would otherwise leave a copy each time.
        if occasion == "upgrade" and older and older[0].path.name.endswith(ending):
            older[0].path.unlink()
        for old in [one for one in listed(path.parent) if one.automatic][KEEP_AUTOMATIC:]:
            old.path.unlink()
        if occasion != "auto":
            _limit_kept_copies(path.parent)
    return target


def _make_room(folder: Path, size: int, older: list[Backup], *, for_automatic: bool) -> None:
    """The newest backup stays, and an automatic one displaces no kept copy."""
    lacking = size + RESERVE - shutil.disk_usage(folder).free
    if lacking <= 0:
        return
    spare = [old for old in older[:0:-1] if old.automatic]
    if not for_automatic:
        spare += _dispensable([old for old in older if not old.automatic])
    if lacking > _size_of(spare):
        raise disk_full(folder)
    while lacking > 0:
        dropped = spare.pop(0).path
        lacking -= files.size_of(dropped)
        dropped.unlink()


def _limit_kept_copies(data_dir: Path) -> None:
    kept = [one for one in listed(data_dir) if not one.automatic]
    allowance = KEPT_SHARE_OF_DISK * shutil.disk_usage(data_dir).total

    def are_too_many() -> bool:
        return len(kept) > MOST_KEPT_COPIES or _size_of(kept) > allowance

    spare = _dispensable(kept) if are_too_many() else []
    while spare and are_too_many():
        kept.remove(dropped := spare.pop(0))
        dropped.path.unlink()


def _dispensable(kept: list[Backup]) -> list[Backup]:
    """The kept copies that may go, first those that hold the fewest changes of their own.

    So a run of restores displaces only its own copies. The newest, the oldest and the two fullest
    of the others never go.
    """
    return sorted(kept[1:-1], key=_changes_in)[:-2]


def _changes_in(backup: Backup) -> int:
    with (
        only_logged("A backup could not be read."),
        explained(backup.path),
        closing(connect(backup.path, "ro&immutable=1")) as db,
    ):
        return changes.count(db)
    return 0


def _size_of(some: list[Backup]) -> int:
    return sum(files.size_of(backup.path) for backup in some)


def interval(played: int) -> int:
    """Rounds between backups. It grows with the history, so the wear on the card does not."""
    return max(_SHORTEST_INTERVAL, played // 100)


def delay(size: int) -> float:
    """Seconds that any other change waits for its backup. It grows with the database's bytes."""
    return max(SHORTEST_DELAY, size * _DELAY_PER_BYTE)


class _CancelledError(Exception):
    pass


class AutomaticBackups:
    """Takes the automatic backups, on a thread and a connection of their own."""

    def __init__(self, path: Path) -> None:
        self.found_damage = False
        self._path = path
        self._plan = threading.Condition()
        self._due_at: float | None = None
        self._has_thread = self._is_copying = self._is_cancelled = False
        self._newest = next(iter(listed(path.parent)), None)
        self._rounds = self._newest.rounds if self._newest and self._newest.automatic else 0

    def catch_up(self, db: Connection) -> None:
        """Plan a backup of what was saved too shortly before the power went."""
        newest, saved = self._newest, changes.count(db)
        if saved and not (newest and newest.automatic and _changes_in(newest) == saved):
            self._plan_for(rounds.ever_played(db), SHORTEST_DELAY)

    def note_change(self, played: int) -> None:
        self._plan_for(played, delay(files.size_of(self._path)))

    def start(self, played: int) -> None:
        self._rounds = played
        self._start_within(0)

    def wait(self, seconds: float | None = None) -> None:
        """Wait for a backup that is under way or due, but not for one that is planned."""
        with self._plan:
            self._plan.wait_for(lambda: not self._is_copying and self._seconds_left() != 0, seconds)

    def cancel(self) -> None:
        self._stop()
        self.wait()

    def close(self) -> None:
        """A small database is backed up now. A large one is after the next start."""
        with self._plan, only_logged("The last changes are in no backup."):
            if self._due_at is not None and files.size_of(self._path) <= _LARGEST_AT_CLOSING:
                self._start_within(0)
        self.wait(_SECONDS_TO_FINISH)
        self._stop()

    def _plan_for(self, played: int, seconds: float) -> None:
        # `played` goes down if an older database is put back.
        if abs(played - self._rounds) >= (interval(played) if self._rounds else 1):
            self.start(played)
        else:
            self._start_within(seconds)

    def _start_within(self, seconds: float) -> None:
        with self._plan:
            due_at = time.monotonic() + seconds
            if self._due_at is None or due_at < self._due_at:
                self._due_at = due_at
                self._plan.notify_all()
            if not self._has_thread:
                self._has_thread = True
                threading.Thread(target=self._run, name="backup", daemon=True).start()

    def _stop(self) -> None:
        with self._plan:
            self._due_at, self._is_cancelled = None, True
            self._plan.notify_all()

    def _seconds_left(self) -> float | None:
        return None if self._due_at is None else max(0, self._due_at - time.monotonic())

    def _run(self) -> None:
        while self._wait_until_due():
            try:
                with explained(self._path), closing(connect(self._path, "ro")) as source:
                    source.execute("BEGIN")
                    take(source, self._path, "auto", self._stop_if_cancelled)
            except _CancelledError:
                pass
            except StorageError as error:
                self.found_damage = isinstance(error, DamagedError)
                _log.warning("No automatic backup was taken. %s", error)
            except Exception:
                _log.exception("No automatic backup was taken.")

    def _wait_until_due(self) -> bool:
        """False if no backup is planned, which ends the thread."""
        with self._plan:
            self._is_copying = False
            self._plan.notify_all()
            while seconds := self._seconds_left():
                self._plan.wait(seconds)
            self._has_thread = self._is_copying = self._due_at is not None
            self._due_at, self._is_cancelled = None, False
            return self._is_copying

    def _stop_if_cancelled(self, done: float) -> None:
        if self._is_cancelled:
            raise _CancelledError


def problem(data_dir: Path, rounds_played: int) -> str | None:
    """Why the automatic backups fail, or None if there is no sign that they do."""
    folder = data_dir / FOLDER_NAME
    try:
        if os.path.lexists(folder):
            tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        return _(
            "Automatic backups fail, as {folder} cannot be written: {reason}.",
            folder=folder,
            reason=error.strerror,
        )
    newest = next(iter(listed(data_dir)), None)
    unsaved = rounds_played - (newest.rounds if newest else 0)
    # One backup may be under way, or have been cut short by switching off.
    if unsaved < 2 * interval(rounds_played):
        return None
    return ngettext(
        "Automatic backups fail: the last {count} round is in none.",
        "Automatic backups fail: the last {count} rounds are in none.",
        unsaved,
    )


def write_checked_copy(
    source: Connection,
    place: Path,
    target: Path,
    progress: Progress,
    *,
    overwrite: bool = True,
    amend: Callable[[Connection], None] = lambda db: None,
) -> None:
    """Write a checked copy as one plain file. `source` is in a read transaction.

    `amend` may change the copy before it is checked.
    """
    with explained(target), files.drafting(target, overwrite=overwrite) as draft:
        try:
            with explained(target), closing(copy(source, draft, stage(progress, 0, 0.6))) as db:
                amend(db)
                checks.check_whole(db, target)
        except DamagedError as error:
            with explained(place):
                checks.check_whole(source, place)
            raise StorageError(
                _("{file} did not read back as written. Try another disk.", file=target)
            ) from error
        progress(1)


def copy(source: Connection, draft: Path, progress: Progress) -> Connection:
    """Copy into a new file, and return a connection to it that needs no side files."""
    db = connect(draft, "rwc")
    try:
        # Only in exclusive mode can a copy leave WAL without making a shared-memory file.
        db.executescript(
            "PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF"
        )
        # A little at a time, so that a move's own sync never queues behind a large one.
        copy_pages(source, db, progress, after_step=lambda: files.sync(draft))
        db.executescript("PRAGMA user_version; PRAGMA journal_mode = OFF")
    except BaseException:
        db.close()
        raise
    return db


def copy_pages(
    source: Connection,
    target: Connection,
    progress: Progress,
    after_step: Callable[[], None] = lambda: None,
) -> None:
    """Replace all that is in `target`, in one transaction."""

    def step(status: int, remaining: int, total: int) -> None:
        if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            raise StorageError(_("Another program is writing to the database. Close it first."))
        after_step()
        if remaining:
            progress(1 - remaining / total)

    source.backup(target, pages=_PAGES_A_STEP, progress=step)
