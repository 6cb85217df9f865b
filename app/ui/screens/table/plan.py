"""Where everything but the players' hands lies at a table, in landscape and in portrait."""

from functools import lru_cache
from typing import NamedTuple

from app.ui.art.cards import CARD
from app.ui.art.table import Rail
from app.ui.drawing.sprite import Pose
from app.ui.geometry import Box
from app.ui.page import Page

MARGIN = 8
CORNER_HEIGHT = 48
_SHARED_DEALER_SCALE = 0.72
_COACH_HEIGHT = 96
"""In portrait: a heading and three lines."""


class TableShape(NamedTuple):
    """What decides how the felt is divided."""

    seats: int = 1
    is_wide: bool = False
    """A lone player needs the whole width, as after a split."""
    has_standings: bool = False
    is_betting: bool = False


class TablePlan(NamedTuple):
    shape: TableShape
    title: Box
    """The top left corner; `purse` is the top right one."""
    purse: Box
    standings: Box
    tray: Pose
    shoe: Pose
    dealer: Box
    dealer_scale: float
    middle: Box
    """Where the rules are printed."""
    print_width: float
    """How much of that they may take, so that the coach's column covers none of them."""
    print_bottom: float
    """Lines below this are left off the felt, because the coach would cover them."""
    logo: Box | None
    """For the owner's logo, where nothing will cover it. In portrait it replaces the print."""
    coach: Box
    rack: Box
    players: Box
    rail: Rail
    row: Box
    """The moves other than the two sides."""
    left: Box
    right: Box

    @property
    def message(self) -> Box:
        """A result or a question takes the place of the row."""
        return self.row.at("bottom", self.row.width, 62)

    @property
    def headline(self) -> Box | None:
        """For large text a result's title takes the place of the print, if there is room."""
        top = self.dealer.bottom + 8
        height = min(60, self.print_bottom - 4 - top)
        width = self.print_width
        return Box(self.middle.centre[0] - width / 2, top, width, height) if height >= 40 else None


def plan_table(page: Page, shape: TableShape) -> TablePlan:
    return (_portrait if page.is_portrait else _landscape)(page.box, shape)


@lru_cache(8)
def _landscape(page: Box, shape: TableShape) -> TablePlan:
    """The coach has the column left of the dealer, and the standings the one to the right."""
    room, middle, is_shared = page.inset(MARGIN), page.centre[0], shape.seats > 1
    spare = page.height - 480
    side = min(152 + (page.width - 720) * 0.3, 196)
    left, right = room.at("bottom-left", side, 82), room.at("bottom-right", side, 82)
    scale = _SHARED_DEALER_SCALE if is_shared else 1
    dealer = _dealer(middle, MARGIN + spare * 0.25, scale, 224)
    printed = Box(middle - 200, dealer.bottom + 8, 400, 84)
    coach = middle - 148 if is_shared else max(176, printed.x - 4 - MARGIN)
    floor = page.bottom - (304 if is_shared else 278 if shape.is_wide else 192)
    corner = middle - 118 - MARGIN
    shoe = Pose(page.right - 66, 116, 0.9, 24)
    if shape.has_standings:
        shoe = Pose(room.right - 168 - 32, 84, 0.48, 12)
    logo = Box(middle + 124, 58, shoe.x - middle - 184, printed.y - 66).at_most(150, 64, "top")
    return TablePlan(
        shape,
        title=Box(MARGIN, 4, corner, CORNER_HEIGHT),
        purse=Box(room.right - corner, 4, corner, CORNER_HEIGHT),
        standings=Box(room.right - 168, 58, 168, 110),
        tray=Pose(44, 91, 0.6) if is_shared else Pose(48, 102, 0.76),
        shoe=shoe,
        dealer=dealer,
        dealer_scale=scale,
        middle=printed,
        print_width=min(printed.width, 2 * (middle - MARGIN - coach - 4)),
        print_bottom=page.bottom,
        logo=None if shape.has_standings else logo,
        coach=Box(MARGIN, 56, coach, floor - 56),
        rack=Box(middle - 226, page.bottom - (300 if is_shared else 268), 452, 62),
        players=Box(MARGIN, floor + 4, room.width, page.bottom - 74 - floor - 4),
        rail=Rail(page.bottom - 72, page.bottom - 165),
        row=room.at("bottom", min(room.width - 2 * (side + MARGIN), 480), 58),
        left=left,
        right=right,
    )


@lru_cache(8)
def _portrait(page: Box, shape: TableShape) -> TablePlan:
    """The coach has a band across the middle, and the standings one along the top."""
    room, middle, is_shared = page.inset(MARGIN), page.centre[0], shape.seats > 1
    spare = page.height - 800
    rest, sides = room.cut_bottom(92, MARGIN)
    left, right = sides.columns(2, MARGIN)
    row = rest.cut_bottom(56)[1]
    title, purse = room._replace(y=4, height=CORNER_HEIGHT).columns(2, 4)
    standings = Box(MARGIN, 56, room.width, 44)
    scale = _SHARED_DEALER_SCALE if is_shared else 1
    top = (standings.bottom + 4 if shape.has_standings else 56) + spare * 0.2
    dealer = _dealer(middle, top, scale, 216)
    printed = Box(middle - 200, dealer.bottom + (22 if is_shared else 12), 400, 84)
    floor = row.y - 6 - (320 if shape.seats > 3 else 250) - spare * 0.3
    rack = Box(middle - 226, floor + (4 if shape.seats < 4 else -26), 452, 62)
    height = min(_COACH_HEIGHT + spare * 0.3, floor - dealer.bottom - 6)
    coach = Box(MARGIN, floor - 2 - height, room.width, height)
    if not is_shared:  # One short hand leaves the top of the players' room free.
        coach = coach.band(8, height - 8 * shape.is_wide)
    logo = room.band(dealer.bottom, coach.y - dealer.bottom - 12).at_most(200, 72)
    return TablePlan(
        shape,
        title=title,
        purse=purse,
        standings=standings,
        tray=Pose(38, top + 54, 0.76),
        shoe=Pose(page.right - 54, top + 60, 0.8, 18),
        dealer=dealer,
        dealer_scale=scale,
        middle=printed,
        print_width=printed.width,
        print_bottom=coach.y,
        logo=logo if logo.height >= 32 else None,
        coach=coach.band(0, rack.y - 6 - coach.y) if shape.is_betting else coach,
        rack=rack,
        players=Box(MARGIN, floor, room.width, row.y - 6 - floor),
        rail=Rail(row.y - 14, row.y - 84),
        row=row,
        left=left,
        right=right,
    )


def _dealer(middle: float, top: float, scale: float, width: float) -> Box:
    return Box(middle - width * scale / 2, top, width * scale, CARD.height * scale)
