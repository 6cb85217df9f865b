"""Shows how far a table's indices are solved. Leaving it keeps the work done so far."""

from app.language import _
from app.ui import theme
from app.ui.destinations.train import ToSolveIndices
from app.ui.geometry import FILL
from app.ui.page import Page
from app.ui.screens.train.base import SolvedScreen
from app.ui.widgets.basics import Meter, Panel, Text


class SolvingScreen(SolvedScreen[ToSolveIndices, float]):
    name = "solving"
    allows_demo = False

    def load(self) -> float:
        return self.request.student.work_on_indices()

    def loaded(self) -> None:
        if self.data < 1:
            self.reload()
            return
        self.back()
        if self.request.then:
            self.host.go(self.request.then)

    def draw(self, page: Page) -> None:
        sheet = self.frame(page, _("One moment")).at_most(600, 200)
        words, meter = sheet.inset(30, 20).rows([FILL, 40])
        text = _("Working out the indices for this table. This is done only once.")
        page.add(
            Panel(sheet, edge=theme.EDGE),
            Text(words, text, theme.TITLE),
            Meter(meter.at_most(height=14), self.data),
        )
