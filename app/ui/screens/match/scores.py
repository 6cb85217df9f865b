"""The high scores, a list at a time."""

from functools import partial

from app.language import _, ngettext, table_title
from app.play.session import Session
from app.ui import screens, theme
from app.ui.art.cup import Cup
from app.ui.drawing.sprite import Pose, Sprite
from app.ui.geometry import Box
from app.ui.host import Host
from app.ui.page import Page
from app.ui.screens.base import DataScreen
from app.ui.screens.choosing import Option
from app.ui.screens.dialogs import Answer, draw_answers
from app.ui.screens.match.score_panel import draw_scores
from app.ui.screens.sheets import draw_nothing, draw_sheet
from app.views.matches import ScoreList


class ScoresScreen(DataScreen[tuple[ScoreList, ...]]):
    """The high scores, opened at the list of this table and length if there is one."""

    name = "scores"

    def __init__(
        self,
        host: Host,
        table: str | None = None,
        rounds: int | None = None,
        new_ranks: frozenset[int] = frozenset(),
    ) -> None:
        super().__init__(host)
        self._table, self._rounds, self._new_ranks = table, rounds, new_ranks
        self._wanted = table, rounds

    @property
    def _shown(self) -> ScoreList:
        """The list that was asked for, or else the one most like it."""
        table, rounds = self._wanted
        return max(self.data, key=lambda each: (each.table == table, each.rounds == rounds))

    def load(self, session: Session) -> tuple[ScoreList, ...]:
        return session.scores.lists()

    def draw(self, page: Page) -> None:
        room = self.frame(page, _("High scores"))
        play = Answer("play", _("Play a match"), self.opens(screens.NewMatchScreen), "primary")
        if not self.data:
            _draw_invitation(page, draw_answers(page, room, [play], 52))
            return
        # From the podium, which has the rematch, there is only the way back.
        answers = [Answer("done", _("Done"), self.back, "primary")]
        if not self._table:
            answers = [play, Answer("clear", _("Clear scores"), self._ask_to_clear)]
        if len(self.data) > 1:
            answers.insert(1, Answer("lists", _("Other lists"), self._ask_list))
        shown = self._shown
        is_new = (shown.table, shown.rounds) == (self._table, self._rounds)
        room = draw_answers(page, room, answers, theme.SMALLEST_TARGET)
        draw_scores(page, room, shown, self._new_ranks if is_new else ())

    def _ask_list(self) -> None:
        def option(each: ScoreList) -> Option:
            length = ngettext("{count} round", "{count} rounds", each.rounds)
            return Option(
                table_title(each.table, each.title),
                length,
                partial(choose, each),
                each == self._shown,
            )

        def choose(each: ScoreList) -> None:
            self._wanted = each.table, each.rounds
            self.back()

        self.host.go(screens.ChooserScreen, _("Which list?"), list(map(option, self.data)))

    def _ask_to_clear(self) -> None:
        clear = self.opens(
            screens.WorkingScreen,
            _("Clearing scores"),
            lambda maintenance, progress: maintenance.clear_scores(progress),
            lambda nothing: self.host.back(to=ScoresScreen),
            self.refused,
        )
        answers = (
            Answer("keep", _("Keep them"), self.back),
            Answer("clear", _("Clear them"), partial(self.as_owner, clear), "danger"),
        )
        words = _("This empties the lists of every table. Stats and bankrolls stay as they are.")
        self.host.go(screens.QuestionScreen, _("Clear the high scores?"), words, answers)


def _draw_invitation(page: Page, box: Box) -> None:
    draw_sheet(page, box)
    cup, words = box.at_most(height=280).cut_top(140, 0)
    page.add(Sprite("cup", Cup(), Pose(cup.centre[0], cup.bottom, 2)))
    best = _(
        "The ten best matches at each table are kept here. First place is there for the taking."
    )
    draw_nothing(page, words, _("No high scores yet"), best)
