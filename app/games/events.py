"""What happened in a round, in order. Every event is public: none names a hidden card."""

from typing import Literal

from msgspec import Struct

from app.games.cards import Card
from app.games.hand import Ending, SideBet
from app.games.money import Cents
from app.games.moves import Move

DEALER = -1
"""Stands for the dealer wherever an event has a seat."""

Result = Literal["win", "loss", "tie"]
Outcome = Literal["blackjack", "win", "tie", "loss", "bust", "surrender", "void"]


SIGN: dict[Result, int] = {"win": 1, "tie": 0, "loss": -1}


def result_of(net: int) -> Result:
    return "win" if net > 0 else "loss" if net < 0 else "tie"


class _Event(Struct, frozen=True, array_like=True, omit_defaults=True, gc=False):
    pass


class Shuffled(_Event, frozen=True, tag=0):
    discards_only: bool = False


class Seated(_Event, frozen=True, tag=1):
    """A seat joins the round, with a bet of 0 where nobody bets."""

    seat: int
    bet: Cents
    side_bets: tuple[SideBet, ...] = ()


class Dealt(_Event, frozen=True, tag=2):
    seat: int
    hand: int
    card: Card
    to_fix: bool = False


class HoleDealt(_Event, frozen=True, tag=3):
    pass


class Peeked(_Event, frozen=True, tag=4):
    """The dealer looked at the hole card and has no blackjack."""


class HoleShown(_Event, frozen=True, tag=5):
    card: Card


class AceDropped(_Event, frozen=True, tag=6):
    seat: int
    hand: int


class Moved(_Event, frozen=True, tag=7):
    """`stake` is the further money that a double, a split or insurance puts down."""

    seat: int
    hand: int
    move: Move
    stake: Cents = 0


class Ended(_Event, frozen=True, tag=8):
    seat: int
    hand: int
    ending: Ending


class SideBetSettled(_Event, frozen=True, tag=10):
    """Any winnings are in the bankroll from here on."""

    seat: int
    side_bet: SideBet


class HandResult(_Event, frozen=True):
    outcome: Outcome
    net: Cents


class Settled(_Event, frozen=True, tag=9):
    """One seat's result. `returned` is stakes plus winnings.

    `net` and `returned` include the insurance and the side bets; `result` leaves the side bets
    out. `balance` is the bankroll once every seat has been paid.
    """

    seat: int
    result: Result
    net: Cents
    returned: Cents
    balance: Cents
    hands: tuple[HandResult, ...]
    insurance_net: Cents = 0
    side_bets: tuple[SideBet, ...] = ()

    @property
    def side_net(self) -> Cents:
        return sum(side_bet.net for side_bet in self.side_bets)

    @property
    def main_net(self) -> Cents:
        """What the hands and the insurance came to."""
        return self.net - self.side_net

    @property
    def is_void(self) -> bool:
        """The cards ran out, and every stake on the table returned."""
        return self.hands[0].outcome == "void"

    @property
    def is_even_money(self) -> bool:
        """An insured blackjack won exactly its bet, which is twice the insurance."""
        outcome = self.hands[0].outcome
        if self.insurance_net > 0:
            return outcome == "tie"
        return outcome == "blackjack" and self.main_net == -2 * self.insurance_net != 0


Event = (
    Shuffled
    | Seated
    | Dealt
    | HoleDealt
    | Peeked
    | HoleShown
    | AceDropped
    | Moved
    | Ended
    | SideBetSettled
    | Settled
)
