"""What a game is likely to show, so that it can be rendered before it is needed."""

from app.games.cards import RANKS, SUITS
from app.ui.art import moments
from app.ui.art.cards import CardBack, CardFace
from app.ui.art.chips import BETTING_CHIPS, BetCircle, Chip, stack_pictures
from app.ui.art.dice import TUMBLE, Die
from app.ui.art.lights import Spotlight
from app.ui.art.shoe import DealingShoe, Tray
from app.ui.drawing.brush import Widget

# The least scale at which a crowded table shows chips. Cards never need a second rendering.
_CROWDED = 0.5


def to_preload(four_colours: bool, design: str, jumbo: bool = False) -> list[tuple[Widget, float]]:
    """Widgets with their scales. What is needed soonest comes first."""
    widgets: list[Widget] = [DealingShoe(2, 52, 1, design), Tray(1, 52, design), Spotlight()]
    widgets += [BetCircle(), BetCircle(lit=True), *map(Chip, BETTING_CHIPS), *stack_pictures()]
    widgets += [CardBack(design)]
    widgets += [CardFace(rank + suit, four_colours, jumbo) for rank in RANKS for suit in SUITS]
    widgets += [*moments.pictures(), *map(Die, range(1, 7)), *TUMBLE]
    small: list[Widget] = [BetCircle(), BetCircle(lit=True), *stack_pictures()]
    return [(each, 1) for each in widgets] + [(each, _CROWDED) for each in small]
