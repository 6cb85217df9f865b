"""Draws a round on the felt: the dealer, the middle of the table, and the players."""

from typing import NamedTuple

from app.games.events import DEALER, Result
from app.games.explain import felt_lines
from app.games.narration import headline, verdict
from app.games.rules import BlackjackRules
from app.games.scene import SeatScene
from app.ui import theme
from app.ui.art.cards import INDEX_WIDTH, CardBack
from app.ui.art.moments import celebrate
from app.ui.drawing.sprite import Pose, Sprite
from app.ui.geometry import Box
from app.ui.page import Page
from app.ui.screens.table import hands, seats, stakes
from app.ui.screens.table.hands import Laid, Style
from app.ui.screens.table.view import RoundView
from app.ui.widgets.basics import Panel, Text

_RIFFLED_CARDS = 10


class Zones(NamedTuple):
    dealer: Box
    middle: Box
    player: Box

    @classmethod
    def of(cls, felt: Box) -> "Zones":
        return cls(
            felt.band(0, hands.CARD.height), felt.band(124, 60), felt.band(190, hands.CARD.height)
        )


def draw_print(page: Page, middle: Box, rules: BlackjackRules) -> None:
    large, small = felt_lines(rules)
    page.add(
        Text(middle.band(6, 26), large, 20, theme.GOLD, bold=True),
        Text(middle.band(32, 22), small, theme.SMALL, theme.MUTED),
    )


def draw_place(page: Page, row: Box, words: str) -> None:
    """Marks where cards are going to lie."""
    place = Box.around(*row.centre, 170, hands.CARD.height - 10)
    page.add(
        Panel(place, theme.faded(theme.BAR, 0.12), theme.EDGE),
        Text(place, words, colour=theme.MUTED),
    )


def draw_banner(page: Page, box: Box, result: Result, title: str, reason: str) -> None:
    won = result == "win"
    colour = theme.INK if won else seats.RESULT_COLOURS[result]
    page.add(
        Panel(box, theme.GOLD if won else theme.SHEET, None if won else theme.EDGE),
        Text(box.band(1, 36), title, 28, colour, bold=True),
        Text(box.band(35, 22), reason, theme.SMALL, theme.INK if won else theme.TEXT),
    )


