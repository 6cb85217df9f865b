"""The menu at a table."""

from functools import partial

from app.language import _
from app.play.session import Session
from app.play.state import TableState
from app.ui import screens, theme
from app.ui.host import Host
from app.ui.page import Action, Page
from app.ui.screens.base import Screen
from app.ui.screens.dialogs import Answer, draw_buttons, with_way_back
from app.ui.widgets.basics import Text


class PauseScreen(Screen):
    name = "pause"

    def __init__(self, host: Host, state: TableState, stay_on_all: Action | None = None) -> None:
        super().__init__(host)
        self._state, self._stay_on_all = state, stay_on_all

    def draw(self, page: Page) -> None:
        state = self._state
        entries = [
            Answer("resume", _("Back to the table"), self.back, "primary"),
            Answer("main-menu", _("Main menu"), partial(self.host.back, to=screens.MenuScreen)),
            Answer("stats", _("Stats"), self.opens(screens.StatsScreen)),
            Answer("rules", _("Rules"), self.opens(screens.RulesScreen, state.table)),
            Answer("players", _("Players and seats"), self.opens(screens.PlayersScreen)),
            Answer("tables", _("Tables"), self.opens(screens.TableListScreen)),
            Answer("settings", _("Settings"), self.opens(screens.SettingsScreen)),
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
            label = _("Give up") if state.challenge else _("Give up the match")
            entries.append(Answer("end-match", label, self._ask_to_give_up))
        else:
            entries.insert(2, Answer("match", _("Match"), self.opens(screens.NewMatchScreen)))
        draw_buttons(page, room, entries)

    def _ask_to_stay(self) -> None:
        words = _("Every hand left stays as it is, the dealer plays, and the round is settled.")
        answers = [
            Answer("cancel", _("Keep playing"), self.back),
            Answer("confirm", _("Stay on all"), self._stay_on_all, "primary"),
        ]
        self.host.go(screens.QuestionScreen, _("Finish the round?"), words, answers)

    def _ask_to_give_up(self) -> None:
        def give_up() -> None:
            to = screens.MenuScreen if challenge else screens.GameScreen
            self.host.ask(Session.leave_match, lambda state: self.host.back(to=to), blocks=True)

        title = _("Give up the match?")
        words = with_way_back(_("The match ends for everyone, and no score is kept."))
        if challenge := self._state.challenge:
            title = _("Give up the challenge?")
            words = _("This counts as your try. A later one at this challenge is not ranked.")
        answers = [
            Answer("cancel", _("Keep playing"), self.back),
            Answer("confirm", _("Give up"), give_up, "danger"),
        ]
        self.host.go(screens.QuestionScreen, title, words, answers)
