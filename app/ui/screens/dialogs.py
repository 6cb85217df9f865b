"""Words and buttons, arranged to suit the room and the length of the labels."""

from collections.abc import Hashable, Sequence
from math import ceil
from typing import NamedTuple

from app.controls.presses import Guard
from app.language import _
from app.ui import theme
from app.ui.geometry import Box
from app.ui.host import Host
from app.ui.page import Action, Page
from app.ui.screens.base import Screen
from app.ui.widgets.basics import Panel, Text
from app.ui.widgets.buttons import Style
from app.ui.widgets.controls import Mark, Status

BUTTON_HEIGHT = 60

_PADDING = 14
_MARK = 64


class Answer(NamedTuple):
    """One that clears, deletes, restores or powers off has the style "danger", and must be held."""

    key: Hashable
    label: str
    action: Action | None
    style: Style = "plain"
    note: str = ""


def with_way_back(question: str) -> str:
    """A question about clearing or removing, and then where that can be undone."""
    return "\n\n".join((question, _("Bring back, in the owner’s menu, can undo this.")))


def draw_answers(
    page: Page, room: Box, answers: Sequence[Answer], height: float = BUTTON_HEIGHT
) -> Box:
    """Draw buttons along the bottom, on more rows if they need them. Returns the room above."""
    rows = _in_rows(page, room.width, answers)
    rest = above_answers(page, room, answers, height)
    _draw_rows(page, room.cut_top(rest.height)[1].rows(len(rows)), rows, theme.BODY)
    return rest


def above_answers(
    page: Page, room: Box, answers: Sequence[Answer], height: float = BUTTON_HEIGHT
) -> Box:
    """The room that `draw_answers` will leave."""
    rows = len(_in_rows(page, room.width, answers))
    return room.cut_bottom(rows * (height + theme.GAP) - theme.GAP)[0]


def draw_buttons(page: Page, room: Box, answers: Sequence[Answer], height: float = 72) -> None:
    """Draw a menu in the middle of the room, in as few columns as it can have."""
    fitting = max(1, int((room.height + theme.GAP) // (BUTTON_HEIGHT + theme.GAP)))
    columns = max(ceil(len(answers) / fitting), 1 if page.is_portrait or len(answers) < 4 else 2)
    rows = [answers[at : at + columns] for at in range(0, len(answers), columns)]
    block = room.at_most(columns * 340 + 120, len(rows) * (height + theme.GAP) - theme.GAP)
    _draw_rows(page, block.rows(len(rows)), rows, theme.TITLE)


def draw_question(
    page: Page, room: Box, words: str, answers: Sequence[Answer], mark: Status | None = None
) -> None:
    """Draw a sheet that is as large as its words, perhaps under a mark, and then the answers."""
    column = room.at_most(660)
    size = theme.TITLE * page.lettering.enlargement
    needed = page.text_height(words, column.width - 48, size) + 48 + (_MARK if mark else 0)
    buttons = len(_in_rows(page, column.width, answers)) * (BUTTON_HEIGHT + theme.GAP)
    sheet = draw_answers(page, column.at_most(height=max(needed, 180) + buttons), answers)
    inside = sheet.inset(24, 12)
    page.add(Panel(sheet, edge=theme.EDGE))
    if mark:
        top, inside = inside.cut_top(_MARK, 0)
        page.add(Mark(top.centre[0], top.y + 34, mark, 26))
    page.add(Text(inside, words, theme.TITLE, elide=True))


def _in_rows(page: Page, width: float, answers: Sequence[Answer]) -> list[Sequence[Answer]]:
    """The fewest rows on which every label fits its button, in two lines at most."""

    def fits(answer: Answer, room: float) -> bool:
        note = _("Press and hold") if answer.style == "danger" else answer.note
        if answer.style == "danger" and page.lettering.width(note, theme.SMALL) > room:
            return False
        lines = page.lettering.wrap(answer.label, theme.BODY, room, bold=True)
        return len(lines) <= (1 if note else 2) and " ".join(lines) == answer.label

    across = len(answers)
    while across > 1 and not all(fits(each, width / across - 2 * _PADDING) for each in answers):
        across -= 1
    across = ceil(len(answers) / ceil(len(answers) / across))
    return [answers[at : at + across] for at in range(0, len(answers), across)]


def _draw_rows(page: Page, boxes: list[Box], rows: list[Sequence[Answer]], size: float) -> None:
    for row, answers in zip(boxes, rows, strict=True):
        for box, each in zip(row.columns(len(answers)), answers, strict=True):
            key, label, action, style, note = each
            if style == "danger" and action:
                page.hold_button(key, box, label, action)
            else:
                page.button(key, box, label, action, note=note, style=style, size=size)


class QuestionScreen(Screen):
    """Put the harmless answer first: it is the one that STAY chooses."""

    name = "question"
    arrival_guard = Guard.PROMPT

    def __init__(self, host: Host, title: str, words: str, answers: Sequence[Answer]) -> None:
        super().__init__(host)
        self._title, self._words, self._answers = title, words, answers

    def draw(self, page: Page) -> None:
        draw_question(page, self.frame(page, self._title), self._words, self._answers)
