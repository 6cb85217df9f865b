"""The side bet that the first two cards and the upcard make a poker hand."""

from app.games.cards import RANKS, Card
from app.games.side_bets.kind import SideBetKind
from app.language import N_

# An ace is low or high, but a run does not wrap round it.
_STRAIGHTS = {frozenset((RANKS + "A")[low : low + 3]) for low in range(len(RANKS) - 1)}


def _line_of(cards: tuple[Card, ...]) -> str | None:
    first, second, upcard = cards
    ranks = frozenset((first[0], second[0], upcard[0]))
    is_suited = first[1] == second[1] == upcard[1]
    if len(ranks) == 1:
        return "suited_three_of_a_kind" if is_suited else "three_of_a_kind"
    if ranks in _STRAIGHTS:
        return "straight_flush" if is_suited else "straight"
    return "flush" if is_suited else None


THREE_CARD = SideBetKind(
    name="three_card",
    mark="21+3",
    title_message=N_("Three card"),
    aim_message=N_(
        "Three card wins if your first two cards and the dealer’s make a poker hand. "
        "An ace is high or low."
    ),
    lines={
        "flush": N_("Flush"),
        "straight": N_("Straight"),
        "three_of_a_kind": N_("Three of a kind"),
        "straight_flush": N_("Straight flush"),
        "suited_three_of_a_kind": N_("Suited three of a kind"),
    },
    uses_upcard=True,
    line_of=_line_of,
)
