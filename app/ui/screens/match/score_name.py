"""A guest who has made the high scores types a name."""

from app.language import _
from app.play.names import LONGEST_NAME
from app.ui.destinations.match import ToScoreName
from app.ui.host import Host
from app.ui.screens.keyboard import KeyboardScreen


class ScoreNameScreen(KeyboardScreen[ToScoreName]):
    name = "score-name"

    def __init__(self, host: Host, request: ToScoreName) -> None:
        title = _("{guest}, sign your high score", guest=request.guest)
        super().__init__(host, request, title, "", LONGEST_NAME)

    def submit(self, text: str) -> None:
        score_id = self.request.score_id
        self.act(lambda session: session.scores.name(score_id, text), lambda none: self.back())
