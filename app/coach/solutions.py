"""The cache of a table's solved figures. Keep all of this off the UI thread.

Each is kept in memory, and a `Solution` also in the data folder, for the next start.
The solver, and numpy with it, is imported by the first call that needs it.
"""

from collections.abc import Callable, Generator
from functools import cache, lru_cache
from math import sqrt
from typing import Any, Generic, TypeVar

from app.coach import shoe_edge
from app.coach.chart import Chart, draw_chart
from app.coach.indices import TAUGHT, Index
from app.coach.plan import CountOdds, why_no_plan
from app.coach.shoe_edge import RemovalEffects, find_removal_effects
from app.coach.standards import Playbook, Standard
from app.coach.systems import CountingSystem
from app.games.dice import call_values
from app.games.errors import RefusedError
from app.games.rules import BlackjackRules, DiceRules, Rules
from app.games.situation import Situation
from app.odds import SOLVER_VERSION
from app.odds.outlook import Outlook, TooFewCardsError
from app.store.cache import Cache
from app.views.progress import Progress, ignore_progress

T = TypeVar("T")


class Solution(Generic[T]):
    """A figure that takes many solves. Each `step` does one, so that a hint can come between."""

    def __init__(
        self,
        key: object,
        kind: type[T],
        work: Callable[[], Generator[float, None, T]],
        after: "Solution[Any] | None" = None,
    ) -> None:
        """`after` is a figure that `work` needs. It is the first half of the progress."""
        self._after = after
        self._key, self._kind, self._work = (SOLVER_VERSION, key), kind, work
        self._steps: Generator[float, None, T] | None = None
        self._value: T | None = None

    def step(self, saved: Cache) -> float:
        """Returns the share that is done, which is 1 only once the figure is there."""
        if self._value is None and self._steps is None:
            self._value = saved.get(self._key, self._kind)
        if self._value is not None:
            return 1.0
        if self._after and (share := self._after.step(saved)) < 1:
            return share / 2
        # A step that raises has ended its generator, so the next one starts afresh.
        steps, self._steps = self._steps or self._work(), None
        try:
            share = next(steps)
        except StopIteration as end:
            self._value = end.value
            saved.put(self._key, self._value)
            return 1.0
        self._steps = steps
        return (1 + share) / 2 if self._after else share

    def finish(self, saved: Cache, progress: Progress = ignore_progress) -> T:
        while self._value is None:
            progress(self.step(saved))
        return self._value


@cache
def chart(rules: BlackjackRules) -> Chart:
    from app.odds.full_shoe import FullShoe

    return draw_chart(rules, FullShoe(rules))


def house_edge(rules: Rules, saved: Cache | None = None) -> float:
    """What the house keeps of each unit bet against best play; below zero if the player gains."""
    if isinstance(rules, DiceRules):
        return -max(call_values(rules).values())
    return -_best_return(rules).finish(saved or Cache())


@cache
def _best_return(rules: BlackjackRules) -> Solution[float]:
    def work() -> Generator[float, None, float]:
        from app.odds.full_shoe import FullShoe

        yield 0
        return FullShoe(rules).player_ev

    return Solution(("best return", rules), float, work)


@cache
def chart_return(rules: BlackjackRules) -> float:
    """What the chart returns per unit bet, from a full shoe."""
    return shoe_edge.chart_return(chart(rules))


@cache
def chart_deviation(rules: BlackjackRules) -> float:
    """The standard deviation of a round that is played by the chart, in bets."""
    from app.odds.full_shoe import FullShoe

    solved = FullShoe(rules, None, chart(rules).play)
    return sqrt(solved.mean_square() - solved.player_ev**2)


@lru_cache(maxsize=64)
def outlook(rules: BlackjackRules, situation: Situation) -> Outlook | None:
    """Solve a decision; None with too few cards left. Cached, so an advised move is graded free."""
    from app.odds.decision import evaluate

    try:
        return evaluate(rules, situation)
    except TooFewCardsError:
        return None


@lru_cache(maxsize=16)
def indices(rules: BlackjackRules, system: CountingSystem) -> Solution[tuple[Index, ...]]:
    """The most valuable first. Solving them is refused for an endless deck."""

    def work() -> Generator[float, None, tuple[Index, ...]]:
        from app.coach.index_solver import find_indices

        return find_indices(chart(rules), system)

    return Solution(("indices", rules, system.tags), tuple[Index, ...], work)


@lru_cache(maxsize=16)
def count_odds(
    rules: BlackjackRules, system: CountingSystem, with_indices: bool
) -> Solution[tuple[CountOdds, ...]]:
    """What a plan is made from. It is refused at a table where no count guides the bets."""
    if reason := why_no_plan(rules):
        raise RefusedError(reason)
    needed = indices(rules, system)

    def work() -> Generator[float, None, tuple[CountOdds, ...]]:
        from app.coach.count_odds import find_count_odds

        taught = needed.finish(Cache())[:TAUGHT] if with_indices else ()
        return find_count_odds(chart(rules), system, taught)

    key = "count odds", rules, system.tags, with_indices
    return Solution(key, tuple[CountOdds, ...], work, after=needed if with_indices else None)


@lru_cache(maxsize=16)
def removal_effects(rules: BlackjackRules) -> Solution[RemovalEffects]:
    def work() -> Generator[float, None, RemovalEffects]:
        return find_removal_effects(chart(rules), chart_return(rules))

    return Solution(("removal effects", rules), RemovalEffects, work)


def playbook(saved: Cache, rules: BlackjackRules, standard: Standard) -> Playbook:
    """Solves the standard's indices if it must, which takes a while."""
    known = indices(rules, standard.system).finish(saved) if standard.counts_at(rules) else ()
    return Playbook(chart(rules), standard, known)
