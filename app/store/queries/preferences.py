"""What a player chooses on the Settings screen, and the last table."""

import logging
from sqlite3 import Connection

import msgspec
from msgspec import json, structs

from app.views.preferences import Preferences

_log = logging.getLogger(__name__)


def load(db: Connection) -> Preferences:
    """A stored value that makes no sense gives way to its default."""
    chosen = {}
    for name, value in db.execute("SELECT name, value FROM preferences"):
        try:
            chosen[name] = getattr(msgspec.convert({name: json.decode(value)}, Preferences), name)
        except (msgspec.DecodeError, RecursionError) as error:
            _log.warning("The saved preference %r gives way to its default. %s", name, error)
    return structs.replace(Preferences(), **chosen)


def save(db: Connection, changes: dict[str, object]) -> None:
    msgspec.convert(changes, Preferences)
    db.executemany(
        "INSERT INTO preferences VALUES (?, ?) ON CONFLICT (name)"
        " DO UPDATE SET value = excluded.value WHERE value != excluded.value",
        [(name, json.encode(value).decode()) for name, value in changes.items()],
    )
