"""What the solver finds out about one decision."""

from collections.abc import Mapping

from msgspec import Struct

from app.games.errors import RefusedError
from app.games.moves import Move

ROUNDING = 1e-11
"""Values per unit bet that are closer than this are equal."""

_PLAINEST_FIRST = (
    Move.STAY,
    Move.HIT,
    Move.DOUBLE,
    Move.SPLIT,
    Move.SURRENDER,
    Move.DECLINE,
    Move.INSURE,
    Move.ACE_LOW,
    Move.ACE_HIGH,
)


class TooFewCardsError(RefusedError):
    """The cards may run out, and what follows then depends on more than the unseen ones."""

    def __init__(self) -> None:
        super().__init__("Too few cards are left to be sure of finishing this hand.")


class Chances(Struct, frozen=True):
    win: float
    tie: float

    @property
    def loss(self) -> float:
        return 1 - self.win - self.tie


class Prospect(Struct, frozen=True):
    """What a move stakes, in bets, and the shares of that stake that win and that lose.

    For one hand the shares are its chances. A split's are over all its hands and their doubles.
    """

    stake: float
    win: float
    loss: float

    @property
    def lead(self) -> float:
        """How much more often it wins than it loses. Times the stake, this is the move's value."""
        return self.win - self.loss


class Outlook(Struct, frozen=True, kw_only=True):
    """The solved figures for one decision. After a peek, they assume no dealer blackjack."""

    values: dict[Move, float]
    """Net winnings per unit of this hand's bet, with best play afterwards."""
    chances: dict[Move, Chances] = {}
    """For the moves that lead to one hand and one showdown."""
    prospects: dict[Move, Prospect] = {}
    """For every move, except when insurance is on offer or the hand is a blackjack."""
    hit_busts: float = 0.0
    """The chance that the next card busts the hand."""
    dealer_busts: float = 0.0
    """The chance that the dealer busts if the hand stays."""
    dealer_blackjack: float = 0.0
    """Only when insurance is on offer."""
    next_card_is_charlie: bool = False
    """The hand is one card short of a Charlie."""

    @property
    def best(self) -> Move:
        return ranked(self.values)[0]


def ranked(values: Mapping[Move, float]) -> tuple[Move, ...]:
    """The moves, best first. Of two that are worth the same, the plainer one leads."""

    def place(move: Move) -> tuple[int, int]:
        better = sum(other > values[move] + ROUNDING for other in values.values())
        return better, _PLAINEST_FIRST.index(move)

    return tuple(sorted(values, key=place))
