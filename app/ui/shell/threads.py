"""Other threads do the slow work and post its outcome to the UI thread, touching nothing else."""

import time
from collections import deque
from collections.abc import Callable
from functools import partial
from queue import SimpleQueue
from threading import Event, Thread
from typing import Any, TypeVar

Result = TypeVar("Result")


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
