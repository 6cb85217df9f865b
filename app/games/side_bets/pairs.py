"""The side bet that the first two cards have the same rank."""

from app.games.cards import Card
from app.games.side_bets.kind import SideBetKind
from app.language import N_

_RED_SUITS = "HD"


def _line_of(cards: tuple[Card, ...]) -> str | None:
    first, second = cards
    if first[0] != second[0]:
        return None
    if first == second:
        return "suited"
    return "coloured" if (first[1] in _RED_SUITS) == (second[1] in _RED_SUITS) else "mixed"


PAIRS = SideBetKind(
    name="pairs",
    mark="PP",
    title_message=N_("Pairs"),
    aim_message=N_("Pairs wins if your first two cards have the same rank."),
    lines={
        "mixed": N_("Mixed pair"),
        "coloured": N_("One-colour pair"),
        "suited": N_("One-suit pair"),
    },
    uses_upcard=False,
    line_of=_line_of,
)
