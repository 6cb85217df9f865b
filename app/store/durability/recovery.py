"""Creates the database, and replaces a damaged one with a backup."""

import logging
import os
import shutil
from collections.abc import Iterator
from contextlib import closing
from itertools import count
from pathlib import Path
from typing import Literal

from app.store import files, schema
from app.store.database import connect, connect_to_read
from app.store.durability import backups, checks
from app.store.durability.backups import Backup
from app.store.durability.notices import RecoveryNotice, UnseenNotices
from app.store.errors import NewerFormatError, StorageError, explained, only_logged
from app.store.queries import rounds

_SIDE_FILES = ("-wal", "-journal")

_log = logging.getLogger(__name__)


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
    names = (path.with_name(f"{path.stem}-{label}-{number}.db") for number in count(1))
    aside = next(name for name in names if not _present(name))
    existed = path.exists()
    for suffix in _present(path):
        Path(f"{path}{suffix}").rename(f"{aside}{suffix}")
    Path(f"{path}-shm").unlink(missing_ok=True)
    files.sync(path.parent)
    return aside if existed else None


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
