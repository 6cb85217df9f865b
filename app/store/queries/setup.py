"""The owner's saved settings, the tables made on the screen, and a logo from a backup."""

import logging
from collections.abc import Iterator
from sqlite3 import Connection
from typing import Any

from msgspec import DecodeError, json

from app.views.setup import MadeTable, SavedSetup

_log = logging.getLogger(__name__)


def load(db: Connection) -> SavedSetup:
    """It needs no upgrade first: a format without a set-up reads as an empty one."""
    if not db.execute("SELECT 1 FROM sqlite_master WHERE name = 'made_tables'").fetchone():
        return SavedSetup()
    values = dict(_decoded(db, "SELECT key, value FROM settings", Any))
    makers = dict(db.execute("SELECT name, maker FROM made_tables"))
    sections = _decoded(db, "SELECT name, section FROM made_tables ORDER BY id", dict[str, Any])
    tables = {name: MadeTable(section, makers[name]) for name, section in sections}
    (logo,) = db.execute("SELECT png FROM logo").fetchone() or (None,)
    return SavedSetup(values=values, tables=tables, logo=logo)


def save(db: Connection, setup: SavedSetup) -> None:
    """Replace the whole set-up."""
    db.execute("DELETE FROM settings")
    db.executemany(
        "INSERT INTO settings VALUES (?, ?)",
        [(key, _as_json(value)) for key, value in setup.values.items()],
    )
    db.execute("DELETE FROM made_tables")
    db.executemany(
        "INSERT INTO made_tables (name, maker, section) VALUES (?, ?, ?)",
        [(name, table.maker, _as_json(table.section)) for name, table in setup.tables.items()],
    )
    db.execute("DELETE FROM logo WHERE png IS NOT ?", (setup.logo,))
    if setup.logo:
        db.execute("INSERT OR IGNORE INTO logo VALUES (1, ?)", (setup.logo,))


def _as_json(value: object) -> str:
    return json.encode(value).decode()


def _decoded(db: Connection, query: str, kind: Any) -> Iterator[tuple[str, Any]]:
    for name, text in db.execute(query):
        try:
            yield name, json.decode(text, type=kind)
        except (DecodeError, RecursionError) as error:
            _log.warning("The saved %r cannot be read, and is left out. %s", name, error)
