"""The thread that plays and saves, and the sessions that belong to it."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from app.owner.launch import LaunchOptions
from app.owner.running_game import RunningGame
from app.play.practice import Practice
from app.play.session import Session
from app.play.tables import Catalog
from app.ui.shell.threads import Mailbox, Worker

Result = TypeVar("Result")


class GameThread:
    """`failed` is called on the UI thread with whatever a job raises."""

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
