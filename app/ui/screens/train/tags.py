"""Draws what each rank adds to the count."""

from app.coach.counting import tag
from app.language import number
from app.ui import theme
from app.ui.art.cards import MiniCard
from app.ui.drawing.sprite import Pose, Sprite
from app.ui.geometry import Box
from app.ui.page import Page
from app.ui.widgets.basics import Panel, Text

_ONE_OF_EACH_RANK = ("2S", "3H", "4C", "5D", "6S", "7H", "8C", "9D", "TS", "JH", "QC", "KD", "AS")


def draw_tags(page: Page, row: Box, four_colours: bool) -> None:
    """What each rank adds to the count."""
    scale = min(1.4, row.height / 60)
    step, x = 24 * scale, row.x
    spare = (row.width - step * len(_ONE_OF_EACH_RANK) - 2 * theme.GAP) / 3
    for value in (1, 0, -1):
        cards = [card for card in _ONE_OF_EACH_RANK if tag(card) == value]
        box = row._replace(x=x, width=step * len(cards) + spare)
        above, below = box.inset(0, 2).cut_bottom(20 * scale, 0)
        page.add(Panel(box), Text(below, signed(value), 16 * scale, theme.GOLD, bold=True))
        for at, card in enumerate(cards):
            pose = Pose(x + spare / 2 + step * (at + 0.5), above.centre[1] + 1, scale)
            page.add(Sprite(("tag", card, scale), MiniCard(card, four_colours), pose))
        x = box.right + theme.GAP


def signed(count: int) -> str:
    return number(count, signed=True)


def short_number(value: float) -> str:
    return number(value, 0 if value == int(value) else 1)
