"""Deals one decision after another, with the table's own controls, and marks each answer."""

from functools import partial
from typing import NamedTuple

from app.coach.advice import Advice
from app.coach.drills import Drill
from app.coach.spots import spot_of, spot_title
from app.games.moves import ACE_MOVES, INSURANCE_MOVES, Move, move_label
from app.games.situation import Situation
from app.language import _, ngettext
from app.ui import theme
from app.ui.destinations.train import ToChart, ToDrill
from app.ui.geometry import Box
from app.ui.host import Host
from app.ui.page import Page
from app.ui.screens.table.choices import Choice, Choices, TopBar
from app.ui.screens.table.felt import Zones
from app.ui.screens.table.frame import TwoSidedScreen
from app.ui.screens.train import drill_felt
from app.ui.screens.train.subjects import SUBJECTS
from app.ui.widgets.basics import Text
from app.ui.widgets.icons import Icon
from hardware.patterns import Pattern

_SIDES: dict[Move, Icon] = {
    Move.HIT: "plus",
    Move.STAY: "minus",
    Move.INSURE: "tick",
    Move.DECLINE: "cross",
    Move.ACE_LOW: "down",
    Move.ACE_HIGH: "up",
}


class _Progress(NamedTuple):
    """A copy of the drill's state, which itself belongs to the solver thread."""

    question: Situation | None
    asked: int
    right: int
    streak: int
    left: int

    @classmethod
    def of(cls, drill: Drill) -> "_Progress":
        return cls(drill.question, drill.asked, drill.right, drill.streak, drill.topics_left)


class _Answer(NamedTuple):
    move: Move
    advice: Advice


class DrillScreen(TwoSidedScreen[ToDrill]):
    name = "drill"

    def __init__(self, host: Host, request: ToDrill) -> None:
        super().__init__(host, request)
        self._course, self._kind = request.course, request.kind
        self._drill: Drill | None = None
        self._progress = _Progress(None, 0, 0, 0, 0)
        self.question: Situation | None = None
        """The hand on the felt, which stays there while its answer is shown."""
        self._answer: _Answer | None = None
        self._is_thinking = True
        self._dealt = 0

    @property
    def title(self) -> str:
        return _("Your mistakes") if self._kind == "mistakes" else _(SUBJECTS[self._kind].title)

    @property
    def led(self) -> Pattern:
        return Pattern.YOUR_MOVE if self.question and not self._answer else Pattern.IDLE

    def activate(self) -> None:
        super().activate()
        self.prompt_changed()
        if self._is_thinking:
            self.solve(self._begin, self._ask)

    def choices(self) -> Choices:
        if self._answer:
            advice = self._answer.advice
            return Choices(
                Choice("chart", _("CHART"), self._show_chart, "menu", _("look it up")),
                Choice("next", _("NEXT"), partial(self._ask, self._progress)),
                lines=[advice.why, advice.note or ""],
            )
        if self.question is None and not self._is_thinking:
            return Choices(
                Choice("menu", _("MENU"), self.back, "menu"),
                Choice("done", _("DONE"), self.back, "tick"),
            )
        moves = self.question.moves if self.question else ()
        sides = moves if moves in (ACE_MOVES, INSURANCE_MOVES) else (Move.HIT, Move.STAY)
        left, right = (self._choice(move, move_label(move, capitals=True)) for move in sides)
        more = [self._choice(move, move_label(move)) for move in moves if move not in sides]
        return Choices(left, right, more)

    def top_bar(self) -> TopBar:
        _question, asked, right, streak, left = self._progress
        score = _("{right} of {asked}", right=right, asked=asked) if asked else ""
        if self._kind == "mistakes":
            return TopBar(
                ngettext("{count} to master", "{count} to master", left) if left else "", score
            )
        return TopBar(_("Streak {length}", length=streak) if streak > 1 else "", score)

    def draw_felt(self, page: Page, felt: Box, row: Box) -> None:
        zones, question = Zones.of(felt), self.question
        four_colours = self.host.preferences.four_colour
        if question:
            drill_felt.draw_hands(
                page, zones, self._dealt, question, self._course.rules, four_colours
            )
        if self._answer:
            drill_felt.draw_verdict(page, zones.middle, *self._answer)
            drill_felt.draw_values(page, row, *self._answer)
        elif question:
            asking = _("What is the best move at {table}?", table=self._course.table.title)
            page.add(
                Text(zones.middle.band(4, 28), spot_title(self._spot), 22, theme.GOLD, bold=True),
                Text(zones.middle.band(32, 22), asking, theme.SMALL, theme.MUTED, elide=True),
            )
        elif self._is_thinking:
            page.add(Text(zones.middle, _("Shuffling…"), theme.LARGE, theme.MUTED))
        else:
            drill_felt.draw_mastery(page, zones, four_colours)

    @property
    def _spot(self) -> str:
        assert self.question is not None
        return spot_of(self._course.rules, self.question)

    def _choice(self, move: Move, label: str) -> Choice:
        is_open = self.question and move in self.question.moves and not self._is_thinking
        return Choice(
            move.value,
            label,
            partial(self._try, move) if is_open else None,
            _SIDES.get(move, "next"),
        )

    def _begin(self) -> _Progress:
        """Runs on the solver thread."""
        course = self._course
        self._drill = self._drill or course.coach.drill(self._kind, course.player.id, course.table)
        return _Progress.of(self._drill)

    def _ask(self, progress: _Progress) -> None:
        self._progress, self.question = progress, progress.question
        self._answer, self._is_thinking = None, False
        self._dealt += 1
        self.host.play_sound("card" if self.question else "blackjack")
        self.prompt_changed()

    def _try(self, move: Move) -> None:
        drill = self._drill
        assert drill is not None

        def mark(outcome: tuple[Advice, _Progress]) -> None:
            advice, self._progress = outcome
            self._answer, self._is_thinking, self.browsing = _Answer(move, advice), False, False
            self.announce("loss" if advice.is_mistake(move) else "win")

        self._is_thinking = True
        self.solve(lambda: (drill.answer(move), _Progress.of(drill)), mark)

    def _show_chart(self) -> None:
        self.host.go(ToChart(self._course, self._spot))
