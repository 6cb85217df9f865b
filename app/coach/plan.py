"""The counter's plan: what to bet at each count, what that wins, and what it risks.

It is for one seat and flawless play. Amounts are dollars, and bets are whole ones.
"""

import re
from bisect import bisect_right
from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate, groupby
from math import erfc, exp, log, sqrt

from msgspec import Struct

from app.coach.standards import LEEWAY
from app.coach.systems import Count, CountingSystem
from app.games.cards import DECK
from app.games.errors import RefusedError
from app.games.money import WHOLE, check_bet
from app.games.rules import BlackjackRules
from app.language import _

ROUNDS_AN_HOUR = 100
TRIP_HOURS = 20
LONG_RUN_HOURS = 100
USUAL_RISK = 0.05
SPREAD = 12
"""A proposed ramp's largest bet is at most this many times its smallest, and it plays every round.

Nearly any game can be beaten on paper with a wider spread, but no casino deals to one for long.
"""

Ramp = tuple[tuple[int, int], ...]
"""Steps of (count, bet), by rising count. Each holds up to the next, and the first below it too."""

_STEPS = 7
_EDGE_A_STEP = 0.005
_COMMON = 0.02
_FEWEST_CARDS = 4
_FEWEST_ANSWERS = 4
_USUAL_BETS = (1, 2, 3, 5, 10, 15, 20, 25, 30, 40, 50, 60, 75, 80)
_STEP = re.compile(r"([+-]?[0-9]{1,3})=\$?([0-9]{1,7})")
_LIKELY = (0.05, 0.5, 0.95)


class CountOdds(Struct, frozen=True):
    """The rounds that are dealt at one count. The names are JSON keys of `hitstay plan`."""

    count: int
    share: float
    edge: float
    """The mean net result of a round, per unit bet."""
    sd: float


class Prospects(Struct, frozen=True):
    """What a ramp comes to for a bankroll. Bet, win and standard deviation are for a round."""

    average_bet: float
    win: float
    sd: float
    bankroll: int

    @property
    def n0(self) -> float | None:
        """After this many rounds the expected win equals one standard deviation."""
        return (self.sd / self.win) ** 2 if self.win > 0 else None

    @property
    def score(self) -> float | None:
        return 1_000_000 / self.n0 if self.n0 else None

    @property
    def risk_of_ruin(self) -> float:
        """The chance of ever losing the bankroll."""
        return exp(self._ruin_exponent) if self.win > 0 else 1.0

    def bankroll_for(self, risk: float) -> float:
        """The bankroll at which a winning ramp has this risk of ruin."""
        return -log(risk) * self.sd**2 / (2 * self.win)

    def risk_within(self, hours: float) -> float:
        """The chance of losing the bankroll within so many hours."""
        return self._below_or_ruined(-self.bankroll, hours)

    def chance_behind(self, hours: float) -> float:
        """The chance of having less than the bankroll after so many hours, if only by ruin."""
        return self._below_or_ruined(0, hours)

    def likely_range(self, hours: float) -> tuple[int, ...]:
        """The bankroll after so many hours: 1 in 20 have less, half have less, 1 in 20 more."""
        if not hours:
            return (self.bankroll,) * len(_LIKELY)
        mean, spread = self._result(hours)
        amounts = range(round(self.bankroll + max(mean, 0) + 2 * spread))

        def chance_below(amount: int) -> float:
            return self._below_or_ruined(amount - self.bankroll, hours)

        return tuple(bisect_right(amounts, share, key=chance_below) for share in _LIKELY)

    @property
    def _ruin_exponent(self) -> float:
        return -2 * self.win * self.bankroll / self.sd**2

    def _result(self, hours: float) -> tuple[float, float]:
        rounds = hours * ROUNDS_AN_HOUR
        return self.win * rounds, self.sd * sqrt(rounds)

    def _below_or_ruined(self, level: float, hours: float) -> float:
        """The chance of a result below `level`, or of one above it that came by way of ruin."""
        mean, spread = self._result(hours)
        back_above = _normal((mean - 2 * self.bankroll - level) / spread)
        by_ruin = exp(self._ruin_exponent + log(back_above)) if back_above else 0
        return min(_normal((level - mean) / spread) + by_ruin, 1)


