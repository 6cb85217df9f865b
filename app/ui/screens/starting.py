"""The screen that shows while the game opens. Usually that is too quick for it to be seen."""

from typing import Literal

from app.language import _
from app.ui.host import Host
from app.ui.page import Page
from app.ui.screens.base import LOADING_SECONDS, Screen
from app.ui.screens.working import Gauge, draw_progress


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
