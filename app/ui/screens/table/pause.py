from functools import partial

from app.language import _
from app.ui import theme
from app.ui.destinations import Back
from app.ui.destinations.common import ToMenu, ToRules, ToTableList
from app.ui.destinations.dialogs import Answer, ToQuestion
from app.ui.destinations.owner import ToSettings
from app.ui.destinations.players import ToPlayers
from app.ui.destinations.table import ToPause
from app.ui.host import Host
from app.ui.page import Action, Page
from app.ui.screens.base import Screen
from app.ui.widgets.basics import Text


class PauseScreen(Screen[ToPause]):
    """The menu at a table."""

    name = "pause"

    def __init__(self, host: Host, request: ToPause) -> None:
        super().__init__(host, request)
        self.focus = "resume"

    def draw(self, page: Page) -> None:
        state = self.request.state
        entries: list[tuple[str, str, Action]] = [
            ("main-menu", _("Main menu"), partial(self.host.go, Back(to=ToMenu))),
            ("resume", _("Back to the table"), self.back),
            ("players", _("Players and seats"), self.opens(ToPlayers())),
            ("rules", _("Rules"), self.opens(ToRules(state.table))),
            ("tables", _("Tables"), self.opens(ToTableList())),
            ("settings", _("Settings"), self.opens(ToSettings())),
        ]
        room = self.frame(page, state.table.title).inset(60, 10)
        grid, foot = room.cut_bottom(106, 14) if state.turn else (room.inset(0, 30), room)
        for box, (key, label, action) in zip(grid.grid(2, 3, 14), entries, strict=True):
            page.button(key, box, label, action, size=theme.LARGE - 2)
        if state.turn:
            button, note = foot.cut_top(64)
            page.button("stay-on-all", button, _("Stay on all the hands left"), self._ask_to_stay)
            waits = _("This round is saved, and waits here until it is finished.")
            page.add(Text(note, waits, colour=theme.MUTED))

    def _ask_to_stay(self) -> None:
        words = _("Every hand left stays as it is, the dealer plays, and the round is settled.")
        answers = [
            Answer("cancel", _("Keep playing"), self.back),
            Answer("confirm", _("Stay on all"), self.request.stay_on_all, "primary"),
        ]
        self.host.go(ToQuestion(_("Finish the round?"), words, answers))
