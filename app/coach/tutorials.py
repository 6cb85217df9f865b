"""A tutorial is a lesson that is played through: hands with set cards, and two-way questions.

`basics` has those that come before the chart, and `casino` those that come after it.
"""

from collections.abc import Callable, Iterable
from random import Random
from typing import Literal, NamedTuple

from app.games.cards import Card
from app.games.events import DEALER
from app.games.money import smallest_bet
from app.games.moves import HIT_OR_STAY, Move
from app.games.round import HOLE, Round, opening_order
from app.games.rules import BlackjackRules
from app.games.shoe import Shoe
from app.games.wager import Wager
from app.store.cache import Cache

Signal = Literal["tap", "wave", "one finger", "two fingers", "line"]

_UNASKED_CARD = "KS"
"""What a hit brings that the lesson did not ask for."""
_SPARE_CARDS = ("QH", "JD")
"""For a dealer who has to draw further at this table than at most."""


class Cue(NamedTuple):
    """What the coach says before a move, the move that it asks for, and the card that it brings."""

    words: str
    move: Move
    card: Card | None = None


class SetHand(NamedTuple):
    """A round with set cards. The dealer's are the upcard and then those that follow."""

    player: tuple[Card, Card]
    dealer: tuple[Card, ...]
    cues: tuple[Cue, ...]
    moral: str


class Bar(NamedTuple):
    label: str
    size: float
    figure: str


class Question(NamedTuple):
    """Asked over its `cards` or its `signal`. The `bars` come with the answer."""

    words: str
    answers: tuple[str, str]
    """The labels of the left and the right button."""
    right: int
    moral: str
    cards: tuple[Card, ...] = ()
    signal: Signal | None = None
    bars: tuple[Bar, ...] = ()


Step = SetHand | Question


class Tutorial(NamedTuple):
    name: str
    title: str
    """Pass it to `_` when it is shown."""
    steps: Callable[[BlackjackRules, Cache], Iterable[Step]]
    """It may have to solve the table, so keep it off the UI thread."""
    facts: tuple[object, ...] = ()
    """What it teaches that differs between tables."""

    @property
    def key(self) -> str:
        """What progress is saved under. It counts at every table with the same facts."""
        return " ".join(map(str, (self.name, *self.facts)))

    @property
    def keys(self) -> frozenset[str]:
        return frozenset([self.key])


class SetRound:
    """Plays a SetHand by the table's own rules. After a move that was not asked for, it stays."""

    def __init__(self, rules: BlackjackRules, hand: SetHand) -> None:
        self._cues, self._chance = list(hand.cues), Random()
        self._dealers_cards = [*hand.dealer, *_SPARE_CARDS]
        self.went_as_asked, self.moves_made = True, 0
        players_cards = list(hand.player)
        order = opening_order(rules, 1)
        shown = {who: self._dealers_cards.pop(0) for who in (DEALER, HOLE) if who in order}
        opening = [shown.get(who) or players_cards.pop(0) for who in order]
        # An endless shoe minds no card coming twice, and has no cut card.
        self._shoe = Shoe("endless", stacked=[*opening, *self._dealers_cards][::-1])
        bet = smallest_bet(rules)
        self.round = Round.deal(rules, self._shoe, [Wager(bet, 2 * bet)], self._chance)
        self._stay_unless_cued()

    @property
    def cue(self) -> Cue | None:
        """None once the round is over."""
        return self._cues[0] if self.round.turn else None

    @property
    def moves(self) -> tuple[Move, ...]:
        """Hit and stay, and any other move only when it is asked for."""
        return tuple(dict.fromkeys((*HIT_OR_STAY, self.cue.move))) if self.cue else ()

    def play(self, move: Move) -> None:
        cue = self._cues.pop(0)
        self.moves_made += 1
        if move != cue.move:
            self.went_as_asked, self._cues = False, []
        self._play(move, None if move == Move.STAY else cue.card or _UNASKED_CARD)
        self._stay_unless_cued()

    def _stay_unless_cued(self) -> None:
        while self.round.turn and not self._cues:
            is_ace_waiting = Move.STAY not in self.round.turn.moves
            self._play(Move.ACE_HIGH if is_ace_waiting else Move.STAY, None)

    def _play(self, move: Move, card: Card | None) -> None:
        self._shoe.stacked = [*filter(None, [card]), *self._dealers_cards][::-1]
        self.round.play(move, self._chance)
