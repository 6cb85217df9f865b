"""Bets on the opening cards, settled as soon as those are dealt.

To add one, write its module, list it in SIDE_BETS, and give BlackjackRules its `NAME_pays` key.
"""

from app.games.rules import BlackjackRules
from app.games.side_bets.kind import SideBetKind
from app.games.side_bets.pairs import PAIRS
from app.games.side_bets.three_card import THREE_CARD

SIDE_BETS = {kind.name: kind for kind in (PAIRS, THREE_CARD)}


def offered(rules: BlackjackRules) -> dict[str, SideBetKind]:
    """The side bets that a table has a pay table for, by name."""
    return {name: kind for name, kind in SIDE_BETS.items() if kind.pays(rules)}
