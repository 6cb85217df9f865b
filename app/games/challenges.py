"""Challenges: ten rounds whose cards follow from a number, and are the same for everyone.

People compare scores between devices and over years, so nothing that decides a card may ever
change: not the rules, the generator, the shuffle, or the choice among shuffles. That is why none
of it comes from the table files or from `random`. A test pins the deals.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from msgspec import Struct

from app.games.cards import TEN, VALUE, Card
from app.games.events import Event, Moved
from app.games.money import WHOLE, Cents
from app.games.moves import Move
from app.games.round import Round
from app.games.rules import BlackjackRules
from app.games.shoe import Shoe
from app.games.situation import Situation
from app.games.wager import Wager

ROUNDS = 10
LAST_NUMBER = 999_999
MOST_STARS = 3
BET: Cents = 50 * WHOLE
RULES = BlackjackRules(
    decks=6,
    penetration=0.75,
    seats=1,
    two_card_21="blackjack",
    betting=True,
    bankroll=1000,
    min_bet=50,
    max_bet=50,
    blackjack_pays="3:2",
    double_on="any",
    double_after_split=True,
    max_hands=4,
    surrender=True,
    insurance=True,
)
"""The casino table's, with one seat and one size of bet."""

_SHUFFLES = 3
"""How many are tried for a hand that needs a decision. The last is dealt whatever it brings."""
_OFFSET = 21
"""Chosen so that the chart wins each of the first six challenges, which every newcomer meets."""

Strategy = Callable[[Situation], Move]


class Departure(Struct, frozen=True):
    """A mistake: a move that left the chart."""

    round: int
    """From 1."""
    cards: tuple[Card, ...]
    upcard: Card
    move: Move
    best: Move


class FixedChance:
    """SplitMix64, and a Fisher-Yates shuffle that starts from the sorted cards."""

    def __init__(self, seed: int) -> None:
        self._state = seed

    def randrange(self, stop: int, /) -> int:
        self._state = mixed = (self._state + 0x9E3779B97F4A7C15) % 2**64
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9 % 2**64
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB % 2**64
        return (mixed ^ mixed >> 31) % stop

    def shuffle(self, items: list[Any], /) -> None:
        items.sort()
        for last in range(len(items) - 1, 0, -1):
            other = self.randrange(last + 1)
            items[last], items[other] = items[other], items[last]


def deal(number: int, played: int, funds: Cents) -> Round:
    """Deal the round that follows `played` others, from a shoe of its own."""
    for attempt in range(_SHUFFLES):
        chance = FixedChance(((number + _OFFSET) * ROUNDS + played) * _SHUFFLES + attempt)
        round_ = Round.deal(RULES, Shoe(RULES.decks), [Wager(BET, funds)], chance)
        if round_.turn and _needs_decision(round_.situation()):
            break
    return round_


def pars(number: int, chart: Strategy) -> list[Cents]:
    """The chips of a player who follows the chart: at the start, and after each round."""
    chips = [RULES.bankroll * WHOLE]
    for played in range(ROUNDS):
        if chips[-1] < BET:
            chips.append(chips[-1])
            continue
        round_ = deal(number, played, chips[-1])
        while round_.turn:
            _play(round_, chart(round_.situation()))
        chips.append(round_.settlements[0].balance)
    return chips


def mistakes(
    number: int, played: int, funds: Cents, events: Sequence[Event], chart: Strategy
) -> Iterator[Departure]:
    """Play a finished round again from its events, and find where it left the chart."""
    round_ = deal(number, played, funds)
    for move in (event.move for event in events if isinstance(event, Moved)):
        situation = round_.situation()
        if move != (best := chart(situation)):
            assert situation.upcard is not None
            yield Departure(played + 1, situation.cards, situation.upcard, move, best)
        _play(round_, move)


def stars_for(mistakes: int) -> int:
    """Three for none, two for one or two, and one for three or four."""
    return max(0, MOST_STARS - (mistakes + 1) // 2)


def _needs_decision(hand: Situation) -> bool:
    first, second = (VALUE[card] for card in hand.cards)
    if first == second:
        return first != TEN
    return hand.total <= 18 if hand.soft else 9 <= hand.total <= 16


def _play(round_: Round, move: Move) -> None:
    round_.play(move, FixedChance(0))  # One round never empties six decks, so it is not used.
