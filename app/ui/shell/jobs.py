"""Hands a screen's jobs to the other threads. See `Host` for what each kind promises."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from app.play.session import Session
from app.ui.host import Then
from app.ui.shell.game_thread import GameThread
from app.ui.shell.grading import Grading
from app.ui.shell.threads import Mailbox, Worker
from app.views.progress import Progress

if TYPE_CHECKING:
    from app.owner.maintenance import Maintenance

Result = TypeVar("Result")


class Jobs:
    """`refresh` is called before each outcome, and `skipped` with what a side job raises."""

    def __init__(
        self,
        mailbox: Mailbox,
        game: GameThread,
        solver: Worker,
        maintenance: "Callable[[], Maintenance]",
        refresh: Callable[[], object],
        skipped: Callable[[Exception], object],
    ) -> None:
        self.grading = Grading(game.running, solver)
        self._mailbox, self._game, self._solver = mailbox, game, solver
        self._maintenance, self._refresh, self._skipped = maintenance, refresh, skipped

    def ask(self, job: Callable[[Session], Result], then: Then[Result], *, blocks: bool) -> None:
        def conclude(result: Result) -> None:
            self.grading.is_due |= blocks
            then(result)

        self._game.run(lambda: job(self._game.session), self.refreshing(conclude), blocks=blocks)

    def maintain(
        self, job: "Callable[[Maintenance], Result]", then: Then[Result], *, blocks: bool
    ) -> None:
        if blocks:
            self._game.run(partial(job, self._maintenance()), self.refreshing(then), blocks=True)
        else:
            self.solve(partial(job, self._maintenance()), then)

    def solve(self, job: Callable[[], Result], then: Then[Result]) -> None:
        self._solver.submit(job, self.refreshing(then), self.refreshing(self._skipped))

    def follow(self, show: Callable[[int], object]) -> Progress:
        shown: int | None = None

        def report(share: float) -> None:
            nonlocal shown
            self._game.worker.steps += self._game.is_blocked  # Or it is the solver that reports.
            if (percent := int(share * 100)) != shown:
                shown = percent
                self._mailbox.post(self.refreshing(show), percent)

        return report

    def refreshing(self, call: Callable[..., object]) -> Callable[..., None]:
        """Make a call after which the page is drawn again."""

        def refresh_and_call(*arguments: object) -> None:
            self._refresh()
            call(*arguments)

        return refresh_and_call
