"""The preferences that have been chosen: the device's and the visitor's, and each player's."""

import logging
from collections.abc import Iterable, Mapping
from sqlite3 import Connection

import msgspec
from msgspec import json, structs

from app.views.preferences import Preferences

_log = logging.getLogger(__name__)


def load(db: Connection) -> Preferences:
    return structs.replace(Preferences(), **chosen(db))


def chosen(db: Connection) -> dict[str, object]:
    return _checked(db.execute("SELECT name, value FROM preferences"))


def save(db: Connection, changes: Mapping[str, object]) -> None:
    msgspec.convert(changes, Preferences)
    db.executemany(
        "INSERT INTO preferences VALUES (?, ?) ON CONFLICT (name)"
        " DO UPDATE SET value = excluded.value WHERE value != excluded.value",
        [(name, json.encode(value).decode()) for name, value in changes.items()],
    )


def forget(db: Connection, names: Iterable[str]) -> None:
    db.executemany("DELETE FROM preferences WHERE name = ?", [(name,) for name in names])


def of_player(db: Connection, player_id: int) -> dict[str, object]:
    query = "SELECT name, value FROM player_preferences WHERE player_id = ?"
    return _checked(db.execute(query, (player_id,)))


def save_for_player(db: Connection, player_id: int, changes: Mapping[str, object]) -> None:
    db.executemany(
        "INSERT OR REPLACE INTO player_preferences VALUES (?, ?, ?)",
        [(player_id, name, json.encode(value).decode()) for name, value in changes.items()],
    )


def _checked(rows: Iterable[tuple[str, str]]) -> dict[str, object]:
    """A stored value that makes no sense is left out, so that its default applies."""
    values = {}
    for name, text in rows:
        try:
            values[name] = getattr(msgspec.convert({name: json.decode(text)}, Preferences), name)
        except (msgspec.DecodeError, RecursionError) as error:
            _log.warning("The saved preference %r gives way to its default. %s", name, error)
    return values
