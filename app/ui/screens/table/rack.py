"""The chips from which a bet is built."""

from functools import partial

from app.ui import theme
from app.ui.art.chips import BETTING_CHIPS, Chip
from app.ui.drawing.sprite import Pose, Sprite
from app.ui.geometry import Box
from app.ui.page import Page
from app.ui.screens.table.betting import Betting
from app.ui.screens.table.frame import NEAR_MISS
from app.ui.widgets.basics import Panel
from app.ui.widgets.icons import Glyph


def draw_rack(page: Page, rack: Box, betting: Betting) -> None:
    """A chip that is worth more than the circle can take is faded."""
    page.add(Panel(rack, theme.BAR, theme.EDGE, rack.height / 2))
    page.target("rack", rack.inset(-NEAR_MISS), None)
    clear, *boxes = rack.inset(6, 0).columns(len(BETTING_CHIPS) + 1, 0)
    for value, box in zip(BETTING_CHIPS, boxes, strict=True):
        fits = value <= betting.slip.most
        pose = Pose(*box.centre, opacity=1 if fits else 0.25)
        page.add(Sprite(("rack", value), Chip(value), pose))
        page.target(("chip", value), box, partial(betting.add_chip, value) if fits else None)
    page.add(Glyph(*clear.centre, "cross", 22, theme.MUTED))
    page.target("clear", clear, betting.clear)
