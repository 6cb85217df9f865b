"""Creates the database, replaces a damaged one with a backup, and says what was lost."""

import logging
import os
import shutil
from collections.abc import Iterator
from contextlib import closing
from itertools import count
from pathlib import Path
from typing import Literal

from msgspec import DecodeError, Struct, json

from app.language import _, ngettext, number
from app.store import schema
from app.store.database import FILE_NAME, connect, connect_to_read
from app.store.durability import backups, checks
from app.store.durability.backups import Backup
from app.store.errors import NewerFormatError, StorageError, explained, only_logged
from app.store.queries import rounds
from config import files

NOTICES_NAME = "notices.json"

_MOST_NOTICES = 5
_SIDE_FILES = ("-wal", "-journal")

_log = logging.getLogger(__name__)


class RecoveryNotice(Struct, frozen=True):
    """The facts are kept, not the words, so that it is read in the language of the day."""

    set_aside_as: str | None
    """None if the database was missing."""
    backup_rounds: int | None
    """The rounds in the backup that was put back; None if there was no good one."""
    rounds_played: int | None
    """None if the damaged database could not say."""

    @property
    def text(self) -> str:
        return " ".join([self._cause(), *self._outcome()])

    def _cause(self) -> str:
        if self.set_aside_as is None:
            return _("{file} was missing.", file=FILE_NAME)
        return _(
            "The saved games were damaged, and have been set aside as {file}.",
            file=self.set_aside_as,
        )

    def _outcome(self) -> list[str]:
        if self.backup_rounds is None:
            return [_("There was no good backup, so stats and bankrolls start from the beginning.")]
        back = _("The backup from round {round} is back.", round=number(self.backup_rounds))
        if self.rounds_played is None or self.rounds_played < self.backup_rounds:
            return [back, _("Whatever was played after it is lost.")]
        if lost := self.rounds_played - self.backup_rounds:
            loss = ngettext("The last round is lost.", "The last {count} rounds are lost.", lost)
            return [back, loss]
        return [back, _("No finished round is lost.")]


class UnseenNotices:
    """The recoveries that the player has yet to be told of.

    They are in a file beside the database, which outlasts a second recovery and is in no backup.
    Where it cannot be written, they last only until the program ends.
    """

    def __init__(self, folder: Path) -> None:
        self._path = folder / NOTICES_NAME
        self._notices: list[RecoveryNotice] = []
        try:
            if self._path.exists():
                self._notices = json.decode(self._path.read_bytes(), type=list[RecoveryNotice])
        except (OSError, DecodeError, UnicodeDecodeError) as error:
            _log.warning("%s could not be read. %s", self._path, error)

    @property
    def texts(self) -> tuple[str, ...]:
        return tuple(notice.text for notice in self._notices)

    def add(self, notice: RecoveryNotice) -> None:
        self._notices = [*self._notices, notice][-_MOST_NOTICES:]
        with only_logged("A notice was not saved."), files.drafting(self._path) as draft:
            draft.write_bytes(json.encode(self._notices))

    def clear(self) -> None:
        self._notices = []
        with only_logged("A notice that has been seen will be shown again."):
            self._path.unlink(missing_ok=True)


def create(path: Path) -> None:
    """Make an empty database. The file appears complete, so an empty one always means damage."""
    with files.drafting(path) as draft, closing(connect(draft, "rwc")) as db:
        db.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
        schema.migrate(db, 0)
    # The data folder may be new too. It is no fault if its parent is closed to us.
    if os.access(parent := path.parent.absolute().parent, os.R_OK):
        files.sync(parent)


def is_first_start(path: Path) -> bool:
    return not (_present(path) or backups.listed(path.parent))


def recover(path: Path, candidates: Iterator[Backup], notices: UnseenNotices) -> RecoveryNotice:
    """Set the database aside for the first good backup among `candidates`, or for an empty one.

    Cut short, it leaves either the damaged file or none, and so runs again at the next start.
    """
    played = _rounds_played(path)
    backup = next(filter(_is_good, candidates), None)
    aside = set_aside(path)
    notice = RecoveryNotice(
        aside.name if aside else None, backup.rounds if backup else None, played
    )
    notices.add(notice)
    if backup is None:
        create(path)
    elif shutil.disk_usage(path.parent).free < files.size_of(backup.path) + backups.RESERVE:
        backup.path.replace(path)
    else:
        with files.drafting(path) as draft:
            shutil.copyfile(backup.path, draft)
    return notice


def set_aside(path: Path, label: Literal["damaged", "replaced"] = "damaged") -> Path | None:
    """Rename the database and its log, which must never meet another database."""
    names = (path.with_name(f"{path.stem}-{label}-{index}.db") for index in count(1))
    aside = next(name for name in names if not _present(name))
    existed = path.exists()
    for suffix in _present(path):
        Path(f"{path}{suffix}").rename(f"{aside}{suffix}")
    Path(f"{path}-shm").unlink(missing_ok=True)
    files.sync(path.parent)
    return aside if existed else None


def replaced_databases(data_dir: Path) -> list[Path]:
    """Those that would not open, and that a restore has set aside."""
    return sorted(data_dir.glob("*-replaced-*.db"), reverse=True)


def _present(path: Path) -> list[str]:
    return [suffix for suffix in ("", *_SIDE_FILES) if Path(f"{path}{suffix}").exists()]


def _rounds_played(path: Path) -> int | None:
    # SQLite deletes the log of an empty file.
    if files.size_of(path):
        with (
            only_logged("The lost rounds could not be counted."),
            explained(path),
            closing(connect_to_read(path)) as db,
        ):
            schema.format_of(db, path)
            return rounds.ever_played(db)
    return None


def _is_good(backup: Backup) -> bool:
    try:
        with explained(backup.path), closing(connect_to_read(backup.path)) as db:
            checks.check_whole(db, backup.path)
    except NewerFormatError:
        raise
    except StorageError as error:
        _log.warning("A backup was passed over. %s", error)
        return False
    return True
