from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from app.controls.presses import Guard
from app.games.words import counted
from app.play.session import Session
from app.ui.page import Page
from app.ui.screens.base import DataScreen
from app.ui.screens.choosing import Option, draw_options
from app.ui.screens.dialogs import Answer, Pager, Question, draw_question
from app.ui.screens.owner.pin import as_owner
from app.ui.screens.records.wording import EVERYONE
from app.ui.screens.working import run_long
from app.views.players import Player
from app.views.stats import TableStats

if TYPE_CHECKING:
    from app.ui.touch_app import TouchApp

_ASKING = "Clear stats?"


class Played(NamedTuple):
    players: tuple[Player, ...]
    standings: tuple[TableStats, ...]

    def games_words(self, player: Player | None) -> str:
        theirs = (one for one in self.standings if player in (None, one.player))
        return counted(sum(one.stats.games for one in theirs), "game")


class ClearStats(DataScreen[Played]):
    """Asks whose, unless there is only one player, and then whether to. None is everyone."""

    name = "clear"
    arrival_guard = Guard.RESULT

    def __init__(self, app: "TouchApp") -> None:
        super().__init__(app)
        self._pager = Pager()
        self._opener = app.screen

    def load(self, session: Session) -> Played:
        return Played(session.players.all(), session.records.standings())

    def draw(self, page: Page) -> None:
        if len(self.data.players) == 1:
            draw_question(page, self.frame(page, _ASKING), *self._question(None))
            return
        options = [
            Option(
                one.name if one else EVERYONE, self.data.games_words(one), partial(self._ask, one)
            )
            for one in (None, *self.data.players)
        ]
        draw_options(page, self.frame(page, "Clear whose stats?"), options, self._pager)

    def _ask(self, player: Player | None) -> None:
        self.app.open(Question(self.app, _ASKING, *self._question(player)))

    def _question(self, player: Player | None) -> tuple[str, list[Answer]]:
        backup = "A backup is taken first."
        if self.session.mode != "saved":
            backup = "Nothing is being saved, so there is no backup."
        words = (
            f"For {_name_of(player)}, this clears {self.data.games_words(player)}\n"
            "from the stats, the history and the coach’s grades.\n\n"
            f"Bankrolls stay as they are. {backup}"
        )
        clear = partial(as_owner, self.app, partial(self._clear, player))
        return words, [Answer("Keep them", self.back), Answer("Clear them", clear, "danger")]

    def _clear(self, player: Player | None) -> None:
        def cleared(_: None) -> None:
            self.app.back(to=self._opener)
            self.app.toast(f"Stats cleared for {_name_of(player)}.")

        player_id = player.id if player else None
        run_long(
            self.app,
            "Clearing stats",
            lambda session, progress: session.clear_stats(player_id, progress),
            cleared,
        )


def _name_of(player: Player | None) -> str:
    return player.name if player else "everyone"
