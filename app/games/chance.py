"""The randomness that the games are given."""

from typing import Any, Protocol


class Chance(Protocol):
    """A source of randomness. `random.Random` and `random.SystemRandom` both fit."""

    def shuffle(self, items: list[Any], /) -> None: ...

    def randrange(self, stop: int, /) -> int: ...
