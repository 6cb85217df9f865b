"""Draws the dice table: the dice, the three calls, and the chips on them."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import NamedTuple

from app.games import dice
from app.games.dice import Call, Roll, call_label
from app.games.money import Cents
from app.games.narration import roll_headline, roll_verdict
from app.games.rules import DiceRules
from app.language import _, percent
from app.ui import theme
from app.ui.art.dice import thrown
from app.ui.drawing.sprite import Pose
from app.ui.geometry import Box
from app.ui.page import Page
from app.ui.screens.table import panels, scenery
from app.ui.screens.table.panels import Nameplate
from app.ui.screens.table.places import PLATE_HEIGHT
from app.ui.screens.table.plan import TablePlan
from app.ui.widgets.basics import Panel, Text

_CALL_COLOURS = {
    Call.UNDER: theme.rgb(0x10284A),
    Call.SEVEN: theme.rgb(0x1A1408),
    Call.OVER: theme.rgb(0x4A1014),
}
_CALL_TOTALS = {Call.UNDER: "2 – 6", Call.SEVEN: "7", Call.OVER: "8 – 12"}


class DiceSeat(NamedTuple):
    plate: Nameplate
    call: Call | None
    stake: Cents
    net: Cents = 0
    is_active: bool = False


def draw_dice(page: Page, plan: TablePlan, faces: Sequence[int], throw: Hashable = None) -> None:
    """Each new `throw` sends them tumbling up the felt from the players' side."""
    x, y = plan.dealer.centre
    for at, face in enumerate(faces):
        side = 2 * at - 1
        start = (x - 140 + 90 * side, page.box.bottom + 60) if throw else None
        page.add(*thrown(("die", throw, at), face, Pose(x + 54 * side, y, 1, 7 * side), start))
    page.target("dice", plan.dealer, None)


def draw_calls(
    page: Page,
    plan: TablePlan,
    rules: DiceRules,
    seats: Sequence[DiceSeat],
    lit: Call | None,
    choose: Callable[[Call], object] | None,
) -> None:
    """Each seat's chips have their own place in a call, in the order of the names below."""
    room = plan.players.cut_top(16, 0)[1].at_most(620, 186 if page.is_portrait else 164, "top")
    page.target("calls", room.inset(-10), None)
    room = _draw_names(page, room, seats) if len(seats) > 1 else room.cut_bottom(26, 0)[0]
    for call, box in zip(Call, room.columns(3, 8), strict=True):
        with page.spoken_on_request():
            _draw_call(page, box, rules, call, call == lit)
        page.target(call, box, partial(choose, call) if choose else None, by_buttons=False)
        places = box.inset(8, 0).cut_bottom(50)[1].columns(len(seats), 0)
        for at, (seat, place) in enumerate(zip(seats, places, strict=True)):
            pose = Pose(place.centre[0], place.centre[1] - 2, 0.75 if len(seats) < 3 else 0.5)
            if len(seats) == 1:
                scenery.draw_circle(page, call, pose, is_lit=call == lit)
            if seat.call == call:
                # Among several seats there is no room beside a stake, so winnings go behind it.
                beside = Pose(pose.x + 48, pose.y, pose.scale)
                if len(seats) > 1:
                    beside = pose._replace(x=pose.x + 5, y=pose.y - 14 * pose.scale)
                scenery.draw_stake(page, ("bet", at), pose, seat.stake, seat.net, beside)


def draw_throw_result(page: Page, plan: TablePlan, rolls: Sequence[Roll]) -> None:
    roll, total = rolls[0], sum(rolls[0].dice)
    if len(rolls) == 1:
        panels.draw_result(
            page, plan.message, roll.result, roll_headline(roll), roll_verdict(roll), plan.headline
        )
    else:
        winner = _("{call} wins.", call=call_label(dice.winning_call(total)))
        panels.draw_result(page, plan.message, "tie", str(total), winner, plan.headline)


def _draw_names(page: Page, room: Box, seats: Sequence[DiceSeat]) -> Box:
    columns = 3 if page.is_portrait and len(seats) > 3 else len(seats)
    rows = -(-len(seats) // columns)
    rest, strip = room.cut_bottom(rows * (PLATE_HEIGHT + 4) - 4, 6)
    for seat, box in zip(seats, strip.grid(columns, rows, 4), strict=False):
        panels.draw_nameplate(page, box.at_most(width=220), seat.plate, is_active=seat.is_active)
    return rest


def _draw_call(page: Page, box: Box, rules: DiceRules, call: Call, is_lit: bool) -> None:
    edge = theme.GOLD if is_lit else theme.faded(theme.HEADING, 0.6)
    page.add(Panel(box, theme.faded(_CALL_COLOURS[call], 0.85 if is_lit else 0.5), edge))
    if is_lit:
        page.add(Panel(box.inset(3), theme.faded(theme.BAR, 0), edge, theme.RADIUS - 3))
    chance = percent(float(dice.chance_of(call)), 1)
    odds = _("{pays} to 1 · {chance}", pays=dice.pays(rules, call), chance=chance)
    words = box.inset(5, 4)
    page.add(
        Text(words.band(0, 34), call_label(call), 28, theme.HEADING, bold=True),
        Text(words.band(33, 20), _CALL_TOTALS[call], theme.SMALL, theme.HEADING, bold=True),
        Text(words.band(53, 20), odds, theme.SMALL),
    )
