"""The menu at a table."""

from functools import partial

from app.language import _
from app.play.session import Session
from app.ui import theme
from app.ui.destinations import Back
from app.ui.destinations.common import ToMenu, ToRules, ToTableList
from app.ui.destinations.dialogs import Answer, ToQuestion
from app.ui.destinations.owner import ToSettings
from app.ui.destinations.players import ToPlayers
from app.ui.destinations.records import ToStats
from app.ui.destinations.table import ToPause, ToTable
from app.ui.page import Page
from app.ui.screens.base import Screen
from app.ui.screens.dialogs import draw_buttons
from app.ui.widgets.basics import Text


class PauseScreen(Screen[ToPause]):
    name = "pause"

    def draw(self, page: Page) -> None:
        state = self.request.state
        entries = [
            Answer("resume", _("Back to the table"), self.back, "primary"),
            Answer("main-menu", _("Main menu"), partial(self.host.go, Back(to=ToMenu))),
            Answer("stats", _("Stats"), self.opens(ToStats())),
            Answer("rules", _("Rules"), self.opens(ToRules(state.table))),
            Answer("players", _("Players and seats"), self.opens(ToPlayers())),
            Answer("tables", _("Tables"), self.opens(ToTableList())),
            Answer("settings", _("Settings"), self.opens(ToSettings())),
        ]
        room = self.frame(page, state.table.shown_title)
        if state.turn:
            entries.append(
                Answer("stay-on-all", _("Stay on all the hands left"), self._ask_to_stay)
            )
            room, note = room.cut_bottom(46, 4)
            waits = _("This round is saved, and waits here until it is finished.")
            page.add(Text(note, waits, colour=theme.MUTED))
        elif state.match and not state.match.over:
            entries.append(Answer("end-match", _("Give up the match"), self._ask_to_give_up))
        draw_buttons(page, room, entries)

    def _ask_to_stay(self) -> None:
        words = _("Every hand left stays as it is, the dealer plays, and the round is settled.")
        answers = [
            Answer("cancel", _("Keep playing"), self.back),
            Answer("confirm", _("Stay on all"), self.request.stay_on_all, "primary"),
        ]
        self.host.go(ToQuestion(_("Finish the round?"), words, answers))

    def _ask_to_give_up(self) -> None:
        def give_up() -> None:
            to_the_table = partial(self.host.go, Back(to=ToTable))
            self.host.ask(Session.leave_match, lambda state: to_the_table(), blocks=True)

        words = _("The match ends for everyone, and no score is kept.")
        answers = [
            Answer("cancel", _("Keep playing"), self.back),
            Answer("confirm", _("Give up"), give_up, "danger"),
        ]
        self.host.go(ToQuestion(_("Give up the match?"), words, answers))
