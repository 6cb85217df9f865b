"""The worker threads: one plays and saves the game, and one solves odds and grades moves.

They post each outcome to the UI thread's `Mailbox`, and touch nothing else.
"""

import logging
import time
from collections import deque
from collections.abc import Callable
from functools import partial
from queue import SimpleQueue
from threading import Event, Thread
from typing import Any, TypeVar

from app.owner.launch import LaunchOptions
from app.owner.running_game import RunningGame
from app.play.practice import Practice
from app.play.session import Session
from app.play.tables import Catalog

Result = TypeVar("Result")

log = logging.getLogger(__name__)


class Mailbox:
    """Calls for the UI thread to make, in the order in which they were posted."""

    def __init__(self) -> None:
        self._letters: deque[Callable[[], object]] = deque()
        self._arrived = Event()

    def post(self, call: Callable[..., object], *arguments: Any) -> None:
        self._letters.append(partial(call, *arguments))
        self._arrived.set()

    def wait(self, seconds: float) -> None:
        if not self._letters:
            self._arrived.wait(seconds)
        self._arrived.clear()

    def deliver(self) -> None:
        while self._letters:
            self._letters.popleft()()

    def deliver_while(self, is_waiting: Callable[[], bool], most_seconds: float) -> None:
        give_up = time.monotonic() + most_seconds
        while is_waiting() and (left := give_up - time.monotonic()) > 0:
            self.wait(left)
            self.deliver()


class Worker:
    """One thread that runs jobs in order."""

    def __init__(self, name: str, mailbox: Mailbox) -> None:
        self.pending = 0
        """Jobs whose outcome has not been delivered yet."""
        self.steps = 0
        """Goes up as each job begins and ends, and whenever a long one reports progress."""
        self._mailbox = mailbox
        self._jobs: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        self._thread = Thread(target=self._serve, name=name, daemon=True)

    def start(self) -> None:
        self._thread.start()

    def submit(
        self,
        job: Callable[[], Result],
        then: Callable[[Result], object],
        failed: Callable[[Exception], object],
    ) -> None:
        """Run `job` here, and afterwards `then` or `failed` on the UI thread."""

        def run() -> None:
            try:
                self._mailbox.post(self._conclude, then, job())
            except Exception as error:
                self._mailbox.post(self._conclude, failed, error)

        self.pending += 1
        self._jobs.put(run)

    def close(self, seconds: float) -> None:
        """Wait a while for the jobs in hand. Whatever is cut short is safe, as in a power cut."""
        self._jobs.put(None)
        if self._thread.is_alive():
            self._thread.join(seconds)

    def _conclude(self, call: Callable[[Any], object], outcome: object) -> None:
        self.pending -= 1
        call(outcome)

    def _serve(self) -> None:
        while job := self._jobs.get():
            self.steps += 1
            job()
            self.steps += 1


class GameThread:
    """Plays and saves the game. `failed` is called on the UI thread with whatever a job raises."""

    def __init__(
        self, options: LaunchOptions, mailbox: Mailbox, failed: Callable[[Exception], object]
    ) -> None:
        self.running = RunningGame(options)
        self.worker = Worker("game", mailbox)
        self.demo: Session | None = None
        """While the demo shows, it plays in this and not in the real game."""
        self._failed = failed
        self._blocking = 0
        self.worker.start()

    @property
    def is_blocked(self) -> bool:
        return self._blocking > 0

    @property
    def session(self) -> Session:
        """The one that the screens play in. It is for jobs only."""
        return self.demo or self.running.session

    def run(
        self,
        job: Callable[[], Result],
        then: Callable[[Result], object] = lambda _: None,
        *,
        blocks: bool = False,
    ) -> None:
        def conclude(call: Callable[[Any], object], outcome: object) -> None:
            self._blocking -= blocks
            call(outcome)

        self._blocking += blocks
        self.worker.submit(job, partial(conclude, then), partial(conclude, self._failed))

    def begin_demo(self) -> None:
        self.run(lambda: setattr(self, "demo", Session.practice(Catalog().tables, Practice())))

    def end_demo(self) -> None:
        self.run(self._close_demo)

    def close(self) -> None:
        self.run(self.running.close)
        self.worker.close(5)

    def _close_demo(self) -> None:
        demo, self.demo = self.demo, None
        if demo:
            demo.close()


class Grading:
    """Grades saved moves on the solver's thread, a few at a time, so that no hint waits long."""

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
        from app.coach.coaching import Coach

        return bool(self._game.mode) and Coach(self._game.session.grades).grade_some()

    def _graded(self, more: bool) -> None:
        self._is_running = False
        self.is_due |= more

    def _failed(self, error: Exception) -> None:
        """The decisions are still saved, and are tried again after the next move."""
        log.error("Grading failed, and play goes on", exc_info=error)
        self._graded(False)
