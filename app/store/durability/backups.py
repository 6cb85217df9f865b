"""The backups in the data folder, and their rotation."""

import logging
import re
import shutil
import threading
from contextlib import closing
from pathlib import Path
from sqlite3 import Connection
from typing import Literal, NamedTuple

from app.store import files
from app.store.database import WAL_LIMIT, Occasion, connect, size_in_bytes
from app.store.durability import copies
from app.store.errors import DamagedError, StorageError, disk_full, explained
from app.store.queries import rounds
from app.views.progress import Progress

FOLDER_NAME = "backups"
KEEP_AUTOMATIC = 3
KEEP_OTHERS = 5
RESERVE = 4 * WAL_LIMIT
"""The space that backups leave free for play."""

_SHORTEST_INTERVAL = 20
_SECONDS_TO_FINISH = 2
_NAME = re.compile(r"([0-9]+)-(auto|before-[a-z]+)-round-([0-9]+)\.db")

_log = logging.getLogger(__name__)


class Backup(NamedTuple):
    number: int
    automatic: bool
    rounds: int
    """How many had ever been played."""
    path: Path


def listed(data_dir: Path) -> list[Backup]:
    """Newest first, by number: the clock cannot be trusted."""
    names = ((_NAME.fullmatch(path.name), path) for path in (data_dir / FOLDER_NAME).glob("*.db"))
    found = [Backup(int(m[1]), m[2] == "auto", int(m[3]), path) for m, path in names if m]
    return sorted(found, reverse=True)


def interval(played: int) -> int:
    """Rounds between backups. It grows with the history, so the wear on the card does not."""
    return max(_SHORTEST_INTERVAL, played // 100)


def take(
    source: Connection, path: Path, occasion: Occasion | Literal["auto"], progress: Progress
) -> Path:
    """Add a backup, and only then drop the oldest. `source` is in a read transaction."""
    folder = path.parent / FOLDER_NAME
    played, size = rounds.ever_played(source), size_in_bytes(source)
    with explained(folder):
        folder.mkdir(exist_ok=True)
        files.sync(path.parent)
        older = listed(path.parent)
        # The newest stays. An automatic one never displaces what may be the only copy of a past.
        _make_room(folder, size, [old for old in older[1:] if old.automatic or occasion != "auto"])
        kind = occasion if occasion == "auto" else f"before-{occasion}"
        target = folder / f"{older[0].number + 1 if older else 1:06}-{kind}-round-{played}.db"
        copies.back_up(source, path, target, progress)
        if occasion == "upgrade":
            _drop_earlier_try(older, played)
        for automatic, keep in ((True, KEEP_AUTOMATIC), (False, KEEP_OTHERS)):
            for old in [one for one in listed(path.parent) if one.automatic == automatic][keep:]:
                old.path.unlink()
    return target


def _drop_earlier_try(older: list[Backup], played: int) -> None:
    """Delete the backup from an earlier try at this upgrade.

    Otherwise an upgrade that fails at every start would push all the other backups out.
    """
    if older and older[0].path.name.endswith(f"-before-upgrade-round-{played}.db"):
        older[0].path.unlink()


def _make_room(folder: Path, size: int, spare: list[Backup]) -> None:
    lacking = size + RESERVE - shutil.disk_usage(folder).free
    if lacking > sum(files.size_of(backup.path) for backup in spare):
        raise disk_full(folder)
    while lacking > 0:
        oldest = spare.pop().path
        lacking -= files.size_of(oldest)
        oldest.unlink()


class _CancelledError(Exception):
    pass


class AutomaticBackups:
    """Takes the automatic backups, on a thread and a connection of their own."""

    def __init__(self, path: Path) -> None:
        self.found_damage = False
        self._path = path
        self._thread: threading.Thread | None = None
        self._cancelled = False
        newest = next(iter(listed(path.parent)), None)
        self._last = newest.rounds if newest and newest.automatic else None

    def consider(self, played: int) -> None:
        """Start a backup if one is due. `played` goes down if an older database is put back."""
        due = played > 0 if self._last is None else abs(played - self._last) >= interval(played)
        if due and not (self._thread and self._thread.is_alive()):
            self.start(played)

    def start(self, played: int) -> None:
        self._last, self._cancelled = played, False
        self._thread = threading.Thread(target=self._run, name="backup", daemon=True)
        self._thread.start()

    def wait(self, seconds: float | None = None) -> None:
        if self._thread:
            self._thread.join(seconds)

    def cancel(self) -> None:
        self._cancelled = True
        self.wait()

    def close(self) -> None:
        """A small backup is finished. A large one is taken at the next start instead."""
        self.wait(_SECONDS_TO_FINISH)
        self._cancelled = True

    def _run(self) -> None:
        try:
            with explained(self._path), closing(connect(self._path, "ro")) as source:
                source.execute("BEGIN")
                take(source, self._path, "auto", self._stop_if_cancelled)
        except _CancelledError:
            pass
        except StorageError as error:
            self.found_damage = isinstance(error, DamagedError)
            _log.warning("No automatic backup was taken. %s", error)

    def _stop_if_cancelled(self, done: float) -> None:
        if self._cancelled:
            raise _CancelledError
