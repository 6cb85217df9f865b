"""Card counting systems. A system is its tags: one more is one more line of `SYSTEMS`."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from msgspec import Struct

from app.games.cards import DECK, VALUE, Card, count_values
from app.language import number

_ONE_DECK = count_values(DECK)


def count_text(count: float) -> str:
    """With its sign, and with a decimal only if it is not whole."""
    return number(count, 0 if count == int(count) else 1, signed=True)


class Count(Struct, frozen=True):
    running: float
    true: float | None
    """The running count for each deck that is still unseen. An unbalanced system has none."""

    @property
    def deciding(self) -> float:
        """The count that bets and indices go by."""
        return self.running if self.true is None else self.true

    @property
    def text(self) -> str:
        """The deciding count, as it is shown."""
        return count_text(self.running) if self.true is None else number(self.true, 1, signed=True)


class CountingSystem(Struct, frozen=True, dict=True):
    """What each card counts. In a balanced system a deck adds up to 0.

    The solvers compare shoes by their *richness* in high cards. That is the true count that the
    tags would give if their mean were taken off each: for a balanced system, just the true count.
    """

    name: str
    title: str
    tags: tuple[float, ...]
    """What an ace, a two, ... a ten-count adds to the count when it is seen."""

    @cached_property
    def pivot(self) -> float:
        """What one deck adds up to, which is also the running count at the end of any shoe."""
        return self.total(DECK)

    @property
    def is_balanced(self) -> bool:
        return self.pivot == 0

    @property
    def has_halves(self) -> bool:
        return any(tag % 1 for tag in self.tags)

    @property
    def level(self) -> int:
        """The largest whole tag. True counts run about this many times as high as Hi-Lo's."""
        return int(max(map(abs, self.tags)))

    @cached_property
    def variance(self) -> float:
        """The variance of one card's tag."""
        squares = (n * tag**2 for n, tag in zip(_ONE_DECK, self._balanced_tags, strict=True))
        return sum(squares) / len(DECK)

    @property
    def _balanced_tags(self) -> list[float]:
        return [tag - self.pivot / len(DECK) for tag in self.tags]

    def tag(self, card: Card) -> float:
        return self.tags[VALUE[card] - 1]

    def total(self, cards: Iterable[Card]) -> float:
        return sum(map(self.tag, cards))

    def start(self, decks: int) -> float:
        """The running count after a shuffle."""
        return self.pivot * (1 - decks)

    def count(self, unseen: Sequence[float] | None) -> Count | None:
        """The count of the cards seen since the shuffle; None for an endless deck."""
        if unseen is None:
            return None
        running = self.pivot - sum(tag * n for tag, n in zip(self.tags, unseen, strict=True))
        if not self.is_balanced:
            return Count(running, None)
        return Count(running, running and running * len(DECK) / sum(unseen))

    def richness(self, deciding: float, decks_left: float) -> float:
        """The richness of a shoe at the count that a player goes by."""
        return deciding if self.is_balanced else self.pivot + (deciding - self.pivot) / decks_left

    def average_shoe(self, decks: float, richness: float) -> tuple[float, ...]:
        """How many aces, twos, ... ten-counts that many unseen decks hold at a richness."""
        tilt = richness / (len(DECK) * self.variance)
        tags = self._balanced_tags
        return tuple(decks * n * (1 - tag * tilt) for n, tag in zip(_ONE_DECK, tags, strict=True))

    def before_deal(self, decks: int, on_show: Sequence[Card]) -> tuple[float, float]:
        """A full-sized shoe of richness `slope * r + offset` has richness r once these are out."""
        share = len(on_show) / len(DECK)
        return 1 - share / decks, (self.pivot * share - self.total(on_show)) / decks


SYSTEMS = {
    system.name: system
    for system in (
        CountingSystem("hilo", "Hi-Lo", (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1)),
        CountingSystem("ko", "KO", (-1, 1, 1, 1, 1, 1, 1, 0, 0, -1)),
        CountingSystem("hiopt1", "Hi-Opt I", (0, 0, 1, 1, 1, 1, 0, 0, 0, -1)),
        CountingSystem("hiopt2", "Hi-Opt II", (0, 1, 1, 2, 2, 1, 1, 0, 0, -2)),
        CountingSystem("omega2", "Omega II", (0, 1, 1, 2, 2, 2, 1, 0, -1, -2)),
        CountingSystem("zen", "Zen", (-1, 1, 1, 2, 2, 2, 1, 0, 0, -2)),
        CountingSystem("halves", "Wong Halves", (-1, 0.5, 1, 1, 1.5, 1, 0.5, 0, -0.5, -1)),
    )
}
HI_LO = SYSTEMS["hilo"]
