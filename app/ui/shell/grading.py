"""Grades saved decisions in the background, a few at a time, so that a hint never waits long."""

import logging

from app.owner.running_game import RunningGame
from app.ui.shell.threads import Worker

log = logging.getLogger(__name__)


class Grading:
    def __init__(self, game: RunningGame, solver: Worker) -> None:
        self.is_due = False
        """There may be decisions that `catch_up` has not looked for yet."""
        self._is_running = False
        self._game, self._solver = game, solver

    @property
    def is_busy(self) -> bool:
        return self.is_due or self._is_running

    def catch_up(self) -> None:
        self.is_due = self._is_running
        if not self._is_running:
            self._is_running = True
            self._solver.submit(self._grade_some, self._graded, self._failed)

    def _grade_some(self) -> bool:
        from app.play.coaching import Coach

        return bool(self._game.mode) and Coach(self._game.session.grades).grade_some()

    def _graded(self, more: bool) -> None:
        self._is_running = False
        self.is_due |= more

    def _failed(self, error: Exception) -> None:
        """The decisions are still saved, and are tried again after the next move."""
        log.error("Grading failed, and play goes on", exc_info=error)
        self._graded(False)
