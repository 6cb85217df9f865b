from contextlib import contextmanager
from threading import Event

from tests.ui.machine import Machine


class SlowMachine(Machine):
    """One of its threads can be held up, as by a slow card or a long solve, while input goes on."""

    _unstalled = None

    @contextmanager
    def stalling(self, worker):
        app, freed = self.app, Event()
        worker.submit(freed.wait, lambda _: None, app.fail)
        self._unstalled = app.solver if worker is app.game.worker else app.game.worker
        try:
            yield
        finally:
            self._unstalled = None
            freed.set()
        self.step()

    def step(self):
        if self._unstalled is None:
            super().step()
            return
        self.app.step()
        while self._unstalled.pending:
            self.app.mailbox.wait(0.1)
            self.app.step()
