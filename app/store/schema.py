"""The database's format, and the steps that lead to it."""

import sqlite3
from contextlib import closing
from pathlib import Path
from sqlite3 import Connection

from app.language import _
from app.store.errors import DamagedError, NewerFormatError

APPLICATION_ID = int.from_bytes(b"HtSy")

MIGRATIONS: tuple[Path, ...] = (Path(__file__).with_name("format_1.sql"),)
"""Step N turns format N - 1 into format N. A released step never changes."""


def format_of(db: Connection, place: Path) -> int:
    """The format of a database that this version can use."""
    (version,) = db.execute("PRAGMA user_version").fetchone()
    if version > len(MIGRATIONS):
        raise NewerFormatError(
            _(
                "{file} is from a newer Hitstay (format {found}; this one reads up to {known})."
                " It has been left as it is. Update Hitstay to use it.",
                file=place,
                found=version,
                known=len(MIGRATIONS),
            )
        )
    if version < 1 or db.execute("PRAGMA application_id").fetchone() != (APPLICATION_ID,):
        raise DamagedError(_("{file} is not a Hitstay database.", file=place))
    return int(version)


def is_current(version: int) -> bool:
    return version == len(MIGRATIONS)


def migrate(db: Connection, version: int) -> None:
    """Take every step after `version`, or none of them."""
    if is_current(version):
        return
    # Otherwise a step that rebuilds a table would delete every row that refers to it.
    db.execute("PRAGMA foreign_keys = OFF")
    try:
        db.executescript(
            f"BEGIN IMMEDIATE; {_script(MIGRATIONS[version:])}"
            f"PRAGMA application_id = {APPLICATION_ID};"
            f"PRAGMA user_version = {len(MIGRATIONS)}; COMMIT"
        )
    finally:
        db.rollback()
        db.execute("PRAGMA foreign_keys = ON")


def is_complete(db: Connection, version: int) -> bool:
    """Whether every table, column and index of that format is there."""
    with closing(sqlite3.connect(":memory:")) as model:
        model.executescript(_script(MIGRATIONS[:version]))
        return _parts(db) >= _parts(model)


def _script(steps: tuple[Path, ...]) -> str:
    return "".join(step.read_text("utf-8") + "\n" for step in steps)


def _parts(db: Connection) -> set[tuple[str, str | None]]:
    return set(
        db.execute(
            "SELECT part.name, field.name FROM sqlite_master AS part"
            " LEFT JOIN pragma_table_info(part.name) AS field WHERE part.type IN ('table', 'index')"
        )
    )
