"""Screens that show how far a long job is, such as a backup or opening the saved games."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Generic, Literal, TypeVar

from app.games.errors import RefusedError
from app.language import _, percent
from app.ui import theme
from app.ui.geometry import FILL, Box
from app.ui.host import Host
from app.ui.page import Page
from app.ui.screens.base import LOADING_SECONDS, Screen
from app.ui.screens.chrome import room_of
from app.ui.widgets.basics import Meter, Panel, Text
from app.views.progress import Progress

if TYPE_CHECKING:
    from app.owner.maintenance import Maintenance

Result = TypeVar("Result")


class Gauge:
    """A progress bar. A job on any thread moves it by calling `report`."""

    def __init__(self, host: Host) -> None:
        self.percent = 0
        self.report = host.follow(partial(setattr, self, "percent"))

    def draw(self, page: Page, row: Box) -> None:
        bar, figure = row.cut_right(60)
        page.add(
            Meter(Box.around(*bar.centre, bar.width, 14), self.percent / 100),
            Text(figure, percent(self.percent / 100), align="right"),
        )


def draw_progress(page: Page, title: str, gauge: Gauge) -> None:
    sheet = room_of(page).at_most(600, 240)
    heading, bar, remark = sheet.inset(32, 24).rows([FILL, 30, 50])
    page.add(
        Panel(sheet, edge=theme.EDGE),
        Text(heading, title, theme.LARGE + 4, theme.HEADING, bold=True, elide=True),
        Text(remark, _("Please keep the power on."), colour=theme.MUTED),
    )
    gauge.draw(page, bar)


class WorkingScreen(Screen, Generic[Result]):
    """Run a long job. The screen has closed before `then` or `refused` is called."""

    name = "working"
    allows_demo = False

    def __init__(
        self,
        host: Host,
        title: str,
        job: "Callable[[Maintenance, Progress], Result]",
        then: Callable[[Result], object],
        refused: Callable[[str], object],
    ) -> None:
        super().__init__(host)
        self._title, self._job, self._then, self._refused = title, job, then, refused
        self._gauge = Gauge(host)

    def activate(self) -> None:
        self.maintain(self._attempt, self._close)

    def back(self) -> None:
        """Do nothing: only the end of the work closes this screen."""

    def draw(self, page: Page) -> None:
        self.bar(page, _("One moment"))
        draw_progress(page, self._title, self._gauge)

    def _attempt(self, maintenance: "Maintenance") -> Callable[[], object]:
        try:
            return partial(self._then, self._job(maintenance, self._gauge.report))
        except RefusedError as refusal:
            return partial(self._refused, str(refusal))

    def _close(self, outcome: Callable[[], object]) -> None:
        self.host.back()
        outcome()


class StartingScreen(Screen):
    """Read the game afresh, and land where the player left it. `reopen` closes it first."""

    name = "starting"
    keeps = 0
    allows_demo = False

    def __init__(self, host: Host, reopen: Literal["saved", "unsaved"] | None = None) -> None:
        super().__init__(host)
        self.reopen = reopen
        self.gauge = Gauge(host)
        self._is_slow = False

    def activate(self) -> None:
        self.after(LOADING_SECONDS, lambda: setattr(self, "_is_slow", True), "loading")

    def render(self, page: Page) -> bool:
        return self._is_slow and super().render(page)

    def draw(self, page: Page) -> None:
        if self.gauge.percent:
            self.bar(page, _("One moment"))
            draw_progress(page, _("Bringing the saved games up to date"), self.gauge)
        else:
            self.draw_waiting(page)
