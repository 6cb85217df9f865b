"""Advice, house edges and reports. Anything here may have to solve: keep it off the UI thread."""

from functools import cache

from app.coach.advice import CANNOT_TELL, Advice, advice_from
from app.coach.standards import CHART, EXACT, Playbook, Standard
from app.games.money import has_betting
from app.games.rules import BlackjackRules, DiceRules, Rules
from app.games.situation import Situation
from app.odds.calls import call_values
from app.play import solutions
from app.play.coaching_report import Report, report_from
from app.play.gradebook import Gradebook
from app.play.grading import LUCK, Grader
from app.play.solutions import chart as chart
from app.play.tables import Table
from app.store.errors import only_logged


def advise(rules: BlackjackRules, situation: Situation, playbook: Playbook | None = None) -> Advice:
    """By exact play, unless a playbook sets another standard."""
    if (outlook := solutions.outlook(rules, situation)) is None:
        return CANNOT_TELL
    playbook = playbook or Playbook(chart(rules), EXACT)
    return advice_from(
        situation,
        outlook,
        playbook.chart.move(situation),
        taught=playbook.moves(situation),
        true_count=playbook.true_count(situation),
    )


@cache
def house_edge(rules: Rules) -> float:
    """What the house keeps of each unit bet against best play; below zero if the player gains."""
    if isinstance(rules, DiceRules):
        return -max(call_values(rules).values())
    from app.odds.full_shoe import FullShoe  # It loads numpy.

    return -FullShoe(rules).player_ev


class Coach:
    """The part of coaching that remembers: each player's standard, grades and reports."""

    def __init__(self, gradebook: Gradebook) -> None:
        self._book = gradebook

    def advise(self, player_id: int | None, rules: BlackjackRules, situation: Situation) -> Advice:
        """By the player's own standard, or by the chart for someone who has none."""
        standard = CHART if player_id is None else Standard.of(self._book.learner(player_id))
        return advise(rules, situation, solutions.playbook(self._book.cache, rules, standard))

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
        """Grade a few finished games, and return whether more may be waiting."""
        return Grader(self._book).grade_some()

    def report(self, player_id: int, table: Table) -> Report:
        """Covers the games graded so far. Rounds with money and without are never added up."""
        book, account = self._book, (player_id, table.name)
        standard, betting = Standard.of(book.learner(player_id)), has_betting(table.rules)
        return report_from(
            standard,
            min(book.graded_games(*account, key) for key in (standard.key, LUCK)),
            [spot for spot in book.spots(*account, standard.key) if spot.betting == betting],
            book.luck(*account, betting),
            book.bet_sums(*account),
        )
