"""Lists and text that take as many pages as the room calls for."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil, inf
from typing import TypeVar

from app.language import _
from app.ui import theme
from app.ui.drawing.lettering import LINE_HEIGHT
from app.ui.geometry import Box
from app.ui.page import Page
from app.ui.widgets.basics import Panel, Text

Item = TypeVar("Item")

_GAP = 8
# A cell with room to spare grows by this much at most.
_STRETCH = 1.35


class Pager:
    """Which page of several is showing, and the row of buttons that turns them."""

    HEIGHT = theme.SMALLEST_TARGET

    def __init__(self) -> None:
        self.at = 0
        self.pages = 1
        self._sought: int | None = None

    def turn_to(self, index: int) -> None:
        """Show the page that has this item, when it is next drawn."""
        self._sought = index

    def fill(
        self,
        page: Page,
        room: Box,
        items: Sequence[Item],
        draw: Callable[[Page, Box, Item], object],
        *,
        height: float,
        width: float = inf,
    ) -> None:
        """Draw as many items as fit, in cells of at least this size, and then the page buttons."""
        height *= _STRETCH if page.is_large else 1
        columns = max(1, int((room.width + _GAP) // (width + _GAP)))
        rows = ceil(len(items) / columns)
        if rows > _fitting(room, height):
            rows = _fitting(room.cut_bottom(self.HEIGHT, _GAP)[0], height)
        shown = self.showing(items, max(1, rows * columns))
        room, row = self.share(room, _GAP)
        lines = room.stack(rows, height * _STRETCH, _GAP)
        cells = (cell for line in lines for cell in line.columns(columns, _GAP))
        for cell, item in zip(cells, shown, strict=False):
            draw(page, cell, item)
        self.draw(page, row)

    def showing(self, items: Sequence[Item], per_page: int) -> Sequence[Item]:
        """The items of the present page. Call this before `draw`."""
        if self._sought is not None:
            self.at, self._sought = self._sought // per_page, None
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
            page.button("next-page", following, _("Next page"), partial(self._turn, 1))
            page.button("previous-page", previous, _("Previous page"), partial(self._turn, -1))
            words = _("Page {page} of {pages}", page=self.at + 1, pages=self.pages)
            page.add(Text(middle, words, theme.SMALL, theme.MUTED))

    def _turn(self, by: int) -> None:
        self.at += by


def _fitting(room: Box, height: float) -> int:
    return max(1, int((room.height + _GAP) // (height + _GAP)))


class Reading:
    """Headed paragraphs, flowed over as many pages as they need."""

    def __init__(self) -> None:
        self._pager = Pager()

    def draw(self, page: Page, room: Box, sections: Sequence[tuple[str, Sequence[str]]]) -> None:
        """A section stays on one page unless it is longer than a page."""
        sheet, row = room.cut_bottom(Pager.HEIGHT)
        column = sheet.inset(20, 12)
        size = int(theme.BODY * page.lettering.enlargement)
        step = size * LINE_HEIGHT
        pages: list[list[Text]] = [[]]
        y = column.y
        for heading, paragraphs in sections:
            body = [
                line
                for paragraph in paragraphs
                for line in page.lettering.wrap(paragraph, size, column.width)
            ]
            for at, line in enumerate([heading, *body]):
                needed = step if at else step * (len(body) + 1)
                if pages[-1] and y + needed > column.bottom:
                    pages.append([])
                    y = column.y
                box, colour = (
                    Box(column.x, y, column.width, step),
                    theme.TEXT if at else theme.ACCENT,
                )
                pages[-1].append(Text(box, line, colour=colour, bold=not at, align="left"))
                y += step
            y += 10
        [lines] = self._pager.showing(pages, 1)
        flowing = " ".join(f"{line.text}." if line.bold else line.text for line in lines)
        with page.spoken_as(flowing):
            page.add(Panel(sheet if len(pages) > 1 else room, edge=theme.EDGE), *lines)
        self._pager.draw(page, row)
