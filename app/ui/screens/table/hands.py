"""Draws hands: their cards and totals."""

from collections import Counter
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from app.games.cards import Card
from app.games.events import HandResult
from app.games.hand import Hand
from app.games.narration import outcome_label
from app.ui import theme
from app.ui.art.cards import INDEX_WIDTH, CardBack, CardFace
from app.ui.drawing.sprite import Pose, Sprite
from app.ui.geometry import Box
from app.ui.page import Page
from app.ui.theme import Colour
from app.ui.widgets.basics import Tag, Text

CARD_SCALE = 0.84
CARD = Box.around(0, 0, 84, 118)
TOTAL_WIDTH = 80
CHIPS_WIDTH = 72
SMALL_SCALE = 0.68
SMALL_WIDTH = 86
PILL_WIDTH = 44

_LOOSE_STEP = 44
_TILTS = (-2, 1.5, -1, 2, 0.5)


class Laid(NamedTuple):
    """A card on the felt, or None for one that is face down."""

    key: Hashable
    card: Card | None


class Style(NamedTuple):
    """How cards look, and where they come from and go to."""

    four_colours: bool
    shoe: Pose
    discards: Pose

    @classmethod
    def of(cls, page: Page, four_colours: bool = False) -> "Style":
        x = page.box.centre[0]
        return cls(four_colours, Pose(x + 150, -30, 0.5, 40, -1), Pose(x - 170, -80, 0.5, -30))


def lay(owner: Hashable, hands: Sequence[Hand]) -> list[list[Laid]]:
    """Give each card a key that lasts through a split, so that it slides to its new hand."""
    seen: Counter[Card] = Counter()

    def laid(card: Card) -> Laid:
        seen[card] += 1
        return Laid((owner, card, seen[card]), card)

    firsts = [[laid(card) for card in hand.cards[:1]] for hand in hands]
    return [
        first + [laid(card) for card in hand.cards[1:]]
        for first, hand in zip(firsts, hands, strict=True)
    ]


def fan_width(cards: int, step: float = _LOOSE_STEP) -> float:
    return CARD.width + step * (max(cards, 2) - 1)


def draw_fan(page: Page, room: Box, cards: Sequence[Laid], style: Style, scale: float = 1) -> Box:
    """Fan cards out in the middle of `room`, as loosely as it allows. Returns what they cover."""
    width = min(room.width, fan_width(len(cards)) * scale)
    step = (width - CARD.width * scale) / (max(len(cards), 2) - 1)
    fan = Box.around(*room.centre, width, CARD.height * scale)
    for at, (key, card) in enumerate(cards):
        tilt = _TILTS[at % len(_TILTS)] if step >= INDEX_WIDTH * scale else 0
        x = fan.x + CARD.width * scale / 2 + at * step
        pose = Pose(x, fan.centre[1], scale * CARD_SCALE, tilt, 1 if card else -1)
        face = CardFace(card, style.four_colours) if card else CardBack()
        page.add(Sprite(key, face, pose, CardBack(), style.shoe, style.discards))
    return fan


def draw_total(
    page: Page, fan: Box, hand: Hand, *, active: bool, above: str, dropped: bool
) -> None:
    """The total, to the left of a full-size fan."""
    if not hand.cards:
        return
    column = Box(fan.x - TOTAL_WIDTH, fan.y, TOTAL_WIDTH - 4, fan.height)
    total = (
        "1/11" if hand.ace_waiting and len(hand.cards) == 1 else str(hand.total - hand.ace_waiting)
    )
    if hand.ace_waiting and len(hand.cards) > 1:
        total += "+A"
    page.add(
        Text(column.band(12, 22), above, theme.SMALL, theme.GOLD, bold=True),
        Tag(Box.around(*column.centre, 64, 44), total, 30, *_total_colours(hand, active)),
        Text(column.band(82, 40), _caption(hand, dropped), theme.SMALL, theme.MUTED, top=True),
    )


def draw_small_hand(
    page: Page,
    room: Box,
    hand: Hand,
    cards: Sequence[Laid],
    style: Style,
    result: HandResult | None,
) -> Box:
    """Returns what its cards cover."""
    above, below = room.cut_bottom(28, 4)
    fan = draw_fan(page, above.inset(3, 0), cards, style, SMALL_SCALE)
    words = f"{hand.total} {outcome_label(result.outcome)}" if result else str(hand.total)
    width = min(below.width, page.lettering.width(words, 18, True) + 24)
    page.add(Tag(Box.around(*below.centre, width, 28), words, 18, *_total_colours(hand, False)))
    return fan


def draw_pills(page: Page, column: Box, hands: Sequence[Hand]) -> None:
    """Hands that have no room for more than their totals, one under the other."""
    stack = Box.around(*column.centre, column.width, 38 * len(hands) - 4)
    for box, hand in zip(stack.rows(len(hands), 4), hands, strict=True):
        page.add(Tag(box, str(hand.total), 20, *_total_colours(hand, False)))


def _total_colours(hand: Hand, active: bool) -> tuple[Colour, Colour]:
    if hand.ending == "bust":
        return theme.TEXT, theme.ALARM
    return (theme.INK, theme.GOLD) if active else (theme.TEXT, theme.BAR)


def _caption(hand: Hand, dropped: bool) -> str:
    if hand.ending in ("bust", "blackjack"):
        return hand.ending.capitalize()
    if dropped:
        return "ace is\nnow 1"
    return "soft" if hand.soft and len(hand.cards) > 1 else ""
