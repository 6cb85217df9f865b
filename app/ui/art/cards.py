"""Playing cards, painted around (0, 0)."""

from app.games.cards import Card, rank_name
from app.ui.art import inks
from app.ui.art.aces import draw_ace
from app.ui.art.backs import draw_back
from app.ui.art.courts import draw_court
from app.ui.art.paper import CARD as CARD
from app.ui.art.paper import CARD_AND_SHADOW, blank_card, rounded
from app.ui.art.suits import ink_of, pip
from app.ui.art.themes import DEFAULT_BACK
from app.ui.drawing.pen import Pen
from app.ui.drawing.picture import Picture
from app.ui.geometry import Box, Point
from app.ui.theme import faded

INDEX = Box(-48, -67, 23, 47)
"""Where the rank and the suit are printed, at the top left."""
INDEX_WIDTH, INDEX_HEIGHT = 26, 51
"""How much of a card must show for its rank and suit to be read."""
MINI_CARD = Box.around(0, 0, 21, 32)

_COLUMN, _END = 14.5, 46


def _sides(*rows: float) -> list[Point]:
    return [(x, _END * row) for row in rows for x in (-_COLUMN, _COLUMN)]


def _middle(*rows: float) -> list[Point]:
    return [(0, _END * row) for row in rows]


PIPS: dict[str, list[Point]] = {
    "2": _middle(-1, 1),
    "3": _middle(-1, 0, 1),
    "4": _sides(-1, 1),
    "5": _sides(-1, 1) + _middle(0),
    "6": _sides(-1, 0, 1),
    "7": _sides(-1, 0, 1) + _middle(-1 / 2),
    "8": _sides(-1, 0, 1) + _middle(-1 / 2, 1 / 2),
    "9": _sides(-1, -1 / 3, 1 / 3, 1) + _middle(0),
    "T": _sides(-1, -1 / 3, 1 / 3, 1) + _middle(-2 / 3, 2 / 3),
}
"""Where the pips of each rank lie. Those below the middle stand on their heads."""


class CardFace(Picture, frozen=True):
    card: Card
    four_colours: bool = False

    box = CARD_AND_SHADOW

    def draw(self, pen: Pen) -> None:
        rank, suit = self.card[0], self.card[1]
        ink = ink_of(suit, self.four_colours)
        pen.place(blank_card())
        if rank in PIPS:
            for x, y in PIPS[rank]:
                size = 27 if rank in "23" else 18 if rank in "9T" else 19.5
                pen.place(pip(suit, ink), x, y, size, 180 if y > 0 else 0)
        elif rank == "A":
            draw_ace(pen, suit, ink)
        else:
            draw_court(pen, rank, suit, ink)
        index, middle = Pen(), INDEX.centre[0]
        index.text(rank_name(self.card), middle, INDEX.y + 14, 31, ink, 22.5 if rank == "T" else 19)
        index.place(pip(suit, ink), middle, INDEX.bottom - 9.3, 17)
        pen.place_both_ways(index)


class CardBack(Picture, frozen=True):
    design: str = DEFAULT_BACK

    box = CARD_AND_SHADOW

    def draw(self, pen: Pen) -> None:
        pen.place(blank_card())
        draw_back(pen, self.design)


class MiniCard(Picture, frozen=True):
    """A card in a list: too small for more than the index."""

    card: Card
    four_colours: bool = False

    box = MINI_CARD.inset(-3)

    def draw(self, pen: Pen) -> None:
        ink = ink_of(self.card[1], self.four_colours)
        pen.shadow(rounded(MINI_CARD._replace(y=MINI_CARD.y + 1), 3), faded(inks.BLACK, 0.5), 3)
        pen.fill(rounded(MINI_CARD, 3), inks.IVORY)
        pen.text(rank_name(self.card), 0, -6.5, 18, ink, 18)
        pen.place(pip(self.card[1], ink), 0, 8, 12)
