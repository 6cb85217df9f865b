"""Draws a table while the bets are placed, with its rack of chips."""

from functools import partial
from typing import NamedTuple

from app.games.money import Cents, dollars, format_money, smallest_bet
from app.games.rules import BlackjackRules, seats_at
from app.games.side_bets import offered
from app.language import _
from app.play.state import SeatState
from app.ui import theme
from app.ui.art.chips import BETTING_CHIPS, Chip
from app.ui.art.lights import Spotlight
from app.ui.drawing.sprite import Pose, Sprite
from app.ui.geometry import FILL, Box
from app.ui.page import Page, Spoken
from app.ui.screens.table import panels, scenery
from app.ui.screens.table.betting import Betting, Stakes
from app.ui.screens.table.frame import NEAR_MISS
from app.ui.screens.table.panels import Nameplate
from app.ui.screens.table.places import SeatPlace, seat_places
from app.ui.screens.table.plan import TablePlan
from app.ui.widgets.basics import Panel, Text
from app.ui.widgets.icons import Glyph

_PAY_LINE = 20


class BettingSeat(NamedTuple):
    seat: SeatState
    stakes: Stakes


def betting_seats(betting: Betting) -> list[BettingSeat]:
    """A seat for each hand. Computer players give way where there are too few."""
    chosen = {slip.seat.player: slip.stakes for slip in betting.slips}
    seats = []
    for seat in betting.state.dealt_in:
        placed = chosen.get(seat.player) or Stakes(seat.next_bet.amount if seat.next_bet else 0)
        seats += [BettingSeat(seat, placed)] * placed.hands
    return seats[: seats_at(betting.rules)]


def draw_betting(
    page: Page, plan: TablePlan, betting: Betting, rules: BlackjackRules
) -> list[SeatPlace]:
    seats = betting_seats(betting)
    places = seat_places(page, plan, [[0]] * len(seats))
    if len(seats) == 1:
        places = [_lone_place(page, plan, places[0])]
    with page.spoken_as():
        for at, (seat, place) in enumerate(zip(seats, places, strict=True)):
            _draw_seat(page, at, seat, place, betting, rules)
    heading = plan.dealer._replace(
        height=min(140, plan.dealer.height + (34 if page.is_portrait else 20))
    )
    heading = heading.inset((heading.width - 224) / 2, 0)
    if betting.slip.circle:
        _draw_pay_table(page, heading, rules, betting.slip.circle, betting.slip.amount)
    else:
        _draw_heading(page, heading.at_most(height=plan.dealer.height), betting, rules)
    if not betting.is_broke:
        draw_rack(page, plan.rack, betting)
        if not betting.slip.circle:
            page.add(Spoken(_("The bet is {amount}.", amount=dollars(betting.slip.amount))))
    return places


def _lone_place(page: Page, plan: TablePlan, place: SeatPlace) -> SeatPlace:
    """With no cards down, a lone player's circles have the middle of the table."""
    x, y = page.box.centre[0], min(plan.rack.bottom + 80, plan.players.bottom - 50)
    stake = Pose(x, y, 1.1)
    spot = place.hands[0]._replace(stake=stake, total=Box(x + 50, y - 30, 170, 48))
    sides = tuple(Pose(x - 86 - 64 * at, y - 2 - 8 * at) for at in range(2))
    chips = Box(x - 50, y - 56, 100, 96)
    return SeatPlace([spot], chips, chips, None, sides)