class CountedGame(Struct, frozen=True, dict=True):
    """A table as it is to one kind of counter. `counts` has every count, the lowest first."""

    rules: BlackjackRules
    system: CountingSystem
    with_indices: bool
    counts: tuple[CountOdds, ...]

    @cached_property
    def steps(self) -> tuple[CountOdds, ...]:
        """The counts in the few bands that a ramp is learnt by, each under its lowest count.

        The first band takes in all below it, and ends where the player begins to have the edge.
        """
        below = accumulate(each.share for each in self.counts)
        common = [
            each
            for each, share in zip(self.counts, below, strict=True)
            if share > _COMMON and share - each.share < 1 - _COMMON
        ]
        key = max((each.count for each in common if each.edge <= 0), default=common[0].count)
        key = min(key, common[-1].count - 1)
        slope = (common[-1].edge - common[0].edge) / max(common[-1].count - common[0].count, 1)
        stride = max(round(_EDGE_A_STEP / max(slope, _EDGE_A_STEP / 3)), 1)
        return self.bands([key, *range(key + 1, key + 1 + (_STEPS - 1) * stride, stride)])

    def bands(self, starts: Sequence[int]) -> tuple[CountOdds, ...]:
        """The counts pooled as a ramp with steps at these counts would. No band is empty."""
        starts = sorted(set(starts))
        bands = groupby(self.counts, lambda each: starts[_step_at(starts, each.count)])
        return tuple(_pooled(start, list(band)) for start, band in bands)

    @cached_property
    def can_be_beaten(self) -> bool:
        return any(self._in_steps(ramp, 0).win > 0 for ramp in self._ramps(self.rules.min_bet))

    def propose(self, bankroll: int, risk: float) -> Ramp:
        """The ramp that wins most within the risk of ruin, or failing that the safest one.

        A game that cannot be beaten gets the smallest bet at every count.
        """
        if not self.can_be_beaten:
            return tuple((step.count, self.rules.min_bet) for step in self.steps)

        def merit(ramp: Ramp) -> tuple[bool, float]:
            found = self._in_steps(ramp, bankroll)
            is_safe = found.risk_of_ruin <= risk
            return is_safe, found.win if is_safe else found.win / found.sd**2

        ramps = (ramp for unit in bet_choices(self.rules) for ramp in self._ramps(unit))
        return max(ramps, key=merit)

    def _in_steps(self, ramp: Ramp, bankroll: int) -> Prospects:
        return _prospects(self.steps, [bet for _count, bet in ramp], bankroll)

    def _ramps(self, unit: int) -> list[Ramp]:
        """Ramps that rise from `unit` with the edge, in whole units, up to the most efficient.

        A steeper one wins more, but less than a larger unit does for the same risk.
        """
        appeal = list(accumulate((max(step.edge, 0) / step.sd**2 for step in self.steps), max))
        # Each is just steep enough for one step to reach one more unit.
        slopes = {(units + 0.51) / each for each in appeal if each for units in range(1, SPREAD)}
        ramps = []
        for slope in sorted({0, *slopes}):
            units = (min(max(round(slope * each), 1), SPREAD) for each in appeal)
            bets = (min(each * unit, self.rules.max_bet) for each in units)
            ramps.append(tuple(zip((step.count for step in self.steps), bets, strict=True)))
        yields = [found.win / found.sd for found in (self._in_steps(ramp, 0) for ramp in ramps)]
        return ramps[: yields.index(max(yields)) + 1]


class PlacedBet(Struct, frozen=True):
    """A bet that was made at the table."""

    amount: int
    count: Count
    """Before the deal."""
    funds: int
    """The most that the player could have bet."""


