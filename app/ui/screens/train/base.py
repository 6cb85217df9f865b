"""What the menus and pages of Train have in common."""

from typing import Generic, TypeVar

from app.ui.destinations.train import ForStudent
from app.ui.page import Page
from app.ui.screens.base import LOADING_SECONDS, Screen

Request = TypeVar("Request", bound=ForStudent)
Data = TypeVar("Data")


class SolvedScreen(Screen[Request], Generic[Request, Data]):
    """A screen that asks the solver thread for its data each time that it comes to the top."""

    data: Data
    _has_data = _is_slow = False

    def load(self) -> Data:
        """Runs on the solver thread, so it must change nothing on the screen."""
        raise NotImplementedError

    def loaded(self) -> None:
        """Called when `data` is new."""

    def activate(self) -> None:
        self.after(LOADING_SECONDS, lambda: setattr(self, "_is_slow", True), "loading")
        self.reload()

    def reload(self) -> None:
        self.solve(self.load, self._take)

    def render(self, page: Page) -> bool:
        if self._has_data:
            return super().render(page)
        if self._is_slow:
            self.draw_waiting(page)
            self._add_button_control(page)
        return self._is_slow

    def _take(self, data: Data) -> None:
        self.data, self._has_data = data, True
        self.cancel("loading")
        self.loaded()
