"""One rule of thumb, with the idea behind it and a worked example."""

from typing import NamedTuple

from app.coach.advice import Advice
from app.coach.course import Lesson
from app.coach.rules_of_thumb import lesson_idea, lesson_rule, lesson_title
from app.coach.spots import spot_title
from app.games.situation import Situation
from app.language import _
from app.play.student import Student
from app.ui import screens, theme
from app.ui.geometry import FILL, Box
from app.ui.host import Host
from app.ui.page import Page
from app.ui.screens.train.base import SolvedScreen
from app.ui.screens.train.chart_grid import draw_strip
from app.ui.screens.train.pieces import draw_fan
from app.ui.widgets.basics import Panel, Text


class _Example(NamedTuple):
    spot: str
    hand: Situation
    advice: Advice


class LessonScreen(SolvedScreen[_Example]):
    name = "lesson"

    def __init__(self, host: Host, student: Student, lessons: tuple[Lesson, ...], at: int) -> None:
        super().__init__(host, student)
        self._lessons, self._at = lessons, at

    @property
    def lesson(self) -> Lesson:
        return self._lessons[self._at]

    def load(self) -> _Example:
        topic = self.lesson.example
        return _Example(topic.spot, *self.student.worked_example(topic))

    def draw(self, page: Page) -> None:
        title = _("Lesson {number} of {total}", number=self._at + 1, total=len(self._lessons))
        room = self.frame(page, title).at_most(900, 720)
        drill = self.opens(screens.LessonDrillScreen, self.student, self.lesson, self._go_on)
        if page.is_portrait:
            idea, rule, example, start = room.rows([150, FILL, 150, 64], 8)
        else:
            above, below = room.rows([FILL, 124], 8)
            idea, rule = above.columns([above.width * 0.38, FILL], 8)
            example, start = below.columns([FILL, 150], 8)
        self._draw_idea(page, idea)
        self._draw_rule(page, rule)
        self._draw_example(page, example)
        page.button("start", start, _("Try it"), drill, style="ivory", size=theme.LARGE)

    def _draw_idea(self, page: Page, box: Box) -> None:
        unit = self.lesson.unit
        title, words = box.inset(12, 8).cut_top(30, 2)
        page.add(
            Panel(box),
            Text(title, _(unit.title), theme.BODY, theme.HEADING, bold=True, align="left"),
            Text(words, lesson_idea(self.lesson), theme.BODY, align="left", top=True),
        )

    def _draw_rule(self, page: Page, box: Box) -> None:
        lesson = self.lesson
        title, words = box.inset(12, 8).cut_top(34, 0)
        page.add(Panel(box, theme.SHEET, theme.EDGE))
        if lesson.rows and len(lesson.rows[0].cells) > 1:
            words, strip = words.cut_bottom(92, 4)
            draw_strip(page, strip, lesson.rows[0])
        page.add(
            Text(title, lesson_title(lesson), theme.LARGE, theme.HEADING, bold=True),
            Text(words, lesson_rule(lesson), theme.TITLE, bold=True),
        )

    def _draw_example(self, page: Page, box: Box) -> None:
        spot, hand, advice = self.data
        cards, words = box.inset(10, 8).cut_left(130, 10)
        title, reason = words.cut_top(46 if page.is_portrait else 28, 0)
        page.add(
            Panel(box),
            Text(title, spot_title(spot), theme.BODY, theme.HEADING, bold=True, align="left"),
            Text(reason, advice.why, 18, align="left", top=True),
        )
        draw_fan(page, cards, spot, hand.cards, self.host.preferences.four_colour)

    def _go_on(self) -> None:
        student, lessons, at = self.student, self._lessons, self._at + 1
        self.back()
        if at < len(lessons):
            self.host.go(LessonScreen, student, lessons, at)