class Plan(Struct, frozen=True, dict=True):
    game: CountedGame
    ramp: Ramp
    bankroll: int
    risk: float
    """The risk of ruin that the player accepts."""

    @cached_property
    def prospects(self) -> Prospects:
        counts = self.game.counts
        return _prospects(counts, [bet_at(self.ramp, each.count) for each in counts], self.bankroll)

    def allows(self, placed: PlacedBet) -> bool:
        """Whether a bet keeps to the plan, as far as the player's funds let it.

        The smallest bet will do for sitting out, and a true count may be a little off.
        """
        leeway = 0 if placed.count.true is None else LEEWAY
        bets = (bet_at(self.ramp, placed.count.deciding + off) for off in (-leeway, 0, leeway))
        return placed.amount in (min(bet or self.game.rules.min_bet, placed.funds) for bet in bets)


def why_no_plan(rules: BlackjackRules) -> str | None:
    """Why counting cannot guide the bets at this table, if it cannot."""
    if not rules.betting:
        return _("Nobody bets at this table.")
    if rules.decks == "endless":
        return _("An endless deck has no count to bet by.")
    if rules.penetration * rules.decks * len(DECK) <= _FEWEST_CARDS:
        return _("This table shuffles before every round, so there is no count to bet by.")
    return None


def bet_choices(rules: BlackjackRules) -> list[int]:
    """The table's limits, and the round bets between them."""
    usual = {bet * 10**power for bet in _USUAL_BETS for power in range(6)}
    limits = rules.min_bet, rules.max_bet
    return sorted({*limits, *(bet for bet in usual if limits[0] < bet < limits[1])})


def bets_to_offer(ramp: Ramp, rules: BlackjackRules) -> list[int]:
    """For a question: the ramp's bets, with others if those are too few to choose from."""
    own = {bet for _count, bet in ramp}
    others = [bet for bet in bet_choices(rules) if bet not in own]
    return sorted([*own, *others[: max(_FEWEST_ANSWERS - len(own), 0)]])


def bet_at(ramp: Ramp, count: float) -> int:
    """A count that is not whole is rounded down."""
    return ramp[_step_at([start for start, _bet in ramp], count)][1]


def read_ramp(text: str, rules: BlackjackRules) -> Ramp:
    """A ramp as it is typed on the command line, so its refusals are in English."""
    steps: dict[int, int] = {}
    plain = re.sub(r"(?<=\d),(?=\d{3}\b(?!\s*=))", "", re.sub("[−–]", "-", text))
    for written in re.sub(r"\s*=\s*", "=", re.sub("[,;]", " ", plain)).split() or [""]:
        if not (step := _STEP.fullmatch(written)):
            raise RefusedError(
                f'--ramp: "{written[:20]}" is not a step. Write COUNT=BET in whole numbers, '
                'as in "0=10 1=20 2=40".'
            )
        count, bet = map(int, step.groups())
        if steps.setdefault(count, bet) != bet:
            raise RefusedError(f"--ramp: The count {count} has two bets. Keep one of them.")
        try:
            check_bet(rules, (bet or rules.min_bet) * WHOLE, rules.max_bet * WHOLE)
        except RefusedError as error:
            raise RefusedError(f"--ramp {written}: {error} 0 sits a round out.") from error
    if not any(steps.values()):
        raise RefusedError(_("That ramp sits out every round."))
    return tuple(sorted(steps.items()))


def _step_at(starts: Sequence[int], count: float) -> int:
    return max(bisect_right(starts, count) - 1, 0)


def _pooled(count: int, band: Sequence[CountOdds]) -> CountOdds:
    share = sum(each.share for each in band)
    flat = _prospects(band, [1] * len(band), 0, share)
    return CountOdds(count, share, flat.win, flat.sd)


def _prospects(
    counts: Sequence[CountOdds], bets: Sequence[int], bankroll: int, share: float = 1
) -> Prospects:
    staked = win = square = 0.0
    for each, bet in zip(counts, bets, strict=True):
        stake = each.share / share * bet
        staked += stake
        win += stake * each.edge
        square += stake * bet * (each.sd**2 + each.edge**2)
    if not staked:
        raise RefusedError(_("That ramp sits out every round."))
    return Prospects(staked, win, sqrt(square - win**2), bankroll)


def _normal(z: float) -> float:
    """The chance of a normal value below z. Unlike NormalDist's, it is accurate far out."""
    return erfc(-z / sqrt(2)) / 2
