"""Clearing the stats of one player, or of everyone."""

from functools import partial
from typing import NamedTuple

from app.controls.presses import Guard
from app.language import _, ngettext
from app.play.session import Session
from app.ui import screens
from app.ui.host import Host
from app.ui.page import Page
from app.ui.screens.base import DataScreen
from app.ui.screens.choosing import Option, draw_options
from app.ui.screens.dialogs import Answer, draw_question, with_way_back
from app.ui.screens.paging import Pager
from app.ui.screens.records.wording import games_words, name_of
from app.views.players import Player
from app.views.stats import TableStats


class GamesPlayed(NamedTuple):
    players: tuple[Player, ...]
    standings: tuple[TableStats, ...]

    def by(self, player: Player | None) -> int:
        return sum(one.stats.games for one in self.standings if player in (None, one.player))


class ClearStatsScreen(DataScreen[GamesPlayed]):
    """Asks whose stats to clear, if there are several players, and confirms. None is everyone."""

    name = "clear"
    arrival_guard = Guard.RESULT

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._pager = Pager()

    def load(self, session: Session) -> GamesPlayed:
        return GamesPlayed(session.players.all(), session.records.standings())

    def draw(self, page: Page) -> None:
        if len(self.data.players) == 1:
            title, words, answers = self._question(None)
            draw_question(page, self.frame(page, title), words, answers)
            return
        options = [
            Option(name_of(one), games_words(self.data.by(one)), partial(self._ask, one))
            for one in (None, *self.data.players)
        ]
        draw_options(page, self.frame(page, _("Clear whose stats?")), options, self._pager)

    def _ask(self, player: Player | None) -> None:
        self.host.go(screens.QuestionScreen, *self._question(player))

    def _question(self, player: Player | None) -> tuple[str, str, list[Answer]]:
        kept = _("Bankrolls stay as they are.")
        clear = partial(self.as_owner, partial(self._clear, player))
        return (
            _("Clear stats?"),
            with_way_back(f"{_what_goes(player, self.data.by(player))}\n{kept}"),
            [
                Answer("keep", _("Keep them"), self.back),
                Answer("clear", _("Clear them"), clear, "danger"),
            ],
        )

    def _clear(self, player: Player | None) -> None:
        player_id = player.id if player else None
        self.host.go(
            screens.WorkingScreen,
            _("Clearing stats"),
            lambda maintenance, progress: maintenance.clear_stats(player_id, progress),
            lambda nothing: self._close(player),
            self.refused,
        )

    def _close(self, player: Player | None) -> None:
        self.host.back(to=ClearStatsScreen)
        self.back()
        if player:
            self.host.toast(_("Stats cleared for {name}.", name=player.name))
        else:
            self.host.toast(_("Stats cleared for everyone."))


def _what_goes(player: Player | None, games: int) -> str:
    if player:
        return ngettext(
            "For {name}, this clears {count} game\n"
            "from the stats, the history and the coach’s grades.",
            "For {name}, this clears {count} games\n"
            "from the stats, the history and the coach’s grades.",
            games,
            name=player.name,
        )
    return ngettext(
        "For everyone, this clears {count} game\n"
        "from the stats, the history and the coach’s grades.",
        "For everyone, this clears {count} games\n"
        "from the stats, the history and the coach’s grades.",
        games,
    )
