"""Layout arithmetic. The origin is the top left of the page, and y runs down."""

from collections.abc import Sequence
from math import inf
from typing import Literal, NamedTuple

from app.ui.theme import GAP

Point = tuple[float, float]
Anchor = Literal[
    "top-left", "top", "top-right",
    "left", "centre", "right",
    "bottom-left", "bottom", "bottom-right",
]  # fmt: skip


class Share(NamedTuple):
    """A row or column that takes a part of the room that the fixed ones leave."""

    weight: float


FILL = Share(1)
Sizes = int | Sequence[float | Share]
"""So many equal parts, or the size of each."""


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float) -> "Box":
        return cls(x - width / 2, y - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def contains(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def band(self, offset: float, height: float) -> "Box":
        """A full-width strip that starts `offset` below the top."""
        return Box(self.x, self.y + offset, self.width, height)

    def cut_top(self, height: float, gap: float = GAP) -> tuple["Box", "Box"]:
        """The top strip, and the rest."""
        return self.band(0, height), self.band(height + gap, self.height - height - gap)

    def cut_bottom(self, height: float, gap: float = GAP) -> tuple["Box", "Box"]:
        """The rest, and the bottom strip."""
        return self.cut_top(self.height - height - gap, gap)

    def cut_left(self, width: float, gap: float = GAP) -> tuple["Box", "Box"]:
        """The left strip, and the rest."""
        rest = Box(self.x + width + gap, self.y, self.width - width - gap, self.height)
        return self._replace(width=width), rest

    def cut_right(self, width: float, gap: float = GAP) -> tuple["Box", "Box"]:
        """The rest, and the right strip."""
        return self.cut_left(self.width - width - gap, gap)

    def at(self, anchor: Anchor, width: float, height: float) -> "Box":
        """A box of this size, against an edge or a corner of this one, or in its centre."""
        across = 0 if "left" in anchor else 1 if "right" in anchor else 0.5
        down = 0 if "top" in anchor else 1 if "bottom" in anchor else 0.5
        x, y = self.x + (self.width - width) * across, self.y + (self.height - height) * down
        return Box(x, y, width, height)

    def at_most(self, width: float = inf, height: float = inf, anchor: Anchor = "centre") -> "Box":
        """This box, made smaller where it is larger than the size given."""
        return self.at(anchor, min(width, self.width), min(height, self.height))

    def columns(self, sizes: Sizes, gap: float = GAP) -> list["Box"]:
        spans = _spans(self.x, self.width, sizes, gap)
        return [Box(x, self.y, width, self.height) for x, width in spans]

    def rows(self, sizes: Sizes, gap: float = GAP) -> list["Box"]:
        spans = _spans(self.y, self.height, sizes, gap)
        return [Box(self.x, y, self.width, height) for y, height in spans]

    def stack(self, count: int, height: float, gap: float = GAP) -> list["Box"]:
        """Equal rows from the top down, each at most `height` high."""
        return self.at_most(height=count * (height + gap) - gap, anchor="top").rows(count, gap)

    def grid(self, columns: int, rows: int, gap: float = GAP) -> list["Box"]:
        return [cell for row in self.rows(rows, gap) for cell in row.columns(columns, gap)]


def _spans(start: float, length: float, sizes: Sizes, gap: float) -> list[tuple[float, float]]:
    """Where each part starts, and how long it is."""
    parts = [FILL] * sizes if isinstance(sizes, int) else sizes
    weights = sum(part.weight for part in parts if isinstance(part, Share))
    fixed = sum(part for part in parts if not isinstance(part, Share))
    left_over = max(0, length - fixed - gap * (len(parts) - 1))
    spans = []
    for part in parts:
        size = left_over * part.weight / weights if isinstance(part, Share) else part
        spans.append((start, size))
        start += size + gap
    return spans
