"""What a game is likely to show, so that it can be rendered before it is needed."""

from app.games.cards import RANKS, SUITS
from app.ui.art import moments
from app.ui.art.cards import CardBack, CardFace
from app.ui.art.chips import BETTING_CHIPS, BetCircle, Chip, ChipStack
from app.ui.art.lights import Spotlight
from app.ui.art.shoe import DealingShoe, Tray
from app.ui.drawing.brush import Widget


def stock(four_colours: bool, design: str) -> list[Widget]:
    """What is needed soonest comes first."""
    furniture = DealingShoe(2, 52, 1, design), Tray(1, 52, design), BetCircle(), BetCircle(True)
    chips: list[Widget] = [
        *map(Chip, BETTING_CHIPS),
        *(ChipStack(value) for value in BETTING_CHIPS),
    ]
    deck = [CardFace(rank + suit, four_colours) for rank in RANKS for suit in SUITS]
    return [*furniture, *chips, Spotlight(), CardBack(design), *deck, *moments.pictures()]