def draw_shuffle(page: Page, felt: Box, riffle: int) -> None:
    """The deck is cut on odd passes, and falls together on even ones."""
    x, y = Zones.of(felt).dealer.centre
    shoe = Style.of(page).shoe
    for at in range(_RIFFLED_CARDS):
        side = (1 if (at + riffle // 2) % 2 else -1) * (riffle % 2)
        pose = Pose(x + 70 * side + at - 5, y - at / 2 + 2, 0.9, 12 * side)
        home = shoe._replace(face=1)
        page.add(Sprite(("shuffle", at), CardBack(), pose, None, home, home, 0.4 + at / 20))


def draw_round(
    page: Page, felt: Box, view: RoundView, rules: BlackjackRules, four_colours: bool
) -> None:
    zones, style, scene = Zones.of(felt), Style.of(page, four_colours), view.scene
    settled = view.settlements
    laid = [hands.lay((view.serial, at), seat.hands) for at, seat in enumerate(scene.seats)]
    if len(scene.seats) > 1:
        _draw_strip(page, zones.middle, view, laid, style)
    elif settled:
        [only] = settled
        draw_banner(page, zones.middle, only.result, headline(only), verdict(only, scene))
    else:
        draw_print(page, zones.middle, rules)
    if not (rules.has_upcard or scene.dealer.cards):
        draw_place(page, zones.dealer, "The dealer\nplays last")
    _draw_dealer(page, zones.dealer, view, style)
    if len(scene.seats) > 1 and view.hand is None:
        for at, box in enumerate(seats.seat_boxes(zones.player, len(laid))):
            seats.draw_seat_stake(page, box, at, scene.seats[at])
    elif scene.seats:
        _draw_hands(page, zones.player, view, laid[view.seat], style)


def _draw_dealer(page: Page, row: Box, view: RoundView, style: Style) -> None:
    dealer = view.scene.dealer
    shown = [*dealer.cards, None] if view.scene.hole_down else list(dealer.cards)
    # A hole card that comes first still lies second.
    first = int(shown == [None])
    cards = [Laid((view.serial, DEALER, at), card) for at, card in enumerate(shown, first)]
    fan = hands.draw_fan(page, row.inset(hands.TOTAL_WIDTH, 0), cards, style)
    dropped = (DEALER, 0) in view.dropped
    hands.draw_total(
        page, fan, view.counted(DEALER, 0), active=False, above="Dealer", dropped=dropped
    )


def _draw_strip(
    page: Page, row: Box, view: RoundView, laid: list[list[list[Laid]]], style: Style
) -> None:
    boxes = seats.seat_boxes(row, len(view.names))
    for at, (seat, box) in enumerate(zip(view.scene.seats, boxes, strict=False)):
        held = [view.counted(at, position) for position in range(len(seat.hands))]
        if at == view.seat and view.hand is not None:
            seats.draw_seat(page, box, view.names[at], True, seats.totals(held))
        else:
            seats.draw_waiting_seat(page, box, view.names[at], held, laid[at][0], style)


def _draw_hands(
    page: Page, row: Box, view: RoundView, laid: list[list[Laid]], style: Style
) -> None:
    """The hand in play at full size, and the seat's others as large as the room left allows."""
    seat = view.scene.seats[view.seat]
    if view.hand is None and len(seat.hands) > 1:
        for at, box in enumerate(row.columns(len(laid), 2)):
            _draw_small(page, box, view, at, laid[at], style)
        return
    active = view.hand or 0
    needed = hands.TOTAL_WIDTH + hands.fan_width(len(laid[active]), INDEX_WIDTH)
    roomy = needed + hands.SMALL_WIDTH * (len(laid) - 1) <= row.width
    before, after = range(active), range(active + 1, len(laid))
    left, row = row.cut_left(_width_for(len(before), roomy), 0)
    row, right = row.cut_right(_width_for(len(after), roomy), 0)
    for room, others in ((left, before), (right, after)):
        if roomy:
            for at, box in zip(others, room.columns(len(others), 0), strict=True):
                _draw_small(page, box, view, at, laid[at], style)
        else:
            hands.draw_pills(page, room.inset(2, 0), [seat.hands[at] for at in others])
    _draw_active(page, row, view, seat, laid[active], style)


def _draw_small(
    page: Page, box: Box, view: RoundView, at: int, cards: list[Laid], style: Style
) -> None:
    seat = view.scene.seats[view.seat]
    result = seat.settled.hands[at] if seat.settled else None
    fan = hands.draw_small_hand(page, box, seat.hands[at], cards, style, result)
    _draw_chips_on(page, fan, view, at)


def _draw_chips_on(page: Page, fan: Box, view: RoundView, at: int) -> None:
    """With no room beside a hand, its chips lie on the corner of its last card."""
    seat = view.scene.seats[view.seat]
    net = seat.settled.hands[at].net if seat.settled else 0
    place = fan.right - 10, fan.bottom - 14
    stakes.draw_chips(
        page, ("bet", view.seat, at), place, seat.hands[at].bet, net, stakes.SMALL_STACK
    )


def _width_for(others: int, roomy: bool) -> float:
    return hands.SMALL_WIDTH * others if roomy else hands.PILL_WIDTH * bool(others)


def _draw_active(
    page: Page, row: Box, view: RoundView, seat: SeatScene, cards: list[Laid], style: Style
) -> None:
    at = view.hand or 0
    hand, room = seat.hands[at], row.cut_left(hands.TOTAL_WIDTH, 0)[1]
    has_room = room.width - hands.CHIPS_WIDTH >= hands.fan_width(len(cards), INDEX_WIDTH)
    if has_room:
        room = room.cut_right(hands.CHIPS_WIDTH if len(seat.hands) > 1 else hands.TOTAL_WIDTH, 0)[0]
    fan = hands.draw_fan(page, room, cards, style)
    above = f"Hand {at + 1}" if len(seat.hands) > 1 else "Insured" * bool(seat.insurance)
    dropped = (view.seat, at) in view.dropped
    hands.draw_total(
        page,
        fan,
        view.counted(view.seat, at),
        active=view.hand is not None,
        above=above,
        dropped=dropped,
    )
    if not has_room:
        _draw_chips_on(page, fan, view, at)
        return
    net, settled = 0, seat.settled
    if settled:
        net = settled.net if settled.is_even_money else settled.hands[at].net
    column = Box(fan.right + 4, row.y, hands.CHIPS_WIDTH - 4, row.height)
    stakes.draw_bet(page, ("bet", view.seat, at), column, hand.bet, net)


def draw_sparkles(page: Page, felt: Box, view: RoundView) -> None:
    page.add(*celebrate("blackjack", view.serial, felt.centre).in_front)
