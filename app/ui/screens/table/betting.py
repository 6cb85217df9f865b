"""Placing bets: each player in turn fills in a `BetSlip`, and the last one starts the round."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from app.games.dice import Call
from app.games.money import WHOLE, Cents, bet_steps, format_money, largest_bet, smallest_bet
from app.games.rules import DiceRules, Rules, seats_at
from app.language import _, ngettext, pgettext
from app.play.state import SeatState, TableState
from app.ui import screens
from app.ui.page import Action
from app.ui.screens.table.choices import DEAL, Choice, Choices
from app.ui.screens.table.frame import TwoSidedScreen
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
    """One player's bet while it is being built, always within the limits and the bankroll."""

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

    @property
    def steps(self) -> list[Cents]:
        """The usual amounts that the chosen circle can take, from the lowest."""
        if self.circle:
            return [step for step in _SIDE_STEPS if step <= self.most]
        return [0] * self._may_sit_out + bet_steps(self._rules, self.most)

    def step(self, direction: int) -> Cents | None:
        """The next usual amount above (1) or below (-1) the chosen circle's, if there is one."""
        beyond = [step for step in self.steps if (step - self.amount) * direction > 0]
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


Bets = Mapping[int, Sequence[Bet]]
"""By the player's id."""

_FIRST_DICE_STAKE = 10 * WHOLE


class Betting:
    def __init__(
        self, screen: TwoSidedScreen, state: TableState, deal: Callable[[Bets], object]
    ) -> None:
        self.slips: list[BetSlip] = []
        """The people's, in betting order. Computer players bet by themselves."""
        self._screen, self._deal = screen, deal
        self._at = 0
        self.state = state
        self.follow(state)

    @property
    def slip(self) -> BetSlip:
        return self.slips[self._at]

    @property
    def is_broke(self) -> bool:
        return self.state.is_broke(self.slip.seat)

    def follow(self, state: TableState) -> None:
        """Take up a new state. The bets of those for whom nothing has changed stay."""
        kept = self.slips if state.table == self.state.table else []
        self.state, self.rules = state, state.table.rules
        people = [seat for seat in state.to_bet if not seat.player.is_bot]
        if [slip.seat.player for slip in kept] != [seat.player for seat in people]:
            kept, self._at = [], 0
        self.slips = [
            next((slip for slip in kept if slip.seat == seat), None) or self._new_slip(seat, people)
            for seat in people
        ]

    def choices(self) -> Choices:
        if self.is_broke:
            return self._when_broke()
        slip = self.slip
        repeat, double = (
            stakes and partial(self.change, stakes) for stakes in (slip.repeated, slip.doubled)
        )
        undo = self._with_sound(slip.undo) if slip.can_undo else None
        more = [
            self.choice_of("lower", _("Lower"), slip.step(-1))._replace(note=""),
            Choice("undo", pgettext("a change of the bet", "Undo"), undo, repeats=True),
            Choice("repeat", _("Repeat"), repeat or None),
            Choice("double-bet", _("Bet ×2"), double or None),
        ]
        left = self.choice_of("raise", _("RAISE"), slip.step(1))
        if not left.action and slip.step(-1) is not None:  # So one button reaches every amount.
            left = self.choice_of("lowest", _("LOWER"), slip.steps[0])
        hands, note = self._hands_choice(), _("hold to pick chips")
        return Choices(left, self._go_on_choice(), more, hands, hold_note=note)

    def choice_of(self, key: str, label: str, amount: Cents | None) -> Choice:
        """A button that sets the chosen circle to `amount`, and says so. None disables it."""
        if amount is None:
            return Choice(key, label, None)
        note = _("to {amount}", amount=format_money(self.rules, amount))
        if not (amount or self.slip.circle):
            note = _("sit out")
        action = self._with_sound(partial(self.slip.set_amount, amount))
        return Choice(key, label, action, note, repeats=True)

    def change(self, stakes: Stakes) -> None:
        self._with_sound(partial(self.slip.change, stakes))()

    def add_chip(self, value: Cents) -> None:
        self._with_sound(partial(self.slip.add_chip, value))()

    def clear(self) -> None:
        self._with_sound(partial(self.slip.set_amount, 0))()

    def choose_circle(self, player_id: int, circle: str | None = None) -> None:
        at = next((at for at, slip in enumerate(self.slips) if slip.seat.player.id == player_id), 0)
        if at != self._at:
            self._move_to(at)
        self.slip.circle = circle
        self._screen.stop_browsing()  # By the buttons, the amount is the next thing to choose.

    def _new_slip(self, seat: SeatState, people: Sequence[SeatState]) -> BetSlip:
        options, is_dice = self._screen.host.options, isinstance(self.rules, DiceRules)
        suggested = Stakes(options.bet or _FIRST_DICE_STAKE, call=Call.UNDER)
        if not is_dice:
            hands = min(options.hands, self.state.most_hands(seat))
            suggested = Stakes(options.bet or smallest_bet(self.rules), options.side, hands)
        return BetSlip(self.rules, seat, suggested, len(people) > 1 and not self.state.match)

    def _when_broke(self) -> Choices:
        run = self._screen.opens(
            screens.BrokeScreen, self.state.table.name, self.slip.seat.player.id
        )
        left = Choice("sit-out", _("SIT OUT"), self._go_on)
        if len(self.slips) == 1:
            left = self._screen.way_out
        return Choices(left, Choice("restart", _("RESTART"), run))

    def _go_on_choice(self) -> Choice:
        go_on = self._go_on if self.slip.is_ready else None
        if self.slip is not self.slips[-1]:
            return Choice(DEAL, _("NEXT"), go_on, pgettext("under NEXT", "player"))
        return Choice(DEAL, _("ROLL") if isinstance(self.rules, DiceRules) else _("DEAL"), go_on)

    def _hands_choice(self) -> Choice | None:
        slip, stakes = self.slip, self.slip.stakes
        others = sum(each.stakes.hands for each in self.slips if each is not slip)
        most = min(self.state.most_hands(slip.seat), seats_at(self.rules) - others)
        if most <= 1 and stakes.hands == 1:
            return None
        wanted = stakes._replace(hands=stakes.hands + 1)
        if wanted.hands > most or not slip.allows(wanted):
            wanted = stakes._replace(hands=1)
        label = ngettext("{count} hand", "{count} hands", stakes.hands)
        return Choice("hands", label, partial(self.change, wanted) if wanted != stakes else None)

    def _with_sound(self, action: Action) -> Action:
        def act() -> None:
            action()
            self._screen.host.play_sound("chip")

        return act

    def _move_to(self, at: int) -> None:
        self._at = at
        self._screen.hand_over(self.slip.seat.player.name)

    def _go_on(self) -> None:
        self.slip.circle = None
        bets = {slip.seat.player.id: slip.stakes.bets for slip in self.slips if slip.stakes.amount}
        unready = [at for at, slip in enumerate(self.slips) if not slip.is_ready]
        if self.slip is not self.slips[-1]:
            self._move_to(self._at + 1)
        elif unready or not bets:
            least = format_money(self.rules, smallest_bet(self.rules))
            self._screen.host.toast(_("Somebody must bet, and at least {amount}.", amount=least))
            self._move_to(min(unready, default=0))
        else:
            self._deal(bets)
