"""Types a player's name."""

from collections.abc import Callable
from functools import partial

from app.language import _
from app.play.names import LONGEST_NAME
from app.play.session import Session
from app.ui.host import Host
from app.ui.screens.keyboard import KeyboardScreen
from app.views.players import Player


class NamingScreen(KeyboardScreen):
    """Rename a player, or with None add one. The screen has closed before `then` is called."""

    name = "naming"

    def __init__(
        self, host: Host, player: Player | None, then: Callable[[Player], object] | None = None
    ) -> None:
        title = _("Rename the player") if player else _("Add a player")
        super().__init__(host, title, player.name if player else "", LONGEST_NAME)
        self._player, self._then = player, then

    def submit(self, text: str) -> None:
        self.act(partial(self._save, text), self._saved)

    def _save(self, name: str, session: Session) -> Player:
        if player := self._player:
            return session.players.rename(player.id, name)
        return session.players.add(name)

    def _saved(self, player: Player) -> None:
        self.back()
        if self._then:
            self._then(player)
