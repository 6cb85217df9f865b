"""Advice, charts and grades. Anything here may take a moment to solve: keep it off the UI thread.

The solver, and numpy with it, is imported by the first call that needs it.
"""

import logging
from functools import cache, lru_cache, partial
from random import SystemRandom
from typing import Literal

from app.coach.advice import CANNOT_TELL, Advice, advice_from
from app.coach.chart import Chart, draw_chart
from app.coach.drills import MASTERED, Drill, Topic, chart_topics, from_full_shoe
from app.coach.spots import Kind, spot_of
from app.games.chance import Chance
from app.games.moves import Move
from app.games.rules import BlackjackRules, DiceRules, Rules
from app.games.situation import Situation
from app.odds.calls import call_values
from app.odds.outlook import Outlook, TooFewCardsError
from app.play.coaching_report import Report, report_from
from app.play.gradebook import Gradebook
from app.play.tables import Table
from app.store.errors import StorageError, only_logged
from app.store.queries.grades import FinishedGame, Grade, GradedGame, SpotGrades

DrillKind = Kind | Literal["mistakes"]

_GAMES_AT_ONCE = 5

_log = logging.getLogger(__name__)


def advise(rules: BlackjackRules, situation: Situation) -> Advice:
    """The first call for a table also draws its chart; call `chart` earlier to have that done."""
    if (outlook := _outlook(rules, situation)) is None:
        return CANNOT_TELL
    return advice_from(situation, outlook, chart(rules).move(situation))


@cache
def house_edge(rules: Rules) -> float:
    """What the house keeps of each unit bet against best play; below zero if the player gains."""
    if isinstance(rules, DiceRules):
        return -max(call_values(rules).values())
    from app.odds.full_shoe import FullShoe

    return -FullShoe(rules).player_ev


@cache
def chart(rules: BlackjackRules) -> Chart:
    from app.odds.full_shoe import FullShoe

    return draw_chart(rules, FullShoe(rules))


class Coach:
    """The part of coaching that remembers: grades, reports and drills."""

    def __init__(self, gradebook: Gradebook, chance: Chance | None = None) -> None:
        self._book = gradebook
        self._chance = chance or SystemRandom()

    def house_edge(self, rules: Rules) -> float:
        """Saved with the data, so that a table is solved once and not at every start."""
        if isinstance(rules, DiceRules):
            return house_edge(rules)
        if (saved := self._book.player_ev(rules)) is not None:
            return -saved
        edge = house_edge(rules)
        with only_logged("A house edge was not saved."):
            self._book.save_player_ev(rules, -edge)
        return edge

    def grade_some(self) -> bool:
        """Grade a few finished games, and return whether more may be waiting.

        A game that cannot be graded is logged, and is never tried again.
        """
        games = self._book.ungraded(_GAMES_AT_ONCE)
        if games:
            self._book.record([self._grade_or_skip(game) for game in games])
        return len(games) == _GAMES_AT_ONCE

    def report(self, player_id: int, table: Table) -> Report:
        """Covers the games graded so far."""
        spots = self._book.spots(player_id, table.name)
        return report_from(spots, self._book.luck(player_id, table.name))

    def weak_spots(self, player_id: int, table: Table) -> frozenset[str]:
        """The cells of the chart with a mistake that has not been mastered since."""
        return frozenset(spot.spot for spot in self._unmastered(player_id, table))

    def drill(self, kind: DrillKind, player_id: int, table: Table) -> Drill:
        """`chart(rules).kinds` tells which kinds a table has, besides "mistakes"."""
        assert isinstance(table.rules, BlackjackRules)
        if kind != "mistakes":
            return Drill(chart_topics(chart(table.rules), kind), advise, self._chance)
        topics = [
            Topic(spot.spot, last.rules, (from_full_shoe(last.rules, last.situation),), spot.streak)
            for spot in self._unmastered(player_id, table)
            if (last := spot.last_mistake)
        ]
        keep_streak = partial(self._book.set_streak, player_id, table.name)
        return Drill(topics, advise, self._chance, keep_streak)

    def _unmastered(self, player_id: int, table: Table) -> list[SpotGrades]:
        spots = self._book.spots(player_id, table.name)
        return [spot for spot in spots if spot.mistakes and spot.streak < MASTERED]

    def _grade_or_skip(self, game: FinishedGame) -> GradedGame:
        try:
            return self._grade(game)
        except StorageError:
            raise  # No fault of this game's, which can be graded later.
        except Exception:
            _log.exception("Round %s could not be graded, and is skipped.", game.round_id)
            return GradedGame(game, 0.0, ())

    def _grade(self, game: FinishedGame) -> GradedGame:
        if game.void:
            return GradedGame(game, 0.0, ())
        grades = [_grade_move(game.rules, *decision) for decision in game.decisions]
        expected = -self.house_edge(game.rules) * (game.bet or 1)
        return GradedGame(game, expected, [grade for grade in grades if grade])


def _grade_move(rules: BlackjackRules, situation: Situation, move: Move) -> Grade | None:
    if (outlook := _outlook(rules, situation)) is None:
        return None
    cost = advice_from(situation, outlook, None).cost(move)
    return Grade(spot_of(rules, situation), situation, move, outlook.best, cost)


@lru_cache(maxsize=64)
def _outlook(rules: BlackjackRules, situation: Situation) -> Outlook | None:
    """Remembered, so that a decision the coach has advised on is graded for free."""
    from app.odds.decision import evaluate

    try:
        return evaluate(rules, situation)
    except TooFewCardsError:
        return None
