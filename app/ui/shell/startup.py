"""Opens the game and lands the player in it, stepping back from whatever will not open."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from app.language import _
from app.play.state import Overview
from app.play.tables import Table
from app.ui import screens
from app.ui.host import Host
from app.ui.screens.sitting_down import go_to_table
from app.ui.shell.threads import GameThread
from app.ui.shell.visitor import Chosen
from app.views.progress import Progress
from hardware.service import is_appliance

if TYPE_CHECKING:
    from app.owner.backups import OfferedBackup

LANDING_SECONDS = 3
# A stick may be found some seconds after the game has started. Looking keeps it mounted, so the
# looking ends.
_LOOKS = 20
_SECONDS_BETWEEN = 3


class _Opened(Struct, frozen=True):
    notices: tuple[str, ...]
    chosen: Chosen
    overview: Overview
    is_new_card: bool


class Startup:
    """A crash before the first press would come back at every start, so it is stepped around:
    first the waiting hand is left at its table, and then the saved game is left unopened."""

    def __init__(
        self, host: Host, game: GameThread, adopt: Callable[[Chosen, tuple[str, ...]], object]
    ) -> None:
        self.is_landing = False
        """True from the start until somebody has pressed something, or all has stood a moment."""
        self._host, self._game, self._adopt = host, game, adopt
        self._has_begun = False
        self._resumed: Table | None = None
        self._new_card = NewCardWatch(host, lambda: not game.demo)

    def begin(self, reopen: Literal["saved", "unsaved"] | None, progress: Progress) -> None:
        def open_game() -> _Opened:
            running = self._game.running
            if reopen:
                running.close()
            session = running.open(progress, unsaved=reopen == "unsaved")
            is_new = session.mode == "saved" and is_appliance() and session.setup.is_untouched()
            overview = session.overview()
            if is_power_on and not self._table_to_resume(overview):
                session.visit.end()
            chosen = session.visit.chosen(is_known=True) or {}
            return _Opened(session.notices, chosen, overview, is_new)

        is_power_on, self._has_begun = not self._has_begun, True
        self.is_landing, self._resumed = True, None
        self._host.set_timer("landing", 0, None)
        self._game.run(open_game, self._land, blocks=True)

    def note_press(self) -> None:
        self.is_landing = False
        self._new_card.stop()

    def recover_from(self, error: Exception) -> None:
        """Show what can still be shown after a crash."""
        table, self._resumed = self._resumed, None
        if not self.is_landing:
            self._host.go(screens.CrashScreen, error)
        elif table:
            self._host.go(screens.MenuScreen)
            self._host.toast(
                _("{table} could not be shown. The log has the details.", table=table.shown_title)
            )
        else:
            self.is_landing = False
            reason = _(
                "The saved game could not be opened. The log has the details ({error}).",
                error=type(error).__name__,
            )
            self._host.go(screens.StorageFaultScreen, reason)

    def _land(self, opened: _Opened) -> None:
        self._adopt(opened.chosen, opened.notices)
        self._host.set_timer("landing", LANDING_SECONDS, lambda: setattr(self, "is_landing", False))
        self._host.go(screens.MenuScreen)
        self._resumed = self._table_to_resume(opened.overview)
        if self._resumed:
            go_to_table(self._host, self._resumed)
        if self._host.status.notices:
            self._host.go(screens.NoticesScreen)
        if opened.is_new_card:
            self._new_card.look()

    def _table_to_resume(self, overview: Overview) -> Table | None:
        """After a power cut the player is back at the hand or the match, with no need to look."""
        if asked := self._host.options.table:
            # A waiting hand keeps its rules, even if the table has since become another game.
            return next(table for table in overview.tables if table.name == asked.name)
        last = overview.last_table
        return last if last and last.name in overview.waiting | overview.matches else None


class NewCardWatch:
    """On a newly flashed card, looks for a stick with backups until somebody presses."""

    def __init__(self, host: Host, may_interrupt: Callable[[], bool]) -> None:
        self._host, self._may_interrupt = host, may_interrupt
        self._looks_left = _LOOKS
        self._is_over = False

    def stop(self) -> None:
        self._is_over = True

    def look(self) -> None:
        if self._looks_left and not self._is_over:
            self._looks_left -= 1
            self._host.maintain(
                lambda jobs: jobs.backups.for_a_new_card(), self._found, blocks=False
            )

    def _found(self, backups: "Sequence[OfferedBackup]") -> None:
        if not backups:
            self._host.set_timer("new card", _SECONDS_BETWEEN, self.look)
        elif self._may_interrupt() and not self._is_over:
            self.stop()
            self._host.go(screens.NewCardScreen, backups)
