"""A lesson that is played through: set hands on the felt, and questions with two answers."""

from collections.abc import Sequence
from functools import partial

from app.coach.student import Student
from app.coach.tutorials import Bar, Question, SetHand, SetRound, Step, Tutorial
from app.games.events import Dealt, HoleDealt, HoleShown
from app.games.explain import felt_lines
from app.games.moves import Move
from app.games.narration import headline, verdict
from app.games.scene import Scene
from app.language import _
from app.ui import theme
from app.ui.art.signals import HandSignal
from app.ui.geometry import FILL, Box
from app.ui.host import Host
from app.ui.page import Action, Page
from app.ui.screens.badges import announce_badges
from app.ui.screens.table.choices import DEAL, Choice, Choices, move_choices
from app.ui.screens.table.hands import draw_total
from app.ui.screens.table.plan import TablePlan
from app.ui.screens.table.spoken import turn_words
from app.ui.screens.train import pieces
from app.ui.screens.train.base import FeltScreen, open_felt
from app.ui.widgets.basics import Meter, Panel, Text
from app.ui.widgets.controls import Mark
from hardware.patterns import Pattern

_CARD_SECONDS = 0.6
_BAR_HEIGHT = 27
_BARS_IN_A_COLUMN = 5
_PICTURE_HEIGHT = 150


