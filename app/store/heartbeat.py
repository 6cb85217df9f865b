"""Keeps a long job's progress coming while one step of it, such as VACUUM, reports nothing.

SQLite's own progress handler would not do: it is not called during an fsync, a checkpoint or,
before version 3.41, an integrity check.
"""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from app.views.progress import Progress, ignore_progress

INTERVAL = 0.5
PATIENCE = 60.0
"""Seconds that a job may wait, as for a slow card, before it counts as hung."""


@contextmanager
def heartbeat(progress: Progress) -> Iterator[Progress]:
    """Yield the function to report to. Another thread repeats the last report now and then.

    It falls silent while the job is hung, so a watchdog that `progress` feeds still works.
    """
    if progress is ignore_progress:
        yield progress
        return
    repeater = _Repeater(progress)
    repeater.start()
    try:
        yield repeater.report
    finally:
        repeater.finished.set()
        repeater.join()


class _Repeater(threading.Thread):
    def __init__(self, progress: Progress) -> None:
        super().__init__(name="heartbeat", daemon=True)
        self.finished = threading.Event()
        self._progress = progress
        self._job_clock = time.pthread_getcpuclockid(threading.get_ident())
        self._one_at_a_time = threading.Lock()
        self._done = 0.0
        self._request_to_stop: Exception | None = None

    def report(self, done: float) -> None:
        with self._one_at_a_time:
            if self._request_to_stop:
                raise self._request_to_stop
            self._done = done
            self._progress(done)

    def run(self) -> None:
        worked, worked_at = 0.0, time.monotonic()
        while not self.finished.wait(INTERVAL):
            if (cpu_time := time.clock_gettime(self._job_clock)) > worked:
                worked, worked_at = cpu_time, time.monotonic()
            if time.monotonic() - worked_at > PATIENCE:
                continue
            with self._one_at_a_time:
                try:
                    self._progress(self._done)
                except Exception as error:
                    self._request_to_stop = error  # The job raises it at its next report.
                    return
