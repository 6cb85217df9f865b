"""Draws one hand: its cards, its total, and a word or two on it."""

from collections import Counter
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from app.games.cards import Card
from app.games.events import Result
from app.games.hand import Hand
from app.language import _, pgettext
from app.ui import theme
from app.ui.art.cards import CARD, CardBack, CardFace
from app.ui.art.shoe import from_shoe, into_tray
from app.ui.drawing.sprite import Pose, Sprite
from app.ui.geometry import Box
from app.ui.page import Page
from app.ui.screens.table.fans import Fan
from app.ui.theme import Colour
from app.ui.widgets.basics import Panel, Tag, Text

RESULT_COLOURS: dict[Result, Colour] = {"win": theme.GOOD, "loss": theme.BAD, "tie": theme.TEXT}

_LARGE_TOTAL = 44
"""A total this high has room for a word beneath it."""


class Laid(NamedTuple):
    """A card on the felt, or None for one that is face down."""

    key: Hashable
    card: Card | None


class Caption(NamedTuple):
    """Something to say on a hand, in ever shorter wordings."""

    wordings: Sequence[str] = ()
    ink: Colour = theme.TEXT


class Deck(NamedTuple):
    """How cards look, and where they come from and go to."""

    four_colours: bool
    back: str
    shoe: Pose
    tray: Pose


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


def draw_cards(page: Page, fan: Fan, cards: Sequence[Laid], deck: Deck, first: int = 0) -> None:
    back, source, end = CardBack(deck.back), from_shoe(deck.shoe), into_tray(deck.tray)
    for at, (key, card) in enumerate(cards, first):
        pose = fan.pose(at) if card else fan.pose(at)._replace(face=-1)
        face = CardFace(card, deck.four_colours) if card else back
        page.add(Sprite(key, face, pose, back, source, end))


def draw_total(page: Page, box: Box, hand: Hand, *, is_active: bool = False) -> None:
    if not hand.cards:
        return
    ink, ground = (theme.INK, theme.GOLD) if is_active else (theme.TEXT, theme.BAR)
    if hand.ending == "bust":
        ink, ground = theme.TEXT, theme.ALARM
    page.add(Tag(box, _total_words(hand), round(box.height * 0.64), ink, ground))
    if box.height >= _LARGE_TOTAL and hand.soft and len(hand.cards) > 1 and not hand.ending:
        below = box.inset(-6, 0).band(box.height + 2, 22)
        page.add(Text(below, pgettext("under a total", "soft"), theme.SMALL))


def draw_badge(page: Page, fan: Fan, width: float, *captions: Caption) -> None:
    """Lay up to two lines across the cards, below their indices."""
    wanted = [caption for caption in captions if any(caption.wordings)]
    lines = [
        (line, caption.ink)
        for caption in wanted
        for line in _first_to_fit(page, caption.wordings, width - 12, 2 // len(wanted))
    ]
    if not lines:
        return
    widest = max(page.lettering.width(line, theme.SMALL, True) for line, _ink in lines)
    y = fan.box.bottom - CARD.height * fan.scale * 0.33
    box = Box.around(fan.box.centre[0], y, widest + 13, 20 * len(lines) + 4)
    page.add(Panel(box, theme.faded(theme.BAR, 0.92), theme.faded(lines[0][1], 0.6), 8))
    for row, (line, ink) in zip(box.inset(0, 2).rows(len(lines), 0), lines, strict=True):
        page.add(Text(row, line, theme.SMALL, ink, bold=True))


def _first_to_fit(page: Page, wordings: Sequence[str], width: float, most: int) -> Sequence[str]:
    for words in filter(None, wordings):
        lines = page.lettering.wrap(words, theme.SMALL, width, True)
        if len(lines) <= most and " ".join(lines) == words:
            return lines
    return ()


def _total_words(hand: Hand) -> str:
    if not hand.ace_waiting:
        return str(hand.total)
    return "1/11" if len(hand.cards) == 1 else _("{total}+A", total=hand.total - 1)
