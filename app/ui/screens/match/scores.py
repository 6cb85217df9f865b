"""The high scores: looking through the lists, removing a score, and signing one."""

from collections.abc import Collection
from functools import partial
from math import ceil

from app.language import _, ngettext
from app.play.names import LONGEST_NAME
from app.play.session import Session
from app.play.state import TableState
from app.ui import screens, theme
from app.ui.art.awards import Cup
from app.ui.drawing.sprite import Pose, Sprite
from app.ui.geometry import Box
from app.ui.host import Host
from app.ui.page import Page
from app.ui.screens.base import DataScreen
from app.ui.screens.choosing import Option
from app.ui.screens.dialogs import Answer, draw_answers, with_way_back
from app.ui.screens.keyboard import KeyboardScreen
from app.ui.screens.sheets import draw_nothing, draw_rule, draw_sheet
from app.ui.widgets.awards import Medal
from app.ui.widgets.basics import Panel, Text
from app.views.matches import SCORES_KEPT, HighScore, ScoreList, spell_score

_LOWEST_ROW, _HIGHEST_ROW = 30, 56
_COLUMN_WIDTH = 300
_NEW = theme.rgb(0x17402E)


class ScoresScreen(DataScreen[tuple[ScoreList, ...]]):
    """The high scores, a list at a time. Given a finished match, it opens on that match's list."""

    name = "scores"

    def __init__(self, host: Host, finished: TableState | None = None) -> None:
        super().__init__(host)
        self._finished = finished
        self._chosen: ScoreList | None = None

    @property
    def _shown(self) -> ScoreList:
        """The list that was chosen, as it is now, or else the first."""
        same = (each for each in self.data if self._chosen and each.key == self._chosen.key)
        return next(same, self.data[0])

    def load(self, session: Session) -> tuple[ScoreList, ...]:
        """Of the challenges it takes the chosen one, and enough to tell that there are others."""
        lists = session.scores.lists() + session.scores.challenge_lists(most=2)
        if self._chosen and self._chosen.challenge:
            chosen = session.scores.challenge_list(self._chosen.challenge)
            lists += (chosen,) if chosen.scores and chosen not in lists else ()
        return self._with_finished(session, lists)

    def _every_list(self, session: Session) -> tuple[ScoreList, ...]:
        lists = session.scores.lists() + session.scores.challenge_lists()
        return self._with_finished(session, lists)

    def _with_finished(
        self, session: Session, lists: tuple[ScoreList, ...]
    ) -> tuple[ScoreList, ...]:
        state = self._finished
        if not (state and state.match):
            return lists
        challenge = state.match.challenge.number if state.match.challenge else 0
        own = session.scores.list_of(state.table, state.match.rounds, challenge)
        return own, *(each for each in lists if each.key != own.key)

    def draw(self, page: Page) -> None:
        room = self.frame(page, _("High scores"))
        play = Answer("play", _("Play a match"), self.opens(screens.NewMatchScreen), "primary")
        if not self.data:
            _draw_invitation(page, draw_answers(page, room, [play], 52))
            return
        match = self._finished.match if self._finished else None
        answers = [play, Answer("remove", _("Remove scores"), self._ask_which)]
        if match:  # The podium has the rematch, so there is only the way back.
            answers = [Answer("done", _("Done"), self.back, "primary")]
        if len(self.data) > 1:
            ask = partial(self.act, self._every_list, self._ask_list)
            answers.insert(1, Answer("lists", _("Other lists"), ask))
        room = draw_answers(page, room, answers, theme.SMALLEST_TARGET)
        new_ids = [place.score_id for place in match.standings] if match else []
        draw_scores(page, room, self._shown, new_ids)

    def _ask_list(self, lists: tuple[ScoreList, ...]) -> None:
        def option(each: ScoreList) -> Option:
            title = each.shown_title
            length = ngettext("{count} round", "{count} rounds", each.rounds)
            return Option(title, length, partial(choose, each), each == self._shown)

        def choose(each: ScoreList) -> None:
            self._chosen = each
            self.back()

        self.host.go(screens.ChooserScreen, _("Which list?"), list(map(option, lists)))

    def _ask_which(self) -> None:
        shown = self._shown
        options = [
            Option(one.name, spell_score(shown.rules, one.score), partial(self._ask_to_remove, one))
            for one in shown.scores
        ]
        everything = partial(self._ask_to_remove, None)
        options.append(Option(_("All the high scores"), _("In every list"), everything))
        self.host.go(screens.ChooserScreen, _("Remove which score?"), options)

    def _ask_to_remove(self, score: HighScore | None) -> None:
        def remove() -> None:
            self.host.back(to=ScoresScreen)
            self.host.go(
                screens.WorkingScreen,
                _("Remove scores"),
                lambda maintenance, progress: maintenance.remove_scores(
                    score.id if score else None
                ),
                lambda none: None,
                self.refused,
            )

        if score:
            words = _("This takes the score of {name} out of the list.", name=score.name)
        else:
            words = _(
                "This empties the lists of every table. Stats and bankrolls stay as they are."
            )
        answers = (
            Answer("keep", _("Keep"), self.back),
            Answer("remove", _("Remove"), partial(self.as_owner, remove), "danger"),
        )
        self.host.go(screens.QuestionScreen, _("Remove scores"), with_way_back(words), answers)


