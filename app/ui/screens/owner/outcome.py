"""Says how a job on the stick ended, and waits until that has been read."""

from app.language import _
from app.ui.destinations.dialogs import Answer
from app.ui.destinations.owner import ToOutcome
from app.ui.page import Page
from app.ui.screens.base import Screen
from app.ui.screens.dialogs import draw_question
from app.ui.widgets.controls import Status


class _OutcomeScreen(Screen[ToOutcome]):
    status: Status

    def draw(self, page: Page) -> None:
        room = self.frame(page, self.request.title)
        answers = [Answer("done", _("OK"), self.back, "primary")]
        draw_question(page, room, self.request.words, answers, self.status)


class DoneScreen(_OutcomeScreen):
    name = "done"
    status = "ok"


class NotDoneScreen(_OutcomeScreen):
    name = "not-done"
    status = "fault"
