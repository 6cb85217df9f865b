"""Draws one hand: its cards, fanned so that each index shows, its total, and a word on it."""

from collections import Counter
from collections.abc import Hashable, Sequence
from math import ceil
from typing import NamedTuple

from app.games.cards import Card
from app.games.events import Result
from app.games.hand import Hand
from app.language import _, pgettext
from app.ui import theme
from app.ui.art.cards import CARD, INDEX_HEIGHT, INDEX_WIDTH, JUMBO_INDEX, CardBack, CardFace
from app.ui.art.shoe import from_shoe, into_tray
from app.ui.drawing.lettering import LARGE_TEXT
from app.ui.drawing.sprite import Pose, Sprite
from app.ui.geometry import Anchor, Box
from app.ui.page import Page
from app.ui.theme import Colour
from app.ui.widgets.basics import Panel, Tag, Text

LOOSE_STEP = 58
JUMBO_STEP = JUMBO_INDEX.width + 3
_TILTS = (-1.5, 1, -1, 1.5, -0.5)
_TILTING_STEP = 40


class Fan(NamedTuple):
    box: Box
    """What the cards cover. It has room for two, so the first does not move for the second."""
    scale: float
    step: float
    per_row: int

    @property
    def is_crowded(self) -> bool:
        return self.per_row > 1 and self.step < INDEX_WIDTH * self.scale - 0.01

    def is_jumbo(self, page: Page, cards: int) -> bool:
        """Large text has jumbo indexes, unless the cards lie so close that they would be hidden."""
        is_loose = self.step >= JUMBO_STEP * self.scale
        return page.is_large and is_loose and cards <= self.per_row

    def pose(self, at: int) -> Pose:
        row, column = divmod(at, self.per_row)
        x = self.box.x + CARD.width * self.scale / 2 + column * self.step
        y = self.box.y + (CARD.height / 2 + row * INDEX_HEIGHT) * self.scale
        is_loose = self.step >= _TILTING_STEP * self.scale and self.per_row <= len(_TILTS)
        return Pose(x, y, self.scale, _TILTS[column] if is_loose and not row else 0)


def tight_width(cards: int, scale: float) -> float:
    """The least width in which a row of cards shows every index."""
    return (CARD.width + INDEX_WIDTH * (max(cards, 2) - 1)) * scale


def fan_out(room: Box, cards: int, scale: float, rows: int = 1, step: float = LOOSE_STEP) -> Fan:
    """Along the bottom of `room`, as loosely as it allows, and in more rows only if need be."""
    cards, card_width = max(cards, 2), CARD.width * scale
    enough = (n for n in range(1, rows) if tight_width(ceil(cards / n), scale) <= room.width)
    per_row = ceil(cards / next(enough, rows))
    step = max(0, min(step * scale, (room.width - card_width) / max(1, per_row - 1)))
    height = (CARD.height + INDEX_HEIGHT * (ceil(cards / per_row) - 1)) * scale
    return Fan(room.at("bottom", card_width + step * (per_row - 1), height), scale, step, per_row)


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
    jumbo = fan.is_jumbo(page, first + len(cards))
    for at, (key, card) in enumerate(cards, first):
        pose = fan.pose(at) if card else fan.pose(at)._replace(face=-1)
        face = CardFace(card, deck.four_colours, jumbo) if card else back
        page.add(Sprite(key, face, pose, back, source, end))


def draw_total(
    page: Page, box: Box, hand: Hand, *, is_active: bool = False, grows: Anchor | None = None
) -> None:
    """For large text it `grows` from that edge of its box, or else only in height."""
    if not hand.cards:
        return
    if page.is_large and grows:
        box = box.at(grows, box.width * LARGE_TEXT, box.height * LARGE_TEXT)
    elif page.is_large:
        height = min(box.height * LARGE_TEXT, box.width, _LARGE_TOTAL - 2)
        # The narrowest totals overlap, which only small figures can afford.
        width = box.width if box.width > _LARGE_TOTAL else box.width - 4
        box = Box.around(*box.centre, width, max(box.height, height))
    ink, ground = (theme.INK, theme.GOLD) if is_active else (theme.TEXT, theme.BAR)
    if hand.ending == "bust":
        ink, ground = theme.TEXT, theme.ALARM
    page.add(Tag(box, _total_words(hand), round(box.height * 0.64), ink, ground))
    if box.height >= _LARGE_TOTAL and hand.soft and len(hand.cards) > 1 and not hand.ending:
        below = box.inset(-6, 0).band(box.height + 2, 22 * page.lettering.enlargement)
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
    larger = (
        max(1, min(page.lettering.enlargement, (width - 12) / widest)) if len(lines) == 1 else 1
    )
    y = fan.box.bottom - CARD.height * fan.scale * (0.18 if page.is_large else 0.33)
    box = Box.around(fan.box.centre[0], y, widest * larger + 13, 20 * larger * len(lines) + 4)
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
