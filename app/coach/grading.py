"""Grades finished games: by exact play, by the chart, and by the indices that a player learns."""

import logging
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from time import monotonic

from app.coach import solutions
from app.coach.advice import Advice
from app.coach.gradebook import Gradebook
from app.coach.standards import CHART, EXACT, Standard
from app.games.moves import Move
from app.games.rules import BlackjackRules
from app.games.situation import Situation
from app.store.errors import StorageError
from app.store.queries.grades import Expectation, FinishedGame, Grade, GradedGame
from app.store.queries.scope import EVERYTHING, Scope

LUCK = "luck"
"""The key of the pass that plots the luck graph."""

_Grading = Callable[[FinishedGame], GradedGame | None]
"""Gives None if it could only take one more step of a long solve that the game needs."""

_GAMES_AT_ONCE = 20
_SECONDS_AT_ONCE = 0.1
"""A hint waits for the batch that is being graded."""

_log = logging.getLogger(__name__)


class Grader:
    def __init__(self, book: Gradebook) -> None:
        self._book = book

    def grade_some(self, *, plots_luck: bool = True) -> bool:
        """Do a moment's work, and return whether there was any.

        A game that cannot be graded is logged, and is never tried again.
        """
        for key, scope, grade in self._passes(plots_luck):
            if games := self._book.ungraded(_GAMES_AT_ONCE, key, scope):
                self._book.record(list(_for_a_moment(games, grade)))
                return True
        return False

    def grades(self, game: FinishedGame, standard: Standard) -> list[Grade]:
        """One for each decision, unless too few cards were left to tell. Nothing is saved."""
        playbook = solutions.playbook(self._book.cache, game.rules, standard)
        grades = (
            _grade_move(game.rules, situation, move, playbook.moves(situation))
            for situation, move in (() if game.void else game.decisions)
        )
        return list(filter(None, grades))

    def _passes(self, plots_luck: bool) -> Iterator[tuple[str, Scope, _Grading]]:
        """The passes over the games, one for each standard and one for luck.

        Each has a key, under which its progress is saved.
        """
        wanted = [(EXACT, EVERYTHING), (CHART, EVERYTHING)]
        for player_id, learner in self._book.learners().items():
            if learner.basis == "indices":
                wanted.append((Standard.of(learner), Scope(player_id)))
        for standard, scope in wanted:
            yield standard.key, scope, partial(self._grade, standard)
        if plots_luck:
            yield LUCK, EVERYTHING, self._plot

    def _grade(self, standard: Standard, game: FinishedGame) -> GradedGame | None:
        counts = standard.counts_at(game.rules)
        if counts and solutions.indices(game.rules, standard.system).step(self._book.cache) < 1:
            return None
        return GradedGame(game, self.grades(game, standard))

    def _plot(self, game: FinishedGame) -> GradedGame | None:
        if game.void:
            return GradedGame(game, (), Expectation(0, 0))
        edge = solutions.chart_return(game.rules)
        if game.unseen:
            effects = solutions.removal_effects(game.rules)
            if effects.step(self._book.cache) < 1:
                return None
            edge += effects.finish(self._book.cache).shift(game.unseen)
        cost = sum(_against_chart(game.rules, *decision) for decision in game.decisions)
        return GradedGame(game, (), Expectation(edge, cost))


def _for_a_moment(games: Sequence[FinishedGame], grade: _Grading) -> Iterator[GradedGame]:
    deadline = monotonic() + _SECONDS_AT_ONCE
    for game in games:
        try:
            graded = grade(game)
        except StorageError:
            raise  # No fault of this game's, which can be graded later.
        except Exception:
            _log.exception("Round %s could not be graded, and is skipped.", game.round_id)
            graded = GradedGame(game, ())
        if graded:
            yield graded
        if not graded or monotonic() > deadline:
            return


def _grade_move(
    rules: BlackjackRules, situation: Situation, move: Move, taught: tuple[Move, ...]
) -> Grade | None:
    spot = solutions.chart(rules).spot(situation)
    if move in taught:
        return Grade(spot, situation, move, move, 0.0)
    if (outlook := solutions.outlook(rules, situation)) is None:
        return None
    advice = Advice(situation=situation, outlook=outlook, taught=taught)
    return Grade(spot, situation, move, advice.best or move, advice.cost(move))


def _against_chart(rules: BlackjackRules, situation: Situation, move: Move) -> float:
    """What a move gave up against the chart's, in cents or games."""
    by_chart = solutions.chart(rules).play(situation)
    if move == by_chart or (outlook := solutions.outlook(rules, situation)) is None:
        return 0.0
    return (outlook.values[by_chart] - outlook.values[move]) * (situation.bet or 1)
