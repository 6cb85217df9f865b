"""Line graphs of an amount over the games played."""

from collections.abc import Callable, Iterator, Sequence
from itertools import count, pairwise
from math import ceil, dist, floor
from typing import Literal, NamedTuple

from msgspec import Struct

from app.language import _, number, pgettext
from app.ui import theme
from app.ui.drawing.brush import Brush
from app.ui.geometry import Box, Point
from app.ui.theme import Colour

Dashing = Literal["solid", "dashed", "dotted"]

_MOST_GAPS = 5
_LABEL_HEIGHT = 20
_WIDTH = 2.5
_DASH, _DASH_GAP, _DOT_GAP = 10, 6, 7


class LineStyle(Struct, frozen=True):
    colour: Colour
    dashing: Dashing = "solid"

    def draw(self, brush: Brush, path: Sequence[Point]) -> None:
        if self.dashing == "solid":
            # One stroke through them all would thin out at sharp peaks.
            for segment in pairwise(path):
                brush.stroke(segment, self.colour, _WIDTH)
        elif self.dashing == "dotted":
            for x, y in _along(path, _DOT_GAP):
                brush.disc(x, y, 2, self.colour)
        else:
            points = list(_along(path, 2))
            for start in range(0, len(points) - 1, (_DASH + _DASH_GAP) // 2):
                brush.stroke(points[start : start + _DASH // 2 + 1], self.colour, _WIDTH)


class Series(NamedTuple):
    pen: LineStyle
    points: tuple[Point, ...]
    """Games played and the amount by then, from game 0 to at least game 1."""


class Graph(Struct, frozen=True):
    box: Box
    series: tuple[Series, ...]
    """The last lies on top."""
    levels: tuple[tuple[int, str], ...]
    """The amount and label of each grid line, lowest first."""
    end_label: str = ""
    """Under the right end, in place of the number of the last game."""

    @classmethod
    def fitted(
        cls,
        box: Box,
        series: Sequence[Series],
        unit: int,
        label: Callable[[int], str],
        end_label: str = "",
    ) -> "Graph":
        """A graph whose grid lines are round numbers of `unit`."""
        amounts = [amount / unit for each in series for games, amount in each.points]
        levels = [level * unit for level in round_levels(min(amounts), max(amounts))]
        return cls(box, tuple(series), tuple((level, label(level)) for level in levels), end_label)

    def paint(self, brush: Brush) -> None:
        margin = max(brush.lettering.width(label, theme.SMALL) for level, label in self.levels) + 2
        above, foot = self.box.cut_bottom(_LABEL_HEIGHT, 0)
        labels, plot = above.inset(0, _LABEL_HEIGHT / 2).cut_left(margin, 8)
        low, high = self.levels[0][0], self.levels[-1][0]
        games = max(each.points[-1][0] for each in self.series)

        def height_of(amount: float) -> float:
            return plot.bottom - plot.height * (amount - low) / (high - low)

        for level, label in self.levels:
            y = height_of(level)
            colour = theme.faded(theme.TEXT, 0.12 if level else 0.4)
            brush.stroke([(plot.x, y), (plot.right, y)], colour)
            place = Box.around(labels.centre[0], y, labels.width, _LABEL_HEIGHT)
            brush.text(place, label, theme.SMALL, theme.MUTED, align="right")
        for pen, points in self.series:
            path = [(plot.x + plot.width * at / games, height_of(amount)) for at, amount in points]
            pen.draw(brush, path)
            if pen.dashing == "solid":
                brush.disc(*path[-1], 4.5, pen.colour)
        foot = foot._replace(x=plot.x, width=plot.width)
        brush.text(foot, pgettext("of a graph", "Start"), theme.SMALL, theme.MUTED, align="left")
        last = self.end_label or _("Game {number}", number=number(games))
        brush.text(foot, last, theme.SMALL, theme.MUTED, align="right")


class Swatch(Struct, frozen=True):
    """A short piece of a line, for a legend."""

    box: Box
    pen: LineStyle

    def paint(self, brush: Brush) -> None:
        y = self.box.centre[1]
        self.pen.draw(brush, [(self.box.x, y), (self.box.right, y)])


def round_levels(low: float, high: float) -> range:
    """Two or more whole numbers that span these, evenly spaced by 1, 2, 5, 10, 20 and so on."""
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if ceil(high / step) - floor(low / step) <= _MOST_GAPS)
    first = floor(low / step)
    return range(first * step, max(ceil(high / step), first + 1) * step + 1, step)


def _along(path: Sequence[Point], spacing: float) -> Iterator[Point]:
    """Evenly spaced points on a path."""
    ahead = 0.0
    for (x, y), (next_x, next_y) in pairwise(path):
        length = dist((x, y), (next_x, next_y))
        while ahead < length:
            yield x + (next_x - x) * ahead / length, y + (next_y - y) * ahead / length
            ahead += spacing
        ahead -= length
