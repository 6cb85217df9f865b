"""One player's bet while it is being built, always within the limits and the bankroll."""

from collections.abc import Mapping
from typing import NamedTuple

from app.games.dice import Call
from app.games.money import WHOLE, Cents, bet_steps, largest_bet, smallest_bet
from app.games.rules import Rules
from app.play.state import SeatState
from app.views.seats import Bet

_SIDE_STEPS = tuple(amount * WHOLE for amount in (0, 1, 5, 10, 25, 50, 100, 250, 500))


class Stakes(NamedTuple):
    """The same bet on each of a player's hands. An amount of 0 sits the round out."""

    amount: Cents
    side: Mapping[str, Cents] = {}
    hands: int = 1
    call: Call | None = None

    @property
    def total(self) -> Cents:
        return (self.amount + sum(self.side.values())) * self.hands

    @property
    def bets(self) -> tuple[Bet, ...]:
        return (Bet(self.amount, self.side, self.call),) * self.hands if self.amount else ()


class BetSlip:
    def __init__(self, rules: Rules, seat: SeatState, suggested: Stakes, may_sit_out: bool) -> None:
        self.seat = seat
        self.circle: str | None = None
        """The side bet that chips go to, or None for the main bet."""
        self._rules, self._may_sit_out = rules, may_sit_out
        self._earlier: list[Stakes] = []
        self._is_suggested = True
        smallest = Stakes(smallest_bet(rules), call=suggested.call)
        offers = self._last_stakes(), suggested
        self.stakes = next((each for each in offers if each and self.allows(each)), smallest)
        if may_sit_out and (seat.sitting_out or not self.allows(self.stakes)):
            self.stakes = smallest._replace(amount=0)

    @property
    def amount(self) -> Cents:
        """What lies in the chosen circle."""
        return self.stakes.side.get(self.circle, 0) if self.circle else self.stakes.amount

    @property
    def most(self) -> Cents:
        """What the chosen circle can take."""
        stakes = self.stakes
        free = (self.seat.balance - stakes.total) // stakes.hands + self.amount
        return (
            min(stakes.amount, free - free % WHOLE)
            if self.circle
            else largest_bet(self._rules, free)
        )

    @property
    def is_ready(self) -> bool:
        return self.allows(self.stakes) or (self._may_sit_out and not self.stakes.amount)

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def repeated(self) -> Stakes | None:
        """The last round's, if they can be placed and are not down already."""
        last = self._last_stakes()
        return last if last and last != self.stakes and self.allows(last) else None

    @property
    def doubled(self) -> Stakes | None:
        side = {name: 2 * stake for name, stake in self.stakes.side.items()}
        twice = self.stakes._replace(amount=2 * self.stakes.amount, side=side)
        return twice if self.allows(twice) else None

    def allows(self, stakes: Stakes) -> bool:
        balance = self.seat.balance
        return (
            smallest_bet(self._rules) <= stakes.amount <= largest_bet(self._rules, balance)
            and max(stakes.side.values(), default=0) <= stakes.amount
            and stakes.total <= balance
        )

    def step(self, direction: int) -> Cents | None:
        """The next usual amount above (1) or below (-1) the chosen circle's, if there is one."""
        if self.circle:
            steps = [step for step in _SIDE_STEPS if step <= self.most]
        else:
            steps = [0] * self._may_sit_out + bet_steps(self._rules, self.most)
        beyond = [step for step in steps if (step - self.amount) * direction > 0]
        return min(beyond, key=lambda step: abs(step - self.amount), default=None)

    def add_chip(self, value: Cents) -> None:
        """The first chip starts a new bet, rather than adding to the one that was suggested."""
        starts_anew = self._is_suggested and not self.circle
        self.set_amount(min(value + (0 if starts_anew else self.amount), self.most))

    def set_amount(self, amount: Cents) -> None:
        stakes, circle = self.stakes, self.circle
        main = stakes.amount if circle else amount
        side = {**stakes.side, circle: amount} if circle else stakes.side
        side = {name: min(stake, main) for name, stake in side.items() if stake and main}
        self.change(stakes._replace(amount=main, side=side))

    def change(self, stakes: Stakes) -> None:
        self._is_suggested &= stakes.amount == self.stakes.amount and stakes != self.stakes
        if stakes != self.stakes:
            self._earlier.append(self.stakes)
            self.stakes = stakes

    def undo(self) -> None:
        self.stakes = self._earlier.pop()
        self._is_suggested = not self._earlier

    def _last_stakes(self) -> Stakes | None:
        if not (bets := self.seat.last_bets):
            return None
        return Stakes(bets[0].amount, bets[0].side, len(bets), bets[0].call)
