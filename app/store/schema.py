"""Tells a database's format, and upgrades it."""

import sqlite3
from contextlib import closing
from functools import cache
from itertools import chain
from pathlib import Path
from sqlite3 import Connection
from zlib import crc32

from app.language import _
from app.store.errors import DamagedError, NewerFormatError
from app.store.migrations import FORMATS, Step
from app.views.progress import Progress, ignore_progress, stage

APPLICATION_ID = int.from_bytes(b"HtSy")
USUAL_FINGERPRINT = 1128012783
"""That of a whole database in the newest format. Any other is compared with a model, which takes
too long to build at every start."""


def format_of(db: Connection, place: Path) -> int:
    """The format of a database that this version can use."""
    (version,) = db.execute("PRAGMA user_version").fetchone()
    if version > len(FORMATS):
        raise NewerFormatError(
            _(
                "{file} is from a newer Hitstay (format {found}; this one reads up to {known})."
                " It has been left as it is. Update Hitstay to use it.",
                file=place,
                found=version,
                known=len(FORMATS),
            )
        )
    if version < 1 or db.execute("PRAGMA application_id").fetchone() != (APPLICATION_ID,):
        raise DamagedError(_("{file} is not a Hitstay database.", file=place))
    return int(version)


def is_current(version: int) -> bool:
    return version == len(FORMATS)


def migrate(db: Connection, version: int, progress: Progress = ignore_progress) -> None:
    """Take every step after `version` in one transaction: a kill leaves all of them or none."""
    if is_current(version):
        return
    steps = list(chain(*FORMATS[version:]))
    # Otherwise a step that rebuilds a table would delete every row that refers to it.
    db.execute("PRAGMA foreign_keys = OFF")
    try:
        db.execute("BEGIN IMMEDIATE")
        for done, step in enumerate(steps):
            step(db, stage(progress, done / len(steps), (done + 1) / len(steps)))
            progress((done + 1) / len(steps))
        db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        db.execute(f"PRAGMA user_version = {len(FORMATS)}")
        db.commit()
    finally:
        db.rollback()
        db.execute("PRAGMA foreign_keys = ON")


def is_complete(db: Connection, version: int) -> bool:
    """Whether every table, column and index of that format is there."""
    if fingerprint(db, version) == USUAL_FINGERPRINT:
        return True
    return _parts(db) >= _parts_after(tuple(chain(*FORMATS[:version])))


def fingerprint(db: Connection, version: int) -> int:
    return crc32(repr((version, sorted(map(repr, _parts(db))))).encode())


@cache
def _parts_after(steps: tuple[Step, ...]) -> set[tuple[str, str | None]]:
    with closing(sqlite3.connect(":memory:")) as model:
        for step in steps:
            step(model, ignore_progress)
        return _parts(model)


def _parts(db: Connection) -> set[tuple[str, str | None]]:
    return set(
        db.execute(
            "SELECT part.name, field.name FROM sqlite_master AS part"
            " LEFT JOIN pragma_table_info(part.name) AS field WHERE part.type IN ('table', 'index')"
        )
    )