def _draw_invitation(page: Page, box: Box) -> None:
    draw_sheet(page, box)
    cup, words = box.at_most(height=280).cut_top(140, 0)
    page.add(Sprite("cup", Cup(), Pose(cup.centre[0], cup.bottom, 2)))
    best = _(
        "The ten best matches at each table are kept here. First place is there for the taking."
    )
    draw_nothing(page, words, _("No high scores yet"), best)


def draw_scores(
    page: Page, box: Box, scores: ScoreList, new_ids: Collection[int | None] = ()
) -> None:
    """Draw as many places as fit. Those still to be won are shown empty."""
    draw_sheet(page, box)
    heading, body = box.inset(12, 8).cut_top(64 if box.height > 280 else 48, 4)
    _draw_heading(page, heading, scores)
    across = 2 if body.width >= 2 * _COLUMN_WIDTH else 1
    down = max(1, min(ceil(SCORES_KEPT / across), int(body.height // _LOWEST_ROW)))
    rows = [
        row for column in body.columns(across, 20) for row in column.stack(down, _HIGHEST_ROW, 0)
    ]
    for at, row in enumerate(rows):
        draw_rule(page, row)
        if at < len(scores.scores):
            score = scores.scores[at]
            _draw_score(page, row, scores, score, score.id in new_ids)
        else:
            place, name = row.inset(6, 0).cut_left(32)
            with page.spoken_as():
                page.add(Text(place, str(at + 1), theme.SMALL, theme.MUTED))
                page.add(Text(name, "–", theme.SMALL, theme.MUTED, align="left"))


def _draw_heading(page: Page, box: Box, scores: ScoreList) -> None:
    scale = (box.height - 6) / 64
    for side, x in (("left", box.x + 36 * scale), ("right", box.right - 36 * scale)):
        page.add(Sprite(("cup", side, box), Cup(), Pose(x, box.bottom - 3, scale)))
    above, below = box.inset(74 * scale, 0).cut_bottom(22, 0)
    length = ngettext("Best over {count} round", "Best over {count} rounds", scores.rounds)
    page.add(
        Text(above, scores.shown_title, 28, theme.HEADING, bold=True, elide=True),
        Text(below, length, theme.SMALL, theme.MUTED, elide=True),
    )


def _draw_score(page: Page, row: Box, scores: ScoreList, score: HighScore, is_new: bool) -> None:
    size = theme.TITLE if row.height >= 40 else theme.BODY
    colour = theme.GOLD if score.rank == 1 else theme.TEXT
    amount = spell_score(scores.rules, score.score)
    medal, rest = row.inset(6, 0).cut_left(32)
    name, value = rest.cut_right(page.lettering.width(amount, size, bold=True) + 2)
    if is_new:
        page.add(Panel(row.inset(0, 2), _NEW, theme.ACCENT, 8))
        word = _("New")
        name, mark = name.cut_right(page.lettering.width(word, theme.SMALL) + 2, 6)
        page.add(Text(mark, word, theme.SMALL, theme.ACCENT))
    page.add(
        Medal(*medal.centre, score.rank, min(16, row.height / 2 - 2)),
        Text(name, score.name, size, colour, align="left", elide=True),
        Text(value, amount, size, colour, bold=True, align="right"),
    )


class ScoreNameScreen(KeyboardScreen):
    """A guest who has made the high scores types a name."""

    name = "score-name"

    def __init__(self, host: Host, score_id: int, guest: str) -> None:
        title = _("{guest}, sign your high score", guest=guest)
        super().__init__(host, title, "", LONGEST_NAME)
        self._score_id = score_id

    def submit(self, text: str) -> None:
        score_id = self._score_id
        self.act(lambda session: session.scores.name(score_id, text), lambda none: self.back())
