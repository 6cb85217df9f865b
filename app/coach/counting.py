"""The counting drills. Each question shows something, and is answered with a number."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from app.coach.indices import TAUGHT, Index
from app.coach.plan import Ramp, bet_at
from app.coach.reviews import INTERVALS
from app.coach.systems import CountingSystem
from app.coach.topics import pick, shuffled
from app.games.cards import DECK, Card
from app.games.chance import Chance
from app.games.errors import RefusedError
from app.games.hand import Hand
from app.games.rules import MAX_SEATS
from app.language import _

CountingKind = Literal["cards", "pairs", "tables", "deck", "tray", "true", "bet", "indices"]

SPEEDS = (2.0, 1.5, 1.0, 0.7, 0.5, 0.3)
"""Seconds a card."""

_LONG = 10
_LENGTHS = {"cards": 3, "pairs": 3, "tables": 3, "deck": 1}
"""The questions in a drill, unless it is long."""
_CARDS = 15
_PAIRS = 10
_TABLES = 2
_HELD_BACK = range(3, 7)
_TRAY_BLUR = 6
"""A tray holds up to this many cards more or fewer than a whole number of half decks."""
_USUAL_DECKS = 6

View = tuple[tuple[Card, ...], ...]
"""The hands that are on show at one moment."""


class RunningCount(Struct, frozen=True):
    """Cards go by, a view at a time. What is the count after them?"""

    views: tuple[View, ...]
    answer: float
    start: float = 0
    """The count before the first card."""

    def accepts(self, guess: float) -> bool:
        return guess == self.answer


class DecksLeft(Struct, frozen=True):
    """So many cards lie in the discard tray. How many decks are left, to the nearest half?"""

    decks: int
    discards: int

    @property
    def answer(self) -> float:
        return round(2 * (self.decks - self.discards / len(DECK))) / 2

    def accepts(self, guess: float) -> bool:
        return guess == self.answer


class TrueCount(Struct, frozen=True):
    """What is the true count? It may be rounded either way."""

    running: int
    decks_left: float

    @property
    def answer(self) -> float:
        return self.running / self.decks_left

    def accepts(self, guess: float) -> bool:
        return abs(guess - self.answer) < 1


class WhichIndex(Struct, frozen=True):
    """From which count is the move above it the better one?"""

    index: Index

    @property
    def answer(self) -> int:
        return self.index.rounded

    def accepts(self, guess: float) -> bool:
        """Accept the index rounded up or down, as books differ in how they round it."""
        return abs(guess - self.index.count) < 1


class WhichBet(Struct, frozen=True):
    """What does the plan bet at this running count? An unbalanced system needs no `decks_left`."""

    running: float
    decks_left: float | None
    ramp: Ramp

    @property
    def count(self) -> float:
        return self.running / (self.decks_left or 1)

    @property
    def answer(self) -> int:
        return bet_at(self.ramp, self.count)

    def accepts(self, guess: float) -> bool:
        return guess == self.answer


CountingQuestion = RunningCount | DecksLeft | TrueCount | WhichBet | WhichIndex


class CountingDrill:
    """A few questions of one kind. `indices` are the table's, the most valuable first."""

    def __init__(
        self,
        kind: CountingKind,
        system: CountingSystem,
        decks: int | Literal["endless"],
        chance: Chance,
        indices: Sequence[Index] = (),
        ramp: Ramp = (),
    ) -> None:
        self.kind, self.system, self._chance = kind, system, chance
        self._decks = _USUAL_DECKS if decks == "endless" else decks
        self._ramp = ramp
        self._indices = shuffled(indices[:TAUGHT], chance)
        if kind == "indices" and not indices:
            raise RefusedError(_("The count never changes the best move at this table."))
        self.length = _LENGTHS.get(kind, _LONG)
        self.asked = self.right = 0
        self.question = self._ask()

    @property
    def is_over(self) -> bool:
        return self.asked == self.length

    @property
    def is_passed(self) -> bool:
        """A long drill forgives one slip."""
        return self.is_over and self.asked - self.right <= (self.length == _LONG)

    def answer(self, guess: float) -> bool:
        """Judge a guess for `question`, and go on to the next. A missed index comes back soon."""
        is_right = self.question.accepts(guess)
        self.asked += 1
        self.right += is_right
        if self._indices:
            index = self._indices.pop(0)
            self._indices.insert(len(self._indices) if is_right else INTERVALS[0], index)
        self.question = self._ask()
        return is_right

    def _ask(self) -> CountingQuestion:
        chance = self._chance
        halves_left = 1 + chance.randrange(max(2 * self._decks - 1, 2))
        match self.kind:
            case "tray":
                blur = chance.randrange(2 * _TRAY_BLUR + 1) - _TRAY_BLUR
                dealt = (2 * self._decks - halves_left) * len(DECK) // 2
                return DecksLeft(self._decks, max(dealt + blur, 0))
            case "true":
                reach = 3 * halves_left * self.system.level + 2
                return TrueCount(pick(range(-reach, reach + 1), chance), halves_left / 2)
            case "bet":
                return self._which_bet(halves_left / 2)
            case "indices":
                return WhichIndex(self._indices[0])
        views = self._views()
        cards = (card for view in views for hand in view for card in hand)
        start = self.system.start(1 if self.kind == "deck" else self._decks)
        return RunningCount(views, start + self.system.total(cards), start)

    def _which_bet(self, decks_left: float) -> WhichBet:
        """Any count from a little below the ramp's first step to a little above its last."""
        low, high = self._ramp[0][0] - 1, self._ramp[-1][0] + 1
        if not self.system.is_balanced:
            return WhichBet(pick(range(low, high + 1), self._chance), None, self._ramp)
        running = range(round(low * decks_left), round(high * decks_left) + 1)
        return WhichBet(pick(running, self._chance), decks_left, self._ramp)

    def _views(self) -> tuple[View, ...]:
        deck = shuffled(DECK, self._chance)
        match self.kind:
            case "pairs":
                return tuple(((deck.pop(), deck.pop()),) for _pair in range(_PAIRS))
            case "tables":
                shoe = shuffled(DECK * _USUAL_DECKS, self._chance)
                hands = range(MAX_SEATS + 1)
                return tuple(tuple(_played(shoe) for _hand in hands) for _table in range(_TABLES))
            case "deck":
                # A whole deck always counts the same, so a few cards are held back.
                del deck[: pick(_HELD_BACK, self._chance)]
                return tuple(((card,),) for card in deck)
        return tuple(((card,),) for card in deck[:_CARDS])


def _played(shoe: list[Card]) -> tuple[Card, ...]:
    """A hand that draws to 17, or to four cards."""
    hand = Hand()
    while hand.total < 17 and len(hand.cards) < 4:
        hand.add(shoe.pop())
    return tuple(hand.cards)
