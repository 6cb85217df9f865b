"""Spreads a hand's cards so that the index of each one shows."""

from math import ceil
from typing import NamedTuple

from app.ui.art.cards import CARD, INDEX_HEIGHT, INDEX_WIDTH
from app.ui.drawing.sprite import Pose
from app.ui.geometry import Box

LOOSE_STEP = 58
_TILTS = (-1.5, 1, -1, 1.5, -0.5)
_TILTING_STEP = 40


class Fan(NamedTuple):
    box: Box
    """What the cards cover. It has room for two, so the first does not move for the second."""
    scale: float
    step: float
    per_row: int

    @property
    def is_crowded(self) -> bool:
        return self.per_row > 1 and self.step < INDEX_WIDTH * self.scale - 0.01

    def pose(self, at: int) -> Pose:
        row, column = divmod(at, self.per_row)
        x = self.box.x + CARD.width * self.scale / 2 + column * self.step
        y = self.box.y + (CARD.height / 2 + row * INDEX_HEIGHT) * self.scale
        is_loose = self.step >= _TILTING_STEP * self.scale and self.per_row <= len(_TILTS)
        return Pose(x, y, self.scale, _TILTS[column] if is_loose and not row else 0)


def tight_width(cards: int, scale: float) -> float:
    """The least width in which a row of cards shows every index."""
    return (CARD.width + INDEX_WIDTH * (max(cards, 2) - 1)) * scale


def fan_out(room: Box, cards: int, scale: float, rows: int = 1, step: float = LOOSE_STEP) -> Fan:
    """Along the bottom of `room`, as loosely as it allows, and in more rows only if need be."""
    cards, card_width = max(cards, 2), CARD.width * scale
    enough = (n for n in range(1, rows) if tight_width(ceil(cards / n), scale) <= room.width)
    per_row = ceil(cards / next(enough, rows))
    step = max(0, min(step * scale, (room.width - card_width) / max(1, per_row - 1)))
    height = (CARD.height + INDEX_HEIGHT * (ceil(cards / per_row) - 1)) * scale
    return Fan(room.at("bottom", card_width + step * (per_row - 1), height), scale, step, per_row)
