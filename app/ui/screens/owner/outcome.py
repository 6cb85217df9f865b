"""Says how a job on the stick ended, and waits until that has been read."""

from app.language import _
from app.ui.host import Host
from app.ui.page import Page
from app.ui.screens.base import Screen
from app.ui.screens.dialogs import Answer, draw_question
from app.ui.widgets.controls import Status


class _OutcomeScreen(Screen):
    status: Status

    def __init__(self, host: Host, title: str, words: str) -> None:
        super().__init__(host)
        self._title, self._words = title, words

    def draw(self, page: Page) -> None:
        room = self.frame(page, self._title)
        answers = [Answer("done", _("OK"), self.back, "primary")]
        draw_question(page, room, self._words, answers, self.status)


class DoneScreen(_OutcomeScreen):
    name = "done"
    status = "ok"


class NotDoneScreen(_OutcomeScreen):
    name = "not-done"
    status = "fault"
