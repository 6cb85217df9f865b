"""Draws what each rank adds to the count."""

from app.coach.systems import CountingSystem, count_text
from app.ui import theme
from app.ui.art.cards import MiniCard
from app.ui.drawing.sprite import Pose, Sprite
from app.ui.geometry import Box
from app.ui.page import Page
from app.ui.screens.table.spoken import rank_words
from app.ui.widgets.basics import Panel, Text

_ONE_OF_EACH_RANK = ("2S", "3H", "4C", "5D", "6S", "7H", "8C", "9D", "TS", "JH", "QC", "KD", "AS")
_GAP = 6


def draw_tags(page: Page, row: Box, system: CountingSystem, four_colours: bool) -> None:
    tags = sorted(set(system.tags), reverse=True)
    room = row.width - _GAP * (len(tags) - 1)
    step = min(34, row.height * 0.4, (room - 12 * len(tags)) / len(_ONE_OF_EACH_RANK))
    spare, scale, x = (room - step * len(_ONE_OF_EACH_RANK)) / len(tags), step / 24, row.x
    for tag in tags:
        cards = [card for card in _ONE_OF_EACH_RANK if system.tag(card) == tag]
        box = row._replace(x=x, width=step * len(cards) + spare)
        above, below = box.inset(0, 2).cut_bottom(22, 0)
        with page.spoken_as(f"{count_text(tag)}: {', '.join(map(rank_words, cards))}"):
            page.add(Panel(box), Text(below, count_text(tag), 18, theme.HEADING, bold=True))
            for at, card in enumerate(cards):
                pose = Pose(x + spare / 2 + step * (at + 0.5), above.centre[1] + 1, scale)
                page.add(Sprite(("tag", card, row), MiniCard(card, four_colours), pose))
        x = box.right + _GAP
