"""Where each seat's cards, totals, chips and name lie on the arc."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from app.ui.art.cards import CARD
from app.ui.drawing.sprite import Pose
from app.ui.geometry import Box
from app.ui.page import Page
from app.ui.screens.table.hands import JUMBO_STEP, Fan, fan_out, tight_width
from app.ui.screens.table.plan import TablePlan

PLATE_HEIGHT = 24
_FOOT_HEIGHT = 42
_WIDEST_PLACE = 250
_SCALES = {2: 0.86, 3: 0.8, 4: 0.7, 5: 0.64}
_ROOMY_SCALE = 0.74
_ACTIVE_SCALE = 0.8
_GAP = 6

Counts = Sequence[int]
"""How many cards each of a seat's hands has."""


class HandSpot(NamedTuple):
    fan: Fan
    total: Box
    stake: Pose
    winnings: Pose


class SeatPlace(NamedTuple):
    hands: list[HandSpot]
    cards: Box
    """Around all its cards."""
    chips: Box
    """Around its chips and its name."""
    plate: Box | None = None
    """For its name. A lone player's is in the corner instead."""
    side_bets: tuple[Pose, ...] = ()


def seat_places(
    page: Page, plan: TablePlan, seats: Sequence[Counts], active: int | None = None
) -> list[SeatPlace]:
    """The first seat is on the right, as at a real table."""
    if len(seats) == 1:
        [hands] = seats
        return [_lone_hand(page, plan, hands[0]) if len(hands) == 1 else _split(page, plan, hands)]
    upper = len(seats) // 2 if page.is_portrait and len(seats) > 3 else 0
    rows = [(range(upper), plan.players.height / 2), (range(upper, len(seats)), 0)]
    scale = _SCALES[min(5, 2 * len(seats) - 2) if page.is_portrait else len(seats)]
    if not page.is_portrait and _are_short(seats):
        scale = max(scale, _ROOMY_SCALE)
    places = []
    for members, lift in rows:
        columns = _share_out(plan.players, tuple(_width_wanted(seats[at], scale) for at in members))
        for at, column in zip(members, columns, strict=True):
            bottom = plan.players.bottom - lift if upper else _edge(page, plan, column)
            room = column._replace(height=bottom - column.y)
            places.append(_shared(room, tuple(seats[at]), scale, at == active, roomy=not upper))
    return places


def empty_place(page: Page, plan: TablePlan, taken: Sequence[SeatPlace]) -> Box | None:
    """Room for a circle and its label at the right end of the arc, unless that is `taken`."""
    x = page.box.right - (54 if page.is_portrait else page.box.width / 10)
    box = Box.around(x, plan.rail.y_at(page.box, x) - 41, 100, 70)
    used = [part for place in taken for part in (place.cards, place.chips)]
    used += [Box.around(side.x, side.y, 52, 48) for place in taken for side in place.side_bets]
    reach = -box.width / 2, -box.height / 2
    return None if any(part.inset(*reach).contains(box.centre) for part in used) else box


def _lone_hand(page: Page, plan: TablePlan, cards: int) -> SeatPlace:
    middle, players = page.box.centre[0], plan.players
    if page.is_portrait:
        room = Box(middle - 140, players.y, 280, players.height - 86 + 24 * (cards > 7))
        if page.is_large:  # The total needs more room, and so do the indexes.
            room = room._replace(x=middle - 124, width=340)
        fan = fan_out(room, cards, 1, rows=2)
        stake = Pose(middle, players.bottom - 50 + 12 * (cards > 7), 0.9)
        chips = Box(middle - 50, fan.box.bottom + 2, 100, players.bottom - fan.box.bottom - 2)
        sides = [Pose(middle - 78 - 56 * at, stake.y - 4 - 9 * at) for at in range(2)]
    else:
        # A long hand grows away from the chips.
        width = min(max(240, tight_width(cards, 1)), middle + 30)
        if page.is_large:
            width = min(max(240, CARD.width + JUMBO_STEP * (cards - 1)), middle)
        fan = fan_out(Box(middle + 120 - width, players.bottom - 24 - 140, width, 140), cards, 1)
        stake = Pose(middle + 166, players.bottom - 74)
        chips = Box(stake.x - 42, stake.y - 50, 84, 108)
        sides = [Pose(middle + 152 + 56 * at, stake.y - 80 + 6 * at) for at in range(2)]
    total = Box.around(fan.box.x - 42, fan.box.centre[1], 68, 48)
    spot = HandSpot(fan, total, stake, stake._replace(x=stake.x + 62, y=stake.y - 6))
    return SeatPlace([spot], fan.box, chips, side_bets=tuple(sides))


