"""Whose preferences apply: a visitor's until they have left, or a named player's for good."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from app.play.names import is_numbered
from app.store.database import Connection, Store
from app.store.errors import RecoveredError, StorageError
from app.store.queries import players, preferences, sittings
from app.views.players import Player
from app.views.preferences import PERSONAL

_log = logging.getLogger(__name__)


class Visit:
    """`Session.prefer` saves every choice as the visitor's, and this hands the personal ones on.

    It works between moves, so a storage fault is only logged, and left for the next move to report.
    """

    def __init__(self, store: Store) -> None:
        self._store = store

    def chosen(self, *, is_known: bool) -> dict[str, object] | None:
        """All that has been chosen, by name, or None if it cannot be read.

        If the visitor `is_known` to be the seated players, theirs count, and the first seat's win.
        """
        with _logging_faults(), self._store.reading() as db:
            chosen: dict[str, object] = {}
            for player in reversed(_seated(db) if is_known else ()):
                chosen |= preferences.of_player(db, player.id)
            return chosen | preferences.chosen(db)
        return None

    def end(self) -> None:
        """The visitor has left, so what they chose goes back to the owner's defaults."""
        with _logging_faults():
            with self._store.reading() as db:
                personal = _personal(db)
            if personal:
                with self._store.writing() as db:
                    preferences.forget(db, personal)

    def keep_for_player(self) -> None:
        """Make the visitor's personal choices the current player's, if that is a named one."""
        with _logging_faults():
            with self._store.reading() as db:
                personal = _personal(db)
                seated = _seated(db) if personal else ()
            if seated and not is_numbered(seated[0].name):
                with self._store.writing() as db:
                    preferences.save_for_player(db, seated[0].id, personal)
                    preferences.forget(db, personal)


def _seated(db: Connection) -> tuple[Player, ...]:
    return () if sittings.current(db).guest else players.seated(db)


def _personal(db: Connection) -> dict[str, object]:
    return {name: value for name, value in preferences.chosen(db).items() if name in PERSONAL}


@contextmanager
def _logging_faults() -> Iterator[None]:
    try:
        yield
    except RecoveredError:
        raise
    except StorageError as error:
        _log.warning("The preferences stay as they are. %s", error)
