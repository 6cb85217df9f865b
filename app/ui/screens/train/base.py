"""What the menus and pages of Train have in common."""

from typing import TypeVar

from app.play.student import Student
from app.ui.host import Host
from app.ui.screens.base import LoadingScreen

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
