"""Card counting systems. A system is its tags: one more is one more line of `SYSTEMS`."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from app.games.cards import DECK, VALUE, Card, count_values

_ONE_DECK = count_values(DECK)


class Count(Struct, frozen=True):
    running: int
    true: float
    """The running count for each deck that is still unseen."""


class CountingSystem(Struct, frozen=True):
    """A balanced count: a full deck adds up to 0."""

    name: str
    title: str
    tags: tuple[int, ...]
    """What an ace, a two, ... a ten-count adds to the count when it is seen."""

    @property
    def level(self) -> int:
        """The largest tag. True counts run about this many times as high as Hi-Lo's."""
        return max(map(abs, self.tags))

    @property
    def variance(self) -> float:
        """The variance of one card's tag."""
        return sum(n * tag**2 for n, tag in zip(_ONE_DECK, self.tags, strict=True)) / len(DECK)

    def tag(self, card: Card) -> int:
        return self.tags[VALUE[card] - 1]

    def total(self, cards: Iterable[Card]) -> int:
        return sum(map(self.tag, cards))

    def count(self, unseen: Sequence[int] | None) -> Count | None:
        """The count of the cards seen since the shuffle; None for an endless deck."""
        if unseen is None:
            return None
        # A full shoe counts zero, so the seen cards count the opposite of the unseen ones.
        running = -sum(tag * number for tag, number in zip(self.tags, unseen, strict=True))
        return Count(running, running and running * len(DECK) / sum(unseen))

    def average_shoe(self, decks: float, true_count: float) -> tuple[float, ...]:
        """How many aces, twos, ... ten-counts that many unseen decks hold at a true count."""
        tilt = true_count / (len(DECK) * self.variance)
        return tuple(
            decks * n * (1 - tag * tilt) for n, tag in zip(_ONE_DECK, self.tags, strict=True)
        )


SYSTEMS = {
    system.name: system
    for system in (
        CountingSystem("hilo", "Hi-Lo", (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1)),
        CountingSystem("hiopt1", "Hi-Opt I", (0, 0, 1, 1, 1, 1, 0, 0, 0, -1)),
        CountingSystem("hiopt2", "Hi-Opt II", (0, 1, 1, 2, 2, 1, 1, 0, 0, -2)),
        CountingSystem("omega2", "Omega II", (0, 1, 1, 2, 2, 2, 1, 0, -1, -2)),
        CountingSystem("zen", "Zen", (-1, 1, 1, 2, 2, 2, 1, 0, 0, -2)),
    )
}
HI_LO = SYSTEMS["hilo"]
