from collections.abc import Sequence
from functools import partial
from typing import Any

from app.games.explain import edge_words
from app.games.rules import Rules
from app.language import _
from app.play.coaching import Coach
from app.ui.screens.base import Screen


class HouseEdges:
    """The house edge of each rule set that a screen shows, filled in as it is solved."""

    def __init__(self, screen: Screen[Any], wanted: Sequence[Rules]) -> None:
        self._known: dict[Rules, float] = {}

        def solve(coach: Coach) -> None:
            for rules in wanted:
                keep = partial(self._known.__setitem__, rules)
                screen.solve(partial(coach.house_edge, rules), keep)

        screen.ask(lambda session: Coach(session.grades), solve)

    def words(self, rules: Rules) -> str:
        return edge_words(-self._known[rules]) if rules in self._known else _("House edge …")
