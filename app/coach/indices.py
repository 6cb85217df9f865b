"""Count indices: the counts at which the best move for a cell of the chart changes."""

from collections.abc import Iterable

from msgspec import Struct

from app.games.moves import Move

TAUGHT = 20
"""How many indices, the most valuable first, a player is held to."""


class Index(Struct, frozen=True):
    spot: str
    count: float
    """A true count, or the running count of an unbalanced system."""
    above: Move
    below: Move
    without: tuple[Move, ...]
    """Moves that are better than both at this count. It holds where they are not allowed."""
    worth: float
    """What it adds to the chart, in smallest bets per 100 hands."""

    @property
    def rounded(self) -> int:
        """As a player learns it: `above` is the move from this count upwards."""
        return round(self.count)


def move_at(
    count: float, by_chart: Move, legal: tuple[Move, ...], indices: Iterable[Index]
) -> Move:
    """Start from the chart's move, and follow the indices of its cell as far as they lead."""
    better = {}
    for index in indices:
        worse, move = index.below, index.above
        if count < index.rounded:
            worse, move = move, worse
        if move in legal:
            better[worse] = move
    move = by_chart
    while move in better:
        move = better.pop(move)
    return move
