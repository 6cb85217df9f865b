"""Chips on the felt: a bet in its circle, and what the dealer pays or sweeps away."""

from collections.abc import Hashable

from app.games.money import Cents
from app.ui.art.chips import BetCircle, ChipStack, SideBetCircle
from app.ui.drawing.sprite import Pose, Sprite
from app.ui.page import Page

_PAYING_BEATS = 1.6


def draw_circle(page: Page, key: Hashable, pose: Pose, *, is_lit: bool, label: str = "") -> None:
    page.add(Sprite(("circle", key), BetCircle(is_lit, label), pose))


def draw_side_bet(
    page: Page,
    key: Hashable,
    pose: Pose,
    mark: str,
    bet: Cents,
    net: Cents = 0,
    is_lit: bool = False,
) -> None:
    """Its circle shows its mark for as long as no chips lie there."""
    page.add(Sprite(("circle", key), SideBetCircle("" if bet + net else mark, is_lit), pose))
    draw_stake(page, ("bet", key), pose._replace(scale=0.62), bet, net)


def draw_stake(
    page: Page, key: Hashable, pose: Pose, bet: Cents, net: Cents = 0, beside: Pose | None = None
) -> None:
    """Once a bet is settled for `net`, the winnings slide in `beside` it, or the loss away."""
    player = pose._replace(y=page.box.bottom + 60)
    dealer = Pose(page.box.centre[0], -40, pose.scale, opacity=0)
    if net > 0:
        place = beside or pose._replace(x=pose.x + 26 * pose.scale, y=pose.y - 12 * pose.scale)
        page.add(Sprite((key, "won"), ChipStack(net), place, None, dealer, player, _PAYING_BEATS))
    if net < 0:
        page.add(
            Sprite((key, "lost"), ChipStack(-net), dealer, None, pose, None, 2 * _PAYING_BEATS)
        )
    if kept := min(bet, bet + net):
        # Chips that were swept away must not also be seen to go home.
        page.add(Sprite(key, ChipStack(kept), pose, None, player, player if net > 0 else None))
