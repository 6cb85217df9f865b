"""Advice for a decision. It may have to solve, so keep it off the UI thread."""

from app.coach import solutions
from app.coach.advice import CANNOT_TELL, Advice
from app.coach.gradebook import Gradebook
from app.coach.grading import Grader
from app.coach.report import Report, read_report
from app.coach.standards import CHART, EXACT, Playbook, Standard
from app.games.rules import BlackjackRules, Rules
from app.games.situation import Situation
from app.views.tables import NamedTable


def advise(rules: BlackjackRules, situation: Situation, playbook: Playbook | None = None) -> Advice:
    """By exact play, unless a playbook sets another standard."""
    if (outlook := solutions.outlook(rules, situation)) is None:
        return CANNOT_TELL
    playbook = playbook or Playbook(solutions.chart(rules), EXACT)
    return Advice(
        situation=situation,
        outlook=outlook,
        by_chart=playbook.chart.move(situation),
        taught=playbook.moves(situation),
        count=playbook.count(situation),
    )


class Coach:
    """The coach as the table and Stats meet it: with each player's standard and saved grades."""

    def __init__(self, gradebook: Gradebook) -> None:
        self._book = gradebook

    def advise(self, player_id: int | None, rules: BlackjackRules, situation: Situation) -> Advice:
        """By the player's own standard, or by the chart for someone who has none."""
        standard = CHART if player_id is None else Standard.of(self._book.learner(player_id))
        return advise(rules, situation, solutions.playbook(self._book.cache, rules, standard))

    def house_edge(self, rules: Rules) -> float:
        return solutions.house_edge(rules, self._book.cache)

    def grade_some(self) -> bool:
        """Grade a few finished games, and return whether more may be waiting."""
        return Grader(self._book).grade_some()

    def report(self, player_id: int, table: NamedTable) -> Report:
        return read_report(self._book, player_id, table.name, table.rules)
