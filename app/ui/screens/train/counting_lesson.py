"""Explains the Hi-Lo count, and sets up its drill."""

from functools import partial

from app.coach.counting import SPEEDS
from app.language import N_, _
from app.ui import theme
from app.ui.destinations.train import Tempo, ToCounting, ToCountingLesson
from app.ui.geometry import Box
from app.ui.host import Host
from app.ui.page import Page
from app.ui.screens.base import Screen
from app.ui.screens.train.tags import draw_tags, short_number
from app.ui.widgets.basics import Panel, Text

_LENGTHS = (10, 20, 30)
_LESSON = N_(
    "Start at 0 after a shuffle, and add the number for each card that you see.\n"
    "A high count means that the shoe is rich in tens and aces, which favours you.\n"
    "Divide it by the decks that are left to get the true count."
)


class CountingLessonScreen(Screen[ToCountingLesson]):
    name = "counting-lesson"

    def __init__(self, host: Host, request: ToCountingLesson) -> None:
        super().__init__(host, request)
        self._tempo = Tempo(SPEEDS[1], _LENGTHS[0])

    def draw(self, page: Page) -> None:
        sheet, rest = self.frame(page, _("The Hi-Lo count")).cut_top(188)
        tags, words = sheet.inset(14, 12).cut_top(84, 6)
        page.add(Panel(sheet), Text(words, _(_LESSON), 18))
        draw_tags(page, tags, self.host.preferences.four_colour)
        speeds, lengths, start = rest.rows(3)
        page.button("start", start, _("Start"), self._start, style="primary", size=theme.LARGE)
        self._draw_setting(page, speeds, _("Seconds a card"), "seconds", SPEEDS)
        self._draw_setting(page, lengths, _("Cards"), "length", _LENGTHS)

    def _draw_setting(
        self, page: Page, row: Box, label: str, field: str, values: tuple[float, ...]
    ) -> None:
        words, boxes = row.cut_left(150)
        page.add(Text(words, label, align="left"))
        for box, value in zip(boxes.columns(len(values), 8), values, strict=True):
            is_set = value == getattr(self._tempo, field)
            page.button(
                (field, value),
                box,
                short_number(value),
                partial(setattr, self._tempo, field, value),
                style="chosen" if is_set else "plain",
            )

    def _start(self) -> None:
        self.host.go(ToCounting(self._tempo, self.request.chance))