def _split(page: Page, plan: TablePlan, hands: Counts) -> SeatPlace:
    """A lone player's hands, side by side."""
    players = plan.players.at_most(width=len(hands) * _WIDEST_PLACE)
    foot = players.cut_bottom(16, 0)[0].at("bottom", players.width, _FOOT_HEIGHT)
    if page.is_portrait:
        foot = foot._replace(y=foot.y - 12)
    room = players._replace(height=foot.y - 2 - players.y)
    scale = _SCALES[4] if page.is_portrait and len(hands) > 2 else 1
    spots = _side_by_side(room, foot, hands, scale, rows=1 + page.is_portrait)
    cards = _around(room, spots)
    chips = Box(foot.x, foot.y - 6, foot.width, _FOOT_HEIGHT + 6)
    return SeatPlace(spots, cards._replace(height=chips.y - cards.y), chips)


@lru_cache(64)
def _shared(
    room: Box, hands: tuple[int, ...], scale: float, is_active: bool, roomy: bool
) -> SeatPlace:
    """Lay out one of several seats. Cached, as a card changes only one of them."""
    above, chips = room.cut_bottom(_FOOT_HEIGHT + PLATE_HEIGHT, 0)
    foot, plate = chips.cut_bottom(PLATE_HEIGHT, 0)
    if is_active and roomy and len(hands) == 1:
        scale = max(scale, _ACTIVE_SCALE * (tight_width(hands[0], _ACTIVE_SCALE) <= room.width))
    spots = _side_by_side(above, foot, hands, scale, rows=2 if roomy and scale < 0.8 else 1)
    x = spots[0].stake.x
    sides = tuple(Pose(min(x, room.right - 54) - 28 + 56 * at, foot.y - 28) for at in range(2))
    return SeatPlace(spots, _around(above, spots), chips, plate.at_most(width=190), sides)


def _side_by_side(room: Box, foot: Box, hands: Counts, scale: float, rows: int) -> list[HandSpot]:
    """Where the room runs out, each hand lies over the one before."""
    least = CARD.width * scale
    wanted = tuple(tight_width(ceil(cards / rows), scale) + _GAP for cards in hands)
    columns = _share_out(room.inset(-_GAP / 2, 0), wanted, from_right=False)
    if any(column.width < least for column in columns):
        columns = room.inset(-_GAP / 2, 0).columns(len(hands), _GAP)
    spots = []
    for at, (cards, column) in enumerate(zip(hands, columns, strict=True)):
        below = Box(column.x, foot.y, column.width, foot.height)
        if column.width < least:
            x = room.x + (room.width - least) * at / max(1, len(hands) - 1)
            column = column._replace(x=x, width=least)
        spots.append(HandSpot(fan_out(column, cards, scale, rows), *_total_and_chips(below)))
    return spots


def _total_and_chips(foot: Box) -> tuple[Box, Pose, Pose]:
    (x, y), width = foot.centre, min(foot.width, 190)
    if width < 76:
        stake = Pose(x, foot.y - 2, 0.5)
        return Box.around(x, y + 4, min(width + 4, 40), 28), stake, stake._replace(y=foot.y - 16)
    scale = 0.7 if width >= 120 else 0.5
    total = Box.around(x - width * 0.3, y, width * 0.34 + 6, 38 if width > 160 else 30)
    stake = Pose(x + width * 0.1, y, scale)
    return total, stake, stake._replace(x=stake.x + min(56 * scale, width * 0.26), y=y - 3)


def _are_short(seats: Sequence[Counts]) -> bool:
    """With no split and no long hand, even five seats have room for larger cards."""
    return all(len(hands) == 1 and hands[0] <= 4 for hands in seats)


def _width_wanted(hands: Counts, scale: float) -> float:
    return sum(tight_width(max(3, ceil(cards / 2)), scale) + _GAP for cards in hands)


@lru_cache(64)
def _share_out(room: Box, wanted: tuple[float, ...], from_right: bool = True) -> list[Box]:
    """Equal columns, but for those that want more. If all want too much, all get less."""
    squeeze = min(1, room.width / max(1, sum(wanted)))
    widths = [width * squeeze for width in wanted]
    level, left, sharing = 0.0, room.width, len(widths)
    for width in sorted(widths, reverse=True):
        if width <= (level := left / sharing):
            break
        left, sharing, level = left - width, sharing - 1, 0
    widths = [max(width, min(level, _WIDEST_PLACE)) for width in widths]
    order = slice(None, None, -1 if from_right else 1)
    columns = room.at_most(width=sum(widths)).columns(widths[order], 0)
    return [column.inset(_GAP / 2, 0) for column in columns[order]]


def _edge(page: Page, plan: TablePlan, column: Box) -> float:
    """How low a seat may reach: on to the rail, but not to the buttons."""
    bottom = min(plan.rail.y_at(page.box, column.centre[0]) + 14, plan.players.bottom)
    meets_a_side = column.x < plan.left.right or column.right > plan.right.x
    return min(bottom, plan.left.y - 6) if meets_a_side else bottom


def _around(room: Box, spots: Sequence[HandSpot]) -> Box:
    top = min(spot.fan.box.y for spot in spots)
    left, right = spots[0].fan.box.x, spots[-1].fan.box.right
    return Box(left, top, right - left, room.bottom - top)
