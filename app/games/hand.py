"""Hands, and the seats that hold them."""

from collections.abc import Iterable
from typing import Literal, Self

from msgspec import Struct

from app.games.cards import ACE, VALUE, Card
from app.games.money import Cents

Ending = Literal[
    "stayed", "doubled", "surrendered", "bust", "blackjack", "21", "limit", "split ace", "charlie"
]
"""Why a hand takes no more cards."""


class Hand(Struct, gc=False):
    cards: list[Card] = []
    total: int = 0
    soft: bool = False
    """An ace counts 11 and can still drop to 1."""
    bet: Cents = 0
    from_split: bool = False
    ace_waiting: bool = False
    """The last card is an ace that counts 1 until the player fixes it."""
    ending: Ending | None = None

    @classmethod
    def of(cls, cards: Iterable[Card], bet: Cents = 0) -> Self:
        hand = cls(bet=bet)
        for card in cards:
            hand.add(card)
        return hand

    def add(self, card: Card, to_fix: bool = False) -> bool:
        """Take a card, and return whether an ace dropped from 11 to 1."""
        value = VALUE[card]
        self.cards.append(card)
        total = self.total = self.total + value
        if to_fix:
            self.ace_waiting = True
        elif value == ACE and total <= 11:
            self.total, self.soft = total + 10, True
        elif total > 21 and self.soft:
            self.total, self.soft = total - 10, False
            return True
        return False

    def fix_ace(self, value: int) -> None:
        self.total += value - ACE
        self.ace_waiting = False

    def split(self) -> list["Hand"]:
        hands = [Hand.of([card], self.bet) for card in self.cards]
        for hand in hands:
            hand.from_split = True
        return hands

    @property
    def is_pair(self) -> bool:
        return len(self.cards) == 2 and VALUE[self.cards[0]] == VALUE[self.cards[1]]

    @property
    def is_split_ace(self) -> bool:
        return self.from_split and VALUE[self.cards[0]] == ACE

    @property
    def is_two_card_21(self) -> bool:
        return self.total == 21 and len(self.cards) == 2 and not self.from_split


def with_high_ace(total: int) -> int:
    """What a total with a waiting ace comes to if that ace is fixed as 11."""
    return total - ACE + 11


def high_ace_busts(total: int) -> bool:
    return with_high_ace(total) > 21


class SideBet(Struct, frozen=True):
    """A side bet that has been placed. `net` is 0 only until it is settled."""

    name: str
    stake: Cents
    line: str | None = None
    """The line of the pay table that it won on."""
    net: Cents = 0

    @property
    def returned(self) -> Cents:
        return self.stake + self.net


class Seat(Struct, gc=False):
    """One player's place in a round. `funds` is what they hold besides their stakes."""

    hands: list[Hand]
    bet: Cents
    funds: Cents
    insurance: Cents = 0
    side_bets: tuple[SideBet, ...] = ()
    shares_with: int | None = None
    """The earlier seat that this one's player also holds. Their `funds` are always the same."""

    @property
    def staked(self) -> Cents:
        """What is still at stake after the deal, when the side bets have been settled."""
        return self.insurance + sum(hand.bet for hand in self.hands)
