"""The strip of seats, shown when more than one player sits at the table."""

from collections.abc import Sequence

from app.games.events import Result
from app.games.hand import Hand
from app.games.money import dollars
from app.games.narration import result_words
from app.games.scene import SeatScene
from app.ui import theme
from app.ui.art.cards import CARD, MINI_CARD, MiniCard
from app.ui.drawing.sprite import Pose, Sprite
from app.ui.geometry import Box
from app.ui.page import Page
from app.ui.screens.table.hands import Laid, Style
from app.ui.screens.table.stakes import SMALL_STACK, draw_chips
from app.ui.theme import Colour
from app.ui.widgets.basics import Panel, Text

RESULT_COLOURS: dict[Result, Colour] = {"win": theme.GOLD, "loss": theme.BAD, "tie": theme.TEXT}

_TOTAL_WIDTH = 22
_SHORTER = {"Dealer wins": "Loss", "Even money": "Win"}


def seat_boxes(row: Box, seats: int) -> list[Box]:
    return row.columns(seats, 4)


def draw_seat(page: Page, box: Box, name: str, active: bool, words: str = "") -> Box:
    """A seat's tile, filled with gold at its turn. Returns the room under the name."""
    ink = theme.INK if active else theme.TEXT
    label, room = box.inset(2).cut_top(20, 1)
    page.add(
        Panel(box, theme.GOLD if active else theme.PANEL, radius=8),
        Text(label, name, theme.SMALL, ink, bold=active, elide=True),
    )
    if words:
        page.add(Text(room, words, theme.BODY, ink, bold=True))
    return room


def draw_waiting_seat(
    page: Page, box: Box, name: str, hands: Sequence[Hand], cards: Sequence[Laid], style: Style
) -> None:
    """Tiny cards if they fit, and the totals in any case."""
    step, first = MINI_CARD.width + 0.5, hands[0]
    if len(hands) > 1 or first.ending == "bust" or len(cards) * step + _TOTAL_WIDTH > box.width - 4:
        draw_seat(page, box, name, False, totals(hands))
        return
    room = draw_seat(page, box, name, False)
    row = Box.around(*room.centre, max(len(cards), 2) * step + _TOTAL_WIDTH, room.height)
    shoe, size = style.shoe._replace(scale=1, face=1), MINI_CARD.width / CARD.width
    for at, (key, card) in enumerate(cards):
        assert card is not None
        pose, mini = (
            Pose(row.x + (at + 0.5) * step, row.centre[1] - 1),
            MiniCard(card, style.four_colours),
        )
        page.add(Sprite(key, mini, pose, None, shoe, style.discards, size=size))
    words, ink = ("BJ", theme.GOLD) if first.ending == "blackjack" else (totals(hands), theme.TEXT)
    page.add(Text(row.cut_right(_TOTAL_WIDTH)[1], words, 18, ink, bold=True, align="right"))


def totals(hands: Sequence[Hand]) -> str:
    if len(hands) == 1 and hands[0].ending == "bust":
        return f"{hands[0].total} bust"
    # Four totals leave no room for more than a space.
    return (" " if len(hands) > 3 else "/").join(str(hand.total) for hand in hands if hand.cards)


def draw_seat_stake(page: Page, box: Box, at: int, seat: SeatScene) -> None:
    """Under a seat's tile, once the players are done: its chips, and then what became of them."""
    staked, settled = seat.insurance + sum(hand.bet for hand in seat.hands), seat.settled
    won = settled and settled.result == "win"
    page.add(Panel(box, edge=theme.GOLD if won else None, radius=8))
    if settled:
        colour, room = RESULT_COLOURS[settled.result], box.inset(2, 3)
        words = _SHORTER.get(said := result_words(settled), said)
        page.add(Text(room.band(0, 26) if staked else room, words, 20, colour, bold=True))
        if staked:
            page.add(
                Text(room.band(86, 26), dollars(settled.net, signed=True), 20, colour, bold=True)
            )
    if staked:
        place, net = (box.centre[0], box.y + 70), settled.net if settled else 0
        draw_chips(page, ("bet", at, 0), place, staked, net, SMALL_STACK)