class TutorialScreen(FeltScreen):
    """It has closed before `go_on` is called."""

    name = "tutorial"

    def __init__(self, host: Host, student: Student, tutorial: Tutorial, go_on: Action) -> None:
        super().__init__(host, student)
        self._tutorial, self._go_on = tutorial, go_on
        self._steps: Sequence[Step] = ()
        self._at = self._deals = 0
        self.play: SetRound | None = None
        self._scene, self._events_shown = Scene(), 0
        self._answer: int | None = None

    @property
    def step(self) -> Step | None:
        """None while the steps are being worked out, and after the last."""
        return self._steps[self._at] if self._at < len(self._steps) else None

    @property
    def title(self) -> str:
        return _(self._tutorial.title)

    @property
    def score(self) -> str:
        return _("{number} to go", number=len(self._steps) - self._at) if self.step else ""

    @property
    def printed_lines(self) -> Sequence[str]:
        return felt_lines(self.student.rules) if self.play else ()

    @property
    def led(self) -> Pattern:
        return Pattern.YOUR_MOVE if self.play and self.play.cue else Pattern.IDLE

    def activate(self) -> None:
        super().activate()
        if not self._steps:
            self.solve(partial(self.student.steps, self._tutorial), self._begin)
        elif self._is_dealing:
            self._deal()

    def choices(self) -> Choices:
        if isinstance(step := self.step, SetHand):
            return self._hand_choices(step)
        if step is None and self._steps:
            return self.after_a_lesson(self._go_on)
        if step is None:
            return self.back_or(_("NEXT"), None)
        if self._answer is not None:
            return Choices(self._again, self._next)
        left, right = (
            Choice(("answer", at), label, partial(self._take_answer, step, at))
            for at, label in enumerate(step.answers)
        )
        return Choices(left, right)

    def coach_room(self, page: Page, plan: TablePlan) -> Box:
        return pieces.Places(page, plan).coach

    def draw_felt(self, page: Page, plan: TablePlan) -> None:
        felt, step = open_felt(page, plan), self.step
        if isinstance(step, SetHand):
            self._draw_hands(page, plan)
        elif step:
            self._draw_question(page, felt, step)
        elif self._steps:
            pieces.draw_ending(page, felt, _("Lesson done"), self.title)
        else:
            pieces.draw_ending(page, felt, _("One moment…"), "", "timed")

    def _begin(self, steps: Sequence[Step]) -> None:
        self._steps = steps
        self._turn_to(0)

    def _turn_to(self, at: int) -> None:
        self._at, self._answer, self.play = at, None, None
        self.prompt_changed()
        if isinstance(step := self.step, SetHand):
            self.play, self._deals = SetRound(self.student.rules, step), self._deals + 1
            self._scene, self._events_shown = Scene(), 0
            self._deal()
        elif step is None:
            self.host.play_sound("blackjack")
            self.solve(
                partial(self.student.pass_lesson, self._tutorial),
                lambda none: announce_badges(self.host),
            )

    @property
    def _again(self) -> Choice:
        return Choice("again", _("AGAIN"), partial(self._turn_to, self._at))

    @property
    def _next(self) -> Choice:
        return Choice(DEAL, _("NEXT"), partial(self._turn_to, self._at + 1))

    @property
    def _is_dealing(self) -> bool:
        return self.play is not None and self._events_shown < len(self.play.round.events)

    def _deal(self) -> None:
        """Show the round's events up to its next card."""
        assert self.play is not None
        for event in self.play.round.events[self._events_shown :]:
            self._scene.apply(event)
            self._events_shown += 1
            if isinstance(event, Dealt | HoleDealt | HoleShown):
                self.host.play_sound("card")
                if self._is_dealing:
                    self.after(_CARD_SECONDS, self._deal)
                    return
        self.prompt_changed()
        for settled in self.play.round.settlements:
            self.announce(settled.result)

    def _move(self, move: Move) -> None:
        assert self.play is not None
        self.play.play(move)
        self._deal()

    def _hand_choices(self, hand: SetHand) -> Choices:
        play, rules = self.play, self.student.rules
        assert play is not None
        if self._is_dealing or play.cue:
            choices = move_choices(rules, play.moves, None if self._is_dealing else self._move)
            # A beginner meets only the moves that the lesson has come to.
            row = [choice for choice in choices.more if choice.action]
            lines = [] if self._is_dealing else [hand.cues[play.moves_made].words]
            return choices._replace(more=row, lines=lines)
        (settled,) = play.round.settlements
        result = Choices(self._again, self._next, heading=headline(settled))
        if play.went_as_asked:
            return result._replace(lines=[hand.moral])
        lines = [verdict(settled, self._scene), _("Try this hand again, the coach’s way.")]
        skip = self._next._replace(key="skip", label=_("SKIP"))
        return result._replace(left=skip, right=self._again._replace(key=DEAL), lines=lines)

    def _draw_hands(self, page: Page, plan: TablePlan) -> None:
        scene = self._scene
        hand, dealer = scene.hand(0, 0), scene.dealer
        dealers = [*dealer.cards, *[None] * scene.hole_down]
        if not (settled := scene.seats[0].settled):
            said = turn_words(scene, [""], 0, 0)
        else:  # The coach gives the result, and after a wrong move the verdict too.
            said = verdict(settled, scene) if self.play and self.play.went_as_asked else ""
        with page.spoken_as("" if self._is_dealing else said):
            deck = self.deck(plan)
            own, theirs = pieces.draw_hands(page, plan, deck, self._deals, hand.cards, dealers)
            beside = Box.around(own.right + 36, own.centre[1], 60, 48)
            is_active = bool(self.play and self.play.cue)
            draw_total(page, beside, hand, is_active=is_active, grows="left")
            if len(dealer.cards) > 1:
                x = theirs.right + (4 if page.is_portrait else 32)
                draw_total(page, Box.around(x, theirs.bottom - 24, 52, 40), dealer)

    def _take_answer(self, question: Question, answer: int) -> None:
        self._answer = answer
        self.mark(answer == question.right)

    def _draw_question(self, page: Page, felt: Box, question: Question) -> None:
        is_answered = self._answer is not None
        words = question.moral if is_answered else question.words
        bars = question.bars if is_answered else ()
        picture_height = _PICTURE_HEIGHT * bool(question.cards or question.signal)
        picture_height = min(len(bars), _BARS_IN_A_COLUMN) * _BAR_HEIGHT or picture_height
        sheet = felt.at_most(700)
        size = 18 if bars else theme.BODY if is_answered else theme.TITLE
        text_height = page.text_height(words, sheet.width - 32, size) + 2
        needed = 36 * is_answered + text_height + picture_height + 40
        least = 330 if page.is_portrait else 180  # It hides the print whole.
        sheet = sheet.at_most(height=max(needed, least))
        heading, rest = sheet.at_most(height=needed).inset(16, 12).cut_top(34 * is_answered, 0)
        text, picture = rest.cut_top(text_height, 8)
        page.add(Panel(sheet, theme.SHEET, theme.EDGE))
        page.target("question", sheet, None)
        if is_answered:
            is_right = self._answer == question.right
            badge, title = heading.cut_left(28, 8)
            said = _("Correct") if is_right else _("Not quite")
            with page.spoken_as(said):
                page.add(
                    Mark(*badge.centre, "ok" if is_right else "fault", 13),
                    Text(title, said, theme.TITLE, theme.HEADING, bold=True, align="left"),
                )
        page.add(Text(text, words, size, align="left" if is_answered else "centre"))
        if bars:
            _draw_bars(page, picture, bars)
        elif question.signal:
            page.add(HandSignal(picture, question.signal))
        elif question.cards:
            four_colours = self.host.preferences.four_colour
            pieces.draw_fan(page, picture, ("asked", self._at), question.cards, four_colours)


def _draw_bars(page: Page, room: Box, bars: Sequence[Bar]) -> None:
    width, longest = page.lettering.width, max(bar.size for bar in bars)
    labels = max(width(bar.label, theme.SMALL) for bar in bars) + 2
    figures = max(width(bar.figure, theme.SMALL, True) for bar in bars) + 2
    columns = room.columns(-(-len(bars) // _BARS_IN_A_COLUMN), 28)
    rows = (row for column in columns for row in column.rows(min(len(bars), _BARS_IN_A_COLUMN), 0))
    for row, bar in zip(rows, bars, strict=False):
        label, meter, figure = row.columns([labels, FILL, figures], 8)
        page.add(
            Text(label, bar.label, theme.SMALL, align="right"),
            Meter(meter.at_most(height=12), bar.size / longest, theme.HEADING),
            Text(figure, bar.figure, theme.SMALL, bold=True, align="right"),
        )
