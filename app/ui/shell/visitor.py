"""The preferences in force: the owner's defaults, under what has been chosen by whoever is here."""

from collections.abc import Callable, Mapping

from msgspec import structs

from app.owner.setup import Setup
from app.ui.shell.threads import GameThread
from app.views.preferences import PERSONAL, Preferences

Chosen = Mapping[str, object]


class Visitor:
    """For the UI thread. It calls `changed` whenever `preferences` may have become different."""

    def __init__(self, game: GameThread, changed: Callable[[], object]) -> None:
        self.is_known = True
        """False while the device waits to be told who has come."""
        self.has_sat_down = False
        """Until then they may yet choose another player, and their choices go along."""
        self._game, self._changed = game, changed
        self._saved: Chosen = {}
        self._unsaved: dict[str, object] = {}
        """Choices that are on their way to the disk, or that no open game could take."""

    def preferences(self, setup: Setup) -> Preferences:
        return structs.replace(setup.default_preferences, **{**self._saved, **self._unsaved})

    def prefer(self, changes: Chosen) -> None:
        self._unsaved |= changes
        self._changed()
        self._save(dict(self._unsaved))

    def arrive(self, chosen: Chosen) -> None:
        """Take the choices of a game that has just opened."""
        self._take(chosen)
        if self._unsaved:
            self._save(dict(self._unsaved))

    def catch_up(self) -> None:
        """Read the choices again, as somebody else may have taken the seat."""
        self._game.run(self._reading(), self._take)

    def leave(self) -> None:
        """Go back to the owner's defaults. A named player who has sat down keeps their own."""
        self._unsaved = {name: one for name, one in self._unsaved.items() if name not in PERSONAL}
        self._game.run(self._reading(has_left=True), self._take)

    def _save(self, changes: Chosen) -> None:
        running, read = self._game.running, self._reading()

        def save() -> Chosen | None:
            if running.mode:
                running.session.prefer(**changes)
            return read()

        def saved(chosen: Chosen | None) -> None:
            if chosen is not None:
                self._unsaved = dict(self._unsaved.items() - changes.items())
            self._take(chosen)

        self._game.run(save, saved)

    def _take(self, chosen: Chosen | None) -> None:
        if chosen is not None:
            self._saved = chosen
        self._changed()

    def _reading(self, has_left: bool = False) -> Callable[[], Chosen | None]:
        """A job for the game's thread. It returns None if there is no game to read from."""
        game, is_known = self._game.running, self.is_known
        is_the_players = is_known and self.has_sat_down

        def read() -> Chosen | None:
            if not game.mode:
                return None
            visit = game.session.visit
            if is_the_players:
                visit.keep_for_player()
            if has_left:
                visit.end()
            return visit.chosen(is_known=is_known)

        return read
