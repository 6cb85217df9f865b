"""One decision, as the player sees it."""

from msgspec import Struct

from app.games.cards import Card
from app.games.money import Cents
from app.games.moves import Move


class Situation(Struct, frozen=True):
    """All that a player can know at one decision, besides the rules.

    It is what the coach solves, and what a saved decision keeps for grading.
    """

    cards: tuple[Card, ...]
    total: int
    """An ace that is waiting to be fixed counts 1."""
    soft: bool
    upcard: Card | None
    moves: tuple[Move, ...]
    unseen: tuple[int, ...] | None
    """Aces, twos, ... ten-counts in the shoe and the hole together; None if it is endless."""
    bet: Cents
    hands: int
    """How many hands the seat holds; more than one means that this one comes from a split."""
    funds: Cents
    """What is left to double, split or insure with."""
    others: int = 0
    """How many other hands, at any seat, may still take cards in this round."""
