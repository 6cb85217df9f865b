"""What the menus and pages of Train have in common."""

from typing import TypeVar

from app.ui.destinations.train import ForStudent
from app.ui.screens.base import LoadingScreen

Request = TypeVar("Request", bound=ForStudent)
Data = TypeVar("Data")


class SolvedScreen(LoadingScreen[Request, Data]):
    """A screen that asks the solver thread for its data each time that it comes to the top."""

    def load(self) -> Data:
        """Runs on the solver thread, so it must change nothing on the screen."""
        raise NotImplementedError

    def reload(self) -> None:
        self.solve(self.load, self._take)
