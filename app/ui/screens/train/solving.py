"""Shows how far a table's indices or its plan are solved. Leaving it keeps the work done so far."""

from app.coach.planner import Planner
from app.coach.student import Student
from app.language import _
from app.ui import theme
from app.ui.geometry import FILL
from app.ui.host import Host
from app.ui.page import Action, Page
from app.ui.screens.train.base import SolvedScreen
from app.ui.widgets.basics import Meter, Panel, Text


class SolvingScreen(SolvedScreen[float]):
    """Shows progress if they are not solved yet, and then gives way to `then`, if any."""

    name = "solving"
    allows_demo = False

    def __init__(
        self, host: Host, student: Student, then: Action | None, *, plan: bool = False
    ) -> None:
        super().__init__(host, student)
        self._then, self._is_for_plan = then, plan

    def load(self) -> float:
        student = self.student
        return Planner(student).work() if self._is_for_plan else student.work_on_indices()

    def loaded(self) -> None:
        if self.data < 1:
            self.reload()
            return
        self.back()
        if self._then:
            self._then()

    def draw(self, page: Page) -> None:
        sheet = self.frame(page, _("One moment")).at_most(600, 200)
        words, meter = sheet.inset(30, 20).rows([FILL, 40])
        text = _("Working out the indices for this table. This is done only once.")
        if self._is_for_plan:
            text = _("Working out the plan for this table. This is done only once.")
        page.add(
            Panel(sheet, edge=theme.EDGE),
            Text(words, text, theme.TITLE),
            Meter(meter.at_most(height=14), self.data),
        )
