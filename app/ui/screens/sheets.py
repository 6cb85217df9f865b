"""Draws the sheets of Stats, History and the high scores, and the labelled figures on them."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from app.ui import theme
from app.ui.geometry import Box
from app.ui.page import Page
from app.ui.theme import Colour
from app.ui.widgets.basics import Panel, Text

_LABEL_HEIGHT = 22
_COLUMN_WIDTH = 300
_RULE = theme.faded(theme.TEXT, 0.1)


class Figure(NamedTuple):
    label: str
    value: str
    colour: Colour = theme.TEXT


def draw_sheet(page: Page, box: Box) -> None:
    page.add(Panel(box, edge=theme.EDGE))


def draw_rule(page: Page, row: Box) -> None:
    """A hairline along the top of a row."""
    page.add(Panel(row.band(0, 1), _RULE, radius=0))


def draw_figure(page: Page, box: Box, figure: Figure, size: float = theme.LARGE) -> None:
    """A value over its label, which takes a second line if it needs one."""
    room = box.inset(6, 0)
    needed = max(_LABEL_HEIGHT, page.text_height(figure.label, room.width, theme.SMALL))
    value, label = room.at_most(height=size * 1.25 + needed).cut_bottom(needed, 0)
    page.add(
        Text(label, figure.label, theme.SMALL, theme.MUTED),
        Text(value, figure.value, size, figure.colour, bold=True),
    )


def draw_figure_list(page: Page, room: Box, figures: Sequence[Figure]) -> None:
    """Each label with its value at the right, in as many columns as there is room for."""
    count = min(2, max(1, int(room.width // _COLUMN_WIDTH)))
    rows = ceil(len(figures) / count)
    columns = room.at_most(height=rows * 46).columns(count, 24)
    for at, figure in enumerate(figures):
        row = columns[at // rows].rows(rows, 0)[at % rows]
        if at % rows:
            draw_rule(page, row)
        width = page.lettering.width(figure.value, theme.BODY, bold=True) + 2
        label, value = row.cut_right(min(width, row.width / 2), 6)
        page.add(
            Text(label, figure.label, 17, theme.MUTED, align="left"),
            Text(value, figure.value, theme.BODY, figure.colour, bold=True, align="right"),
        )


def draw_nothing(page: Page, room: Box, heading: str, words: str) -> None:
    """Say why there is nothing to show."""
    width = room.width - 40
    needed = page.text_height(words, width) + 1
    above, below = room.at_most(width, needed + 40).cut_top(36, 4)
    page.add(
        Text(above, heading, theme.LARGE, theme.HEADING, bold=True),
        Text(below, words, colour=theme.MUTED, top=True),
    )


def draw_empty_sheet(page: Page, room: Box, heading: str, words: str) -> None:
    draw_sheet(page, room)
    draw_nothing(page, room, heading, words)
