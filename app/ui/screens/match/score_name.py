"""A guest who has made the high scores types a name."""

from app.language import _
from app.play.names import LONGEST_NAME
from app.ui.host import Host
from app.ui.screens.keyboard import KeyboardScreen


class ScoreNameScreen(KeyboardScreen):
    name = "score-name"

    def __init__(self, host: Host, score_id: int, guest: str) -> None:
        title = _("{guest}, sign your high score", guest=guest)
        super().__init__(host, title, "", LONGEST_NAME)
        self._score_id = score_id

    def submit(self, text: str) -> None:
        score_id = self._score_id
        self.act(lambda session: session.scores.name(score_id, text), lambda none: self.back())
