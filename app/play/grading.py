"""Grades finished games: by exact play, by the chart, and by the indices that a player learns."""

import logging
from collections.abc import Iterator
from time import monotonic

from app.coach.advice import advice_from
from app.coach.standards import CHART, EXACT, Standard
from app.games.moves import Move
from app.games.rules import BlackjackRules
from app.games.situation import Situation
from app.play import solutions
from app.play.gradebook import Gradebook
from app.store.errors import StorageError
from app.store.queries.grades import Expectation, FinishedGame, Grade, GradedGame
from app.store.queries.scope import EVERYTHING, Scope

_GAMES_AT_ONCE = 20
_SECONDS_AT_ONCE = 0.1
"""A hint waits for the batch that is being graded."""

_log = logging.getLogger(__name__)


class Grader:
    def __init__(self, book: Gradebook) -> None:
        self._book = book

    def grade_some(self) -> bool:
        """Do a moment's work, and return whether there was any.

        A game that cannot be graded is logged, and is never tried again.
        """
        for standard, scope in self._standards():
            if games := self._book.ungraded(_GAMES_AT_ONCE, standard.key, scope):
                self._book.record(list(self._grade_for_a_moment(games, standard)))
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

    def _standards(self) -> Iterator[tuple[Standard, Scope]]:
        yield EXACT, EVERYTHING
        yield CHART, EVERYTHING
        for player_id, learner in self._book.learners().items():
            if learner.basis == "indices":
                yield Standard.of(learner), Scope(player_id)

    def _grade_for_a_moment(
        self, games: tuple[FinishedGame, ...], standard: Standard
    ) -> Iterator[GradedGame]:
        deadline = monotonic() + _SECONDS_AT_ONCE
        for game in games:
            try:
                if not self._is_prepared(game, standard):
                    return
                yield self._grade(game, standard)
            except StorageError:
                raise  # No fault of this game's, which can be graded later.
            except Exception:
                _log.exception("Round %s could not be graded, and is skipped.", game.round_id)
                yield GradedGame(game, (), Expectation(0, 0) if standard == CHART else None)
            if monotonic() > deadline:
                return

    def _is_prepared(self, game: FinishedGame, standard: Standard) -> bool:
        """Whether the long solves that a game needs are done. If not, takes one more step."""
        if standard.counts_at(game.rules):
            return solutions.indices(game.rules, standard.system).step(self._book.cache) == 1
        if standard == CHART and game.unseen:
            return solutions.removal_effects(game.rules).step(self._book.cache) == 1
        return True

    def _grade(self, game: FinishedGame, standard: Standard) -> GradedGame:
        expectation = self._expectation(game) if standard == CHART else None
        return GradedGame(game, self.grades(game, standard), expectation)

    def _expectation(self, game: FinishedGame) -> Expectation:
        if game.void:
            return Expectation(0, 0)
        edge = solutions.chart_return(game.rules)
        if game.unseen:
            effects = solutions.removal_effects(game.rules).finish(self._book.cache)
            edge += effects.shift(game.unseen)
        return Expectation(edge, sum(_against_chart(game.rules, *one) for one in game.decisions))


def _grade_move(
    rules: BlackjackRules, situation: Situation, move: Move, taught: tuple[Move, ...]
) -> Grade | None:
    spot = solutions.chart(rules).spot(situation)
    if move in taught:
        return Grade(spot, situation, move, move, 0.0)
    if (outlook := solutions.outlook(rules, situation)) is None:
        return None
    advice = advice_from(situation, outlook, taught=taught)
    return Grade(spot, situation, move, advice.best or move, advice.cost(move))


def _against_chart(rules: BlackjackRules, situation: Situation, move: Move) -> float:
    """What a move gave up against the chart's, in cents or games."""
    by_chart = solutions.chart(rules).play(situation)
    if move == by_chart or (outlook := solutions.outlook(rules, situation)) is None:
        return 0.0
    return (outlook.values[by_chart] - outlook.values[move]) * (situation.bet or 1)
