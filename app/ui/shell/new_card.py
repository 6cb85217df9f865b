"""On a newly flashed card, looks for a stick with backups until somebody presses something."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from app.ui.destinations.owner import ToNewCard
from app.ui.host import Host

if TYPE_CHECKING:
    from app.owner.backup_list import OfferedBackup

# A stick may be found some seconds after the game has started. Looking keeps it mounted, so the
# looking ends.
_LOOKS = 20
_SECONDS_BETWEEN = 3


class NewCardWatch:
    def __init__(self, host: Host, may_interrupt: Callable[[], bool]) -> None:
        self._host, self._may_interrupt = host, may_interrupt
        self._looks_left = _LOOKS
        self._is_over = False

    def stop(self) -> None:
        self._is_over = True

    def look(self) -> None:
        if self._looks_left and not self._is_over:
            self._looks_left -= 1
            self._host.maintain(lambda jobs: jobs.newest_stick_backups(), self._found, blocks=False)

    def _found(self, backups: "Sequence[OfferedBackup]") -> None:
        if not backups:
            self._host.set_timer("new card", _SECONDS_BETWEEN, self.look)
        elif self._may_interrupt() and not self._is_over:
            self.stop()
            self._host.go(ToNewCard(backups))
