"""Chips: the row with which a bet is built, and the stacks on the felt."""

from collections.abc import Callable, Hashable
from functools import partial

from app.games.money import WHOLE, Cents, dollars
from app.ui import theme
from app.ui.art.chips import BETTING_CHIPS, Chip, ChipStack
from app.ui.drawing.sprite import Pose, Sprite
from app.ui.geometry import Box, Point
from app.ui.page import Page
from app.ui.widgets.basics import Text

LARGE_STACK, SMALL_STACK = 0.9, 0.55


def draw_chip_row(
    page: Page, row: Box, bet: Cents, most: Cents, set_bet: Callable[[Cents], object]
) -> None:
    """Each chip adds itself to the bet, up to `most`."""
    clear, rack = row.cut_left(80, 8)
    values = [value for value in BETTING_CHIPS if value <= most]
    for value, box in zip(values, rack.columns(len(BETTING_CHIPS), 2), strict=False):
        page.add(Sprite(("rack", value), Chip(value), Pose(*box.centre)))
        page.target(f"Chip {value // WHOLE}", box, partial(set_bet, min(bet + value, most)))
    page.button("clear", clear, "Clear", partial(set_bet, 0))


def draw_chips(
    page: Page, key: Hashable, place: Point, bet: Cents, net: Cents = 0, scale: float = LARGE_STACK
) -> None:
    """A bet's chips. Once it is settled for `net`, the loser's share slides to the winner."""
    x, y = place
    player, dealer = Pose(x, page.box.bottom + 40), Pose(x, -40)
    if net > 0:
        _draw_stack(page, (key, "won"), Pose(x + 13 * scale, y - 15 * scale, scale), net, dealer)
    if kept := min(bet, bet + net):
        _draw_stack(page, key, Pose(x - 2, y, scale), kept, player)
    else:
        _draw_stack(page, key, dealer, bet, dealer)


def draw_bet(page: Page, key: Hashable, column: Box, bet: Cents, net: Cents = 0) -> None:
    """The chips beside a full-size hand, and what they are worth."""
    draw_chips(page, key, column.centre, bet, net)
    if worth := bet + net:
        fits = page.lettering.width(dollars(worth), theme.SMALL, True) <= column.width
        words = dollars(worth) if fits else _roughly(worth)
        page.add(Text(column.band(88, 22), words, theme.SMALL, bold=True))


def _draw_stack(page: Page, key: Hashable, foot: Pose, amount: Cents, source: Pose) -> None:
    """It slides in from `source`, and back there when it goes."""
    page.add(Sprite(key, ChipStack(amount), foot, None, source, source))


def _roughly(amount: Cents) -> str:
    thousands = amount / WHOLE / 1000
    return f"${thousands:.3g}k" if thousands < 999.5 else f"${thousands / 1000:.3g}M"
