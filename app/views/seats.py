"""What a player bets at a table, and how they are doing there."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from app.games.cards import Card
from app.games.dice import Call
from app.games.money import Cents

Experience = Literal["new", "beginner", "practised"]
"""At blackjack: not yet offered the guided round, in the first few rounds, or past them."""


class Bet(Struct, frozen=True):
    """The bet on one hand, or on one throw of the dice. It is 0 where nobody bets."""

    amount: Cents
    side: Mapping[str, Cents] = {}
    """The stake of each side bet, by its name."""
    call: Call | None = None

    @property
    def total(self) -> Cents:
        return self.amount + sum(self.side.values())


class Tally(Struct, frozen=True):
    """The running score of a sitting or of a match."""

    wins: int = 0
    losses: int = 0
    ties: int = 0


class BankrollRun(Struct, frozen=True):
    """The life of one bankroll so far."""

    rounds: int = 0
    peak: Cents = 0
    best_win: Cents = 0
    best_cards: tuple[Card, ...] = ()
    """The hand that won `best_win`; none at dice."""
