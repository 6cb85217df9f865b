"""Whose preferences apply: a visitor's until they have left, or a named player's for good."""

from app.play.names import is_numbered
from app.store.database import Connection, Store
from app.store.queries import players, preferences, sittings
from app.views.players import Player
from app.views.preferences import PERSONAL


class Visit:
    """`Session.prefer` saves every choice as the visitor's. `settle` hands the personal ones on."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def chosen(self, *, is_known: bool) -> dict[str, object]:
        """All that has been chosen, by name. If the visitor `is_known` to be the seated players,
        theirs count too, and the first seat's win."""
        with self._store.reading() as db:
            chosen: dict[str, object] = {}
            for player in reversed(_seated(db) if is_known else ()):
                chosen |= preferences.of_player(db, player.id)
            return chosen | preferences.chosen(db)

    def settle(self) -> None:
        """Keep the visitor's personal choices for the current player, if that is a named one."""
        with self._store.reading() as db:
            personal, seated = _personal(db), _seated(db)
        if personal and seated and not is_numbered(seated[0].name):
            with self._store.writing() as db:
                preferences.save_for_player(db, seated[0].id, personal)
                preferences.forget(db, personal)

    def end(self) -> None:
        """The visitor has left, so what they chose goes back to the owner's defaults."""
        with self._store.reading() as db:
            personal = _personal(db)
        if personal:
            with self._store.writing() as db:
                preferences.forget(db, personal)


def _seated(db: Connection) -> tuple[Player, ...]:
    return () if sittings.current(db).guest else players.seated(db)


def _personal(db: Connection) -> dict[str, object]:
    return {name: value for name, value in preferences.chosen(db).items() if name in PERSONAL}