def _draw_seat(
    page: Page,
    at: int,
    seat: BettingSeat,
    place: SeatPlace,
    betting: Betting,
    rules: BlackjackRules,
) -> None:
    player, placed, [spot] = seat.seat.player, seat.stakes, place.hands
    is_theirs, circle = player == betting.slip.seat.player, betting.slip.circle
    if is_theirs:
        page.add(Sprite(("spotlight", at), Spotlight(), spot.stake._replace(scale=0.7)))
    for name, pose in zip(offered(rules), place.side_bets, strict=False):
        mark, is_lit = offered(rules)[name].mark, is_theirs and circle == name
        scenery.draw_side_bet(page, (at, name), pose, mark, placed.side.get(name, 0), is_lit=is_lit)
        choose = partial(betting.choose_circle, player.id, name) if is_theirs else None
        words = _("Side bet: {title}", title=offered(rules)[name].title)
        page.target(("side bet", at, name), Box.around(pose.x, pose.y, 50, 48), choose, words=words)
    scenery.draw_circle(page, (at, 0), spot.stake, is_lit=is_theirs and not circle)
    scenery.draw_stake(page, ("bet", at, 0), spot.stake, placed.amount)
    edit = None if player.is_bot else partial(betting.choose_circle, player.id)
    page.target(
        ("bet", at), place.chips, edit, by_buttons=bool(is_theirs and circle), words=_("Main bet")
    )
    if place.plate:
        worth = dollars(placed.amount) if placed.amount else _("out")
        plate = Nameplate(player.name, worth, panels.colour_of(betting.state.match, player))
        panels.draw_nameplate(page, place.plate, plate, is_active=is_theirs)
    elif not betting.is_broke:
        page.add(Text(spot.total, dollars(placed.amount), 38, bold=True, align="left"))
        page.target("amount", spot.total, None)


def _draw_heading(page: Page, room: Box, betting: Betting, rules: BlackjackRules) -> None:
    slip = betting.slip
    title = _("Out of money") if betting.is_broke else _("Place your bet")
    low, high = dollars(smallest_bet(rules)), dollars(slip.most)
    limits = (
        _("A fresh bankroll is free")
        if betting.is_broke
        else _("{low} to {high}", low=low, high=high)
    )
    if slip.stakes.total != slip.stakes.amount:
        limits = _("{amount} in all", amount=dollars(slip.stakes.total)) + f"\n{limits}"
    top, below = room.at_most(height=96, anchor="bottom").rows([FILL, 44], 0)
    with page.spoken_as("" if slip.can_undo else title, limits.replace("\n", ". ")):
        page.add(
            Text(top, title, 30, theme.TEXT, bold=True),
            Text(below, limits, 18, theme.HEADING, top=True),
        )


def _draw_pay_table(page: Page, room: Box, rules: BlackjackRules, name: str, stake: Cents) -> None:
    kind = offered(rules)[name]
    lines = kind.pay_table(rules)
    box = room.at_most(height=(len(lines) + 1) * _PAY_LINE + 6)
    title, *rows = box.inset(8, 3).rows(len(lines) + 1, 0)
    page.add(
        Panel(box, panels.GROUND, theme.EDGE),
        Text(
            title,
            f"{kind.title} · {dollars(stake)}",
            theme.SMALL,
            theme.HEADING,
            bold=True,
            elide=True,
        ),
    )
    for row, (label, pays) in zip(rows, lines, strict=True):
        words, odds = row.cut_right(page.lettering.width(f"{pays}:1", theme.SMALL, True) + 1, 4)
        page.add(
            Text(words, label, theme.SMALL, align="left", elide=True),
            Text(odds, f"{pays}:1", theme.SMALL, theme.HEADING, bold=True),
        )
    page.target("pay table", box, None)


def draw_rack(page: Page, rack: Box, betting: Betting) -> None:
    """A chip that is worth more than the circle can take is faded."""
    page.add(Panel(rack, theme.BAR, theme.EDGE, rack.height / 2))
    page.target("rack", rack.inset(-NEAR_MISS), None)
    clear, *boxes = rack.inset(6, 0).columns(len(BETTING_CHIPS) + 1, 0)
    for value, box in zip(BETTING_CHIPS, boxes, strict=True):
        fits = value <= betting.slip.most
        pose = Pose(*box.centre, opacity=1 if fits else 0.25)
        page.add(Sprite(("rack", value), Chip(value), pose))
        add = partial(betting.add_chip, value) if fits else None
        words = _("Add {amount}", amount=format_money(betting.rules, value))
        page.target(("chip", value), box, add, words=words)
    page.add(Glyph(*clear.centre, "cross", 22, theme.MUTED))
    page.target("clear", clear, betting.clear, words=_("Clear the bet"))
