"""Opens the game, or goes back to it after a fault, and decides where the player lands."""

from typing import TYPE_CHECKING, Literal

from app.play.state import Overview
from app.play.tables import Table
from app.ui.screens.base import DataScreen
from app.ui.screens.seating import sit_at
from app.ui.shell.opening import open_session
from app.views.preferences import Preferences

if TYPE_CHECKING:
    from app.ui.touch_app import TouchApp

_Opened = tuple[tuple[str, ...], Preferences, Overview]


class Starting(DataScreen[_Opened]):
    name = "starting"
    allows_demo = False

    def __init__(self, app: "TouchApp", reopen: Literal["saved", "unsaved"] | None = None) -> None:
        super().__init__(app)
        self._reopen = reopen

    def reload(self) -> None:
        self.app.act(self._open, self._take)

    def loaded(self) -> None:
        app = self.app
        notices, app.preferences, overview = self.data
        app.notify(*notices)
        app.grading.catch_up()
        app.start_over("menu")
        if table := self._table_to_open(overview):
            sit_at(app, table)
        if app.notices:
            app.go("notices")

    def _open(self) -> _Opened:
        app = self.app
        if app.is_open and self._reopen:
            app.is_open = False
            app.session.close()
        if not app.is_open:
            app.session = open_session(app.options, unsaved=self._reopen == "unsaved")
            app.is_open = True
        return app.session.notices, app.session.preferences(), app.session.overview()

    def _table_to_open(self, overview: Overview) -> Table | None:
        """After a power cut the player is back at the hand, without having to look for it."""
        if asked := self.app.options.table:
            # A waiting hand keeps its rules, even if the table has since become another game.
            return next(table for table in overview.tables if table.name == asked.name)
        last = overview.last_table
        return last if last and last.name in overview.waiting else None
