"""House edges for a screen, solved while it shows."""

from collections.abc import Sequence
from functools import partial

from app.games.explain import edge_words
from app.games.rules import Rules
from app.language import _
from app.play.coaching import Coach
from app.ui.screens.base import Screen


class HouseEdges:
    """The house edge of each rule set that a screen shows, filled in as it is solved."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._known: dict[Rules, float] = {}
        self._wanted: Sequence[Rules] = ()

    def want(self, wanted: Sequence[Rules]) -> None:
        """Solve these in order, and no longer those that were wanted before."""
        self._wanted = wanted
        self._screen.ask(lambda session: Coach(session.grades), partial(self._solve_next, wanted))

    def words(self, rules: Rules) -> str:
        return edge_words(-self._known[rules]) if rules in self._known else _("House edge …")

    def _solve_next(self, wanted: Sequence[Rules], coach: Coach) -> None:
        """One at a time, so that the solver is free soon after the screen is left."""
        rules = next((each for each in wanted if each not in self._known), None)
        if rules is None:
            return

        def solve() -> None:
            if wanted is self._wanted:
                self._known[rules] = coach.house_edge(rules)

        if wanted is self._wanted:
            self._screen.solve(solve, lambda none: self._solve_next(wanted, coach))
