"""Types a player's name."""

from functools import partial

from app.language import _
from app.play.names import LONGEST_NAME
from app.play.session import Session
from app.ui.destinations.players import ToNaming
from app.ui.host import Host
from app.ui.screens.keyboard import KeyboardScreen
from app.views.players import Player


class NamingScreen(KeyboardScreen[ToNaming]):
    name = "naming"

    def __init__(self, host: Host, request: ToNaming) -> None:
        player = request.player
        title = _("Rename the player") if player else _("Add a player")
        super().__init__(host, request, title, player.name if player else "", LONGEST_NAME)

    def submit(self, text: str) -> None:
        self.act(partial(self._save, text), self._saved)

    def _save(self, name: str, session: Session) -> Player:
        if player := self.request.player:
            return session.players.rename(player.id, name)
        return session.players.add(name)

    def _saved(self, player: Player) -> None:
        self.back()
        if self.request.then:
            self.request.then(player)
