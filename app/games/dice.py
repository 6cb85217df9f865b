"""Over/Under 7: bet on the sum of two dice."""

from collections.abc import Sequence
from enum import StrEnum
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from msgspec import Struct

from app.games.chance import Chance
from app.games.errors import RefusedError
from app.games.events import Result, result_of
from app.games.money import Cents, check_bet
from app.games.rules import MAX_SEATS, DiceRules
from app.language import _, ngettext, pgettext

FACES = range(1, 7)


class Call(StrEnum):
    UNDER = "under"
    SEVEN = "seven"
    OVER = "over"


def call_label(call: Call) -> str:
    return {
        Call.UNDER: pgettext("dice call", "Under"),
        Call.SEVEN: pgettext("dice call", "Seven"),
        Call.OVER: pgettext("dice call", "Over"),
    }[call]


class Roll(Struct, frozen=True):
    """One seat's game of dice."""

    call: Call
    stake: Cents
    dice: tuple[int, int]
    net: Cents
    balance: Cents

    @property
    def result(self) -> Result:
        return result_of(self.net)


class DiceWager(NamedTuple):
    call: Call
    stake: Cents
    funds: Cents


def throw(
    rules: DiceRules, wagers: Sequence[DiceWager], chance: Chance, loaded: list[int]
) -> list[Roll]:
    """Settle every seat on one throw. Practice faces come off the front of `loaded` first."""
    if not 1 <= len(wagers) <= MAX_SEATS:
        raise RefusedError(
            ngettext("A throw has one seat.", "A throw has 1 to {count} seats.", MAX_SEATS)
        )
    for wager in wagers:
        check_bet(rules, wager.stake, wager.funds)
    first, second = (loaded.pop(0) if loaded else FACES[chance.randrange(6)] for _die in range(2))
    rolls = []
    for call, stake, funds in wagers:
        net = stake * pays(rules, call) if winning_call(first + second) == call else -stake
        rolls.append(Roll(call, stake, (first, second), net, funds + net))
    return rolls


def roll(
    rules: DiceRules, call: Call, stake: Cents, funds: Cents, chance: Chance, loaded: list[int]
) -> Roll:
    """A throw for one seat."""
    return throw(rules, [DiceWager(call, stake, funds)], chance, loaded)[0]


def winning_call(total: int) -> Call:
    return Call.UNDER if total < 7 else Call.OVER if total > 7 else Call.SEVEN


def pays(rules: DiceRules, call: Call) -> int:
    return rules.seven_pays if call == Call.SEVEN else 1


def chance_of(call: Call) -> Fraction:
    throws = list(product(FACES, FACES))
    return Fraction(sum(winning_call(sum(throw)) == call for throw in throws), len(throws))


def player_ev(rules: DiceRules, call: Call) -> Fraction:
    """The expected winnings for each coin staked."""
    return chance_of(call) * (pays(rules, call) + 1) - 1


def call_values(rules: DiceRules) -> dict[Call, float]:
    return {call: float(player_ev(rules, call)) for call in Call}


def best_call(rules: DiceRules) -> Call:
    return max(Call, key=call_values(rules).__getitem__)


def parse_dice(text: str) -> list[int]:
    words = text.replace(",", " ").split()
    for word in words:
        if word not in map(str, FACES):
            raise RefusedError(_("{word} is not a face of a die. Use 1 to 6.", word=repr(word)))
    return [int(word) for word in words]
