"""The cards still to be dealt."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Literal

from msgspec import Struct

from app.games.cards import DECK, SUITS, Card
from app.games.chance import Chance
from app.games.errors import RefusedError
from app.language import ngettext

_ENDLESS_BATCH = 16


class Shoe(Struct):
    """Whatever is neither in here nor on the table is a discard. The next card is the last."""

    decks: int | Literal["endless"]
    cards: list[Card] = []
    stacked: list[Card] = []
    """Practice cards. They come first, and stay on top through a shuffle."""
    needs_shuffle: bool = True

    @property
    def size(self) -> int:
        """The cards in a full shoe; 0 if it is endless."""
        return 0 if self.decks == "endless" else self.decks * len(DECK)

    @property
    def remaining(self) -> int:
        return len(self.cards) + len(self.stacked)

    def stack(self, wanted: Sequence[str]) -> None:
        """Put cards or bare ranks on top of a new shoe, in the order that they will be dealt."""
        copies = len(wanted) if self.decks == "endless" else self.decks
        spare = Counter(dict.fromkeys(DECK, copies))
        chosen = list(wanted)
        # Named cards go first, so that a bare rank never takes a suit that was asked for.
        for position in sorted(range(len(wanted)), key=lambda at: -len(wanted[at])):
            name, turn = wanted[position], position % len(SUITS)
            suits = name[1:] or SUITS[turn:] + SUITS[:turn]
            card = next((name[0] + suit for suit in suits if spare[name[0] + suit]), None)
            if card is None:
                raise RefusedError(
                    ngettext(
                        "A shoe of {count} card does not hold another {card}.",
                        "A shoe of {count} cards does not hold another {card}.",
                        self.size,
                        card=name,
                    )
                )
            spare[card] -= 1
            chosen[position] = card
        self.stacked = chosen[::-1]

    def shuffle_due(self, penetration: float) -> bool:
        """Whether the cut card is out, so that the next round starts from a full shoe."""
        if self.decks == "endless":
            return False
        size = self.decks * len(DECK)
        dealt = size - len(self.cards) - len(self.stacked)
        return self.needs_shuffle or dealt >= penetration * size

    def shuffle(self, chance: Chance, on_table: Iterable[Card] = ()) -> None:
        """Shuffle every card that is not on the table."""
        assert self.decks != "endless"
        self.cards = list(DECK * self.decks)
        for card in (*on_table, *self.stacked):
            self.cards.remove(card)
        chance.shuffle(self.cards)
        # Discards only see a round out: the cut card has still been passed.
        self.needs_shuffle = self.remaining < self.size

    def draw(self, chance: Chance) -> Card | None:
        """The next card, or None if the shoe is empty."""
        if self.stacked:
            return self.stacked.pop()
        if not self.cards:
            if self.decks != "endless":
                return None
            # Drawn ahead, so that a saved round has one future, as it does with a real shoe.
            self.cards = [DECK[chance.randrange(len(DECK))] for _ in range(_ENDLESS_BATCH)]
        return self.cards.pop()
