"""Something that was cleared or removed, and can be brought back."""

from typing import Literal

from msgspec import Struct

RemovedKind = Literal["stats", "player", "table", "match", "scores"]


class RemovedItem(Struct, frozen=True):
    id: int
    kind: RemovedKind
    name: str | None
    """Whose it is, or what it was called. None for everyone's stats, or all the high scores."""
    size: int
    """In games; a match in rounds played, and high scores by their number."""
    challenge: int = 0
    """The number of the challenge that a match is, or 0."""
