"""How often someone who follows the chart meets each of its cells.

The cards come from an endless deck, and split hands are not followed. That is close enough to rank
indices and to price a habit; no advice rests on it.
"""

from collections import defaultdict
from typing import NamedTuple

from msgspec import structs

from app.coach.chart import Chart
from app.coach.spots import INSURANCE
from app.games.cards import ACE, DECK, RANKS, TEN, VALUE, Card, count_values
from app.games.hand import Hand, Seat
from app.games.moves import ACE_MOVES, Move
from app.games.situation import Situation
from app.odds.question import open_moves

_SHARES = {card: n / len(DECK) for card, n in zip(RANKS[:TEN], count_values(DECK), strict=True)}


class Frequency(NamedTuple):
    """Decisions per round."""

    first: float = 0.0
    """On the first two cards, where every move is open."""
    later: float = 0.0


def frequencies(chart: Chart) -> dict[str, Frequency]:
    """How often each spot comes up. One that never does has a frequency of zero."""
    rules = chart.rules
    found: dict[str, Frequency] = defaultdict(Frequency)
    for upcard, share in _SHARES.items() if rules.has_upcard else [(None, 1.0)]:
        if rules.dealer_peeks and upcard in ("A", "T"):
            share *= 1 - _SHARES["T" if upcard == "A" else "A"]
        hands = [(Hand(), share)]
        while hands := _after_one_card(chart, upcard, hands, found):
            pass
    if rules.insurance:
        found[INSURANCE] = Frequency(_SHARES["A"])
    return found


def _after_one_card(
    chart: Chart, upcard: Card | None, hands: list[tuple[Hand, float]], found: dict[str, Frequency]
) -> list[tuple[Hand, float]]:
    """Deal each hand every card, note the decisions in `found`, and return those that hit."""

    def decide(hand: Hand, chance: float) -> Move:
        moves = open_moves(chart.rules, Seat([hand], 0, 0), hand, upcard)
        if len(moves) == 1:
            return moves[0]
        asked = Situation(tuple(hand.cards), hand.total, hand.soft, upcard, moves, None, 0, 1, 0)
        first, later = found[spot := chart.spot(asked)]
        is_first = len(hand.cards) <= 2
        found[spot] = Frequency(first + chance * is_first, later + chance * (not is_first))
        return chart.play(asked)

    examples: dict[object, Hand] = {}
    chances: dict[object, float] = defaultdict(float)
    for before, chance in hands:
        for card, share in _SHARES.items():
            hand = structs.replace(before, cards=list(before.cards))
            hand.add(card, to_fix=chart.rules.fixed_aces and VALUE[card] == ACE)
            if hand.ace_waiting and hand.total <= 21:
                move = decide(hand, chance * share)
                hand.fix_ace(int(move) if move in ACE_MOVES else ACE)
            if hand.total <= 21:
                likeness = hand.total, hand.soft, hand.is_pair
                examples[likeness] = hand
                chances[likeness] += chance * share
    dealt = [(hand, chances[likeness]) for likeness, hand in examples.items()]
    return [(hand, chance) for hand, chance in dealt if decide(hand, chance) == Move.HIT]
