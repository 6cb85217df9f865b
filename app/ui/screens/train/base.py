"""The two kinds of screen in Train: a page that waits for the solver, and a card table."""

from functools import partial
from typing import TypeVar

from app.coach.student import Student
from app.language import _
from app.ui.geometry import Box
from app.ui.host import Host
from app.ui.page import Action, Page
from app.ui.screens.base import LoadingScreen
from app.ui.screens.table.choices import DEAL, Choice, Choices, TopBar
from app.ui.screens.table.frame import TwoSidedScreen
from app.ui.screens.table.plan import MARGIN, TablePlan

Data = TypeVar("Data")


class SolvedScreen(LoadingScreen[Data]):
    """A screen that asks the solver thread for its data each time that it comes to the top."""

    def __init__(self, host: Host, student: Student) -> None:
        super().__init__(host)
        self.student = student

    def load(self) -> Data:
        """Runs on the solver thread, so it must change nothing on the screen."""
        raise NotImplementedError

    def reload(self) -> None:
        self.solve(self.load, self._take)


class FeltScreen(TwoSidedScreen):
    def __init__(self, host: Host, student: Student) -> None:
        super().__init__(host)
        self.student = student

    @property
    def score(self) -> str:
        """What the top right corner says."""
        return ""

    def top_bar(self) -> TopBar:
        return TopBar("", self.score)

    def activate(self) -> None:
        super().activate()
        self.prompt_changed()

    def mark(self, is_right: bool) -> None:
        self.browsing = False
        self.announce("win" if is_right else "loss")

    def back_or(self, label: str, go_on: Action | None) -> Choices:
        """BACK, and a way on. Neither works, nor is spoken, while there is no way on yet."""
        return Choices(Choice("back", _("BACK"), go_on and self.back), Choice(DEAL, label, go_on))

    def after_a_lesson(self, go_on: Action, leave: Action | None = None) -> Choices:
        """Both buttons close this screen first."""

        def close(then: Action | None) -> None:
            self.back()
            if then:
                then()

        return Choices(
            Choice("done", _("DONE"), partial(close, leave)),
            Choice(DEAL, _("NEXT"), partial(close, go_on)),
        )


def open_felt(page: Page, plan: TablePlan) -> Box:
    """All the room between the top corners and the buttons."""
    top, bottom = plan.title.bottom + 6, min(plan.row.y, plan.left.y) - MARGIN
    return page.box.inset(MARGIN, 0).band(top, bottom - top)
