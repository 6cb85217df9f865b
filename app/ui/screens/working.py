"""Long work, behind a screen that shows how far it is."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from app.play.session import Session
from app.ui import theme
from app.ui.geometry import Box
from app.ui.page import Page
from app.ui.screens.base import Screen
from app.ui.widgets.basics import Meter, Panel, Text
from app.views.progress import Progress

if TYPE_CHECKING:
    from app.ui.touch_app import TouchApp

Result = TypeVar("Result")


def run_long(
    app: "TouchApp",
    title: str,
    job: Callable[[Session, Progress], Result],
    then: Callable[[Result], object],
) -> None:
    """Run a job on the worker thread. Its screen has closed before `then`, or a fault, follows."""
    screen = Working(app, title)

    def attempt() -> Callable[[], object]:
        try:
            return partial(then, job(app.session, screen.gauge.report))
        except Exception as error:
            return partial(app.fail, error)

    def close(outcome: Callable[[], object]) -> None:
        # Otherwise a fault has taken over, and the game is read afresh after it.
        if app.screen is screen:
            app.back()
            outcome()

    app.open(screen)
    app.act(attempt, close)


class Gauge:
    """Carries a job's progress to the UI thread, which redraws once for each whole percent."""

    def __init__(self, app: "TouchApp") -> None:
        self.percent = self._posted = 0
        self._app = app

    def report(self, share: float) -> None:
        if (percent := int(share * 100)) != self._posted:
            self._posted = percent
            self._app.mailbox.post(self._show, percent)

    def draw(self, page: Page, row: Box) -> None:
        bar, figure = row.cut_right(60)
        page.add(
            Meter(Box.around(*bar.centre, bar.width, 14), self.percent / 100, theme.GOLD),
            Text(figure, f"{self.percent}%", align="right"),
        )

    def _show(self, percent: int) -> None:
        self.percent = percent
        self._app.refresh()


class Working(Screen):
    name = "working"
    allows_demo = False

    def __init__(self, app: "TouchApp", title: str) -> None:
        super().__init__(app)
        self.gauge = Gauge(app)
        self._title = title

    def back(self) -> None:
        """Only the end of the work closes this screen."""

    def draw(self, page: Page) -> None:
        self.bar(page, "One moment")
        sheet = Box.around(page.box.centre[0], 256, 600, 220)
        inside = sheet.inset(40, 30)
        page.add(
            Panel(sheet),
            Text(inside.band(0, 48), self._title, theme.LARGE + 4, bold=True, elide=True),
            Text(inside.band(124, 30), "Please keep the power on.", colour=theme.MUTED),
        )
        self.gauge.draw(page, inside.band(72, 30))
