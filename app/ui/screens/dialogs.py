"""Screens that are only words and a few buttons."""

from collections.abc import Sequence
from math import ceil
from typing import TypeVar

from app.controls.presses import Guard
from app.language import _
from app.ui import theme
from app.ui.destinations.dialogs import Answer, ToQuestion
from app.ui.drawing.lettering import LINE_HEIGHT
from app.ui.geometry import Box
from app.ui.host import Host
from app.ui.page import Page
from app.ui.screens.base import Screen
from app.ui.widgets.basics import Panel, Text

Item = TypeVar("Item")

BUTTON_HEIGHT = 60


def draw_answers(page: Page, row: Box, answers: Sequence[Answer]) -> None:
    for box, (key, label, action, style) in zip(row.columns(len(answers)), answers, strict=True):
        page.button(key, box, label, action, style=style)


def draw_question(page: Page, room: Box, words: str, answers: Sequence[Answer]) -> None:
    sheet, row = room.inset(40, 14).cut_bottom(BUTTON_HEIGHT, 16)
    page.add(Panel(sheet), Text(sheet.inset(28, 12), words, theme.LARGE - 2, elide=True))
    draw_answers(page, row, answers)


class QuestionScreen(Screen[ToQuestion]):
    name = "question"

    def __init__(self, host: Host, request: ToQuestion) -> None:
        super().__init__(host, request)
        is_grave = any(answer.style == "danger" for answer in request.answers)
        self.arrival_guard = Guard.RESULT if is_grave else Guard.PROMPT

    def draw(self, page: Page) -> None:
        asked = self.request
        draw_question(page, self.frame(page, asked.title), asked.words, asked.answers)


class Pager:
    """Which page of several is showing, and the row of buttons that turns them."""

    HEIGHT = theme.SMALLEST_TARGET + 4

    def __init__(self) -> None:
        self.at = 0
        self.pages = 1

    def showing(self, items: Sequence[Item], per_page: int) -> Sequence[Item]:
        """The items of the present page. Call this before `draw`."""
        self.pages = max(1, ceil(len(items) / per_page))
        self.at %= self.pages
        return items[self.at * per_page :][:per_page]

    def share(self, room: Box, gap: float = theme.GAP) -> tuple[Box, Box]:
        """The room for the items, and the row for `draw`. A single page has all the room."""
        rest, row = room.cut_bottom(self.HEIGHT, gap)
        return rest if self.pages > 1 else room, row

    def draw(self, page: Page, row: Box) -> None:
        """Both buttons go round, so the focus never jumps."""
        if self.pages > 1:
            previous, middle, following = row.columns(3)
            page.button("next-page", following, _("Next page"), lambda: self._turn(1))
            page.button("previous-page", previous, _("Previous page"), lambda: self._turn(-1))
            words = _("Page {page} of {pages}", page=self.at + 1, pages=self.pages)
            page.add(Text(middle, words, theme.SMALL, theme.MUTED))

    def _turn(self, by: int) -> None:
        self.at += by


class Reading:
    """Headed paragraphs, flowed over as many pages as they need."""

    def __init__(self) -> None:
        self._pager = Pager()

    def draw(self, page: Page, room: Box, sections: Sequence[tuple[str, Sequence[str]]]) -> None:
        """A section stays on one page unless it is longer than a page."""
        sheet, row = room.cut_bottom(Pager.HEIGHT)
        column = sheet.inset(24, 10)
        step = theme.BODY * LINE_HEIGHT
        pages: list[list[Text]] = [[]]
        y = column.y
        for heading, paragraphs in sections:
            body = [
                line
                for paragraph in paragraphs
                for line in page.lettering.wrap(paragraph, theme.BODY, column.width)
            ]
            for at, line in enumerate([heading, *body]):
                needed = step if at else step * (len(body) + 1)
                if pages[-1] and y + needed > column.bottom:
                    pages.append([])
                    y = column.y
                box, colour = Box(column.x, y, column.width, step), theme.TEXT if at else theme.GOLD
                pages[-1].append(Text(box, line, colour=colour, bold=not at, align="left"))
                y += step
            y += 10
        [lines] = self._pager.showing(pages, 1)
        self._pager.draw(page, row)
        page.add(Panel(sheet if len(pages) > 1 else room), *lines)
