"""Says how a job on the stick ended, and waits until that has been read."""

from app.language import _
from app.ui import theme
from app.ui.destinations.owner import ToOutcome
from app.ui.page import Page
from app.ui.screens.base import Screen
from app.ui.screens.dialogs import BUTTON_HEIGHT
from app.ui.widgets.basics import Panel, Text
from app.ui.widgets.controls import Mark, Status


class _OutcomeScreen(Screen[ToOutcome]):
    status: Status

    def draw(self, page: Page) -> None:
        room = self.frame(page, self.request.title)
        sheet, row = room.inset(40, 14).cut_bottom(BUTTON_HEIGHT, 16)
        mark, words = sheet.inset(28, 16).cut_top(80, 0)
        page.add(
            Panel(sheet),
            Mark(*mark.centre, self.status, 30),
            Text(words, self.request.words, theme.LARGE - 2, elide=True),
        )
        page.button("done", row, _("OK"), self.back, style="primary")


class DoneScreen(_OutcomeScreen):
    name = "done"
    status = "ok"


class NotDoneScreen(_OutcomeScreen):
    name = "not-done"
    status = "fault"
