"""One player's plan for their table. It solves or saves: keep it off the UI thread."""

from msgspec import Struct

from app.coach import solutions
from app.coach.counting import CountingDrill
from app.coach.plan import USUAL_RISK, CountedGame, CountOdds, Plan, bet_at
from app.coach.student import Student
from app.views.training import PlanChoices


class Planner(Struct, frozen=True):
    """The plan is for the player's own system, and for indices if they are held to them."""

    student: Student

    def work(self) -> float:
        """Take one step towards `game`, and return the share that is done."""
        return self._solution().step(self.student.book.cache)

    def game(self) -> CountedGame:
        student, standard = self.student, self.student.standard()
        counts = self._solution().finish(student.book.cache)
        return CountedGame(
            student.rules, standard.system, standard.counts_at(student.rules), counts
        )

    def choices(self) -> PlanChoices:
        usual = PlanChoices(self.student.rules.bankroll, USUAL_RISK)
        return self.student.learner().plans.get(self._key(), usual)

    def choose(self, choices: PlanChoices) -> None:
        self.student.choose(plans=self.student.learner().plans | {self._key(): choices})

    def plan(self) -> Plan:
        return plan_from(self.game(), self.choices())

    def bet_drill(self) -> CountingDrill:
        plan, student = self.plan(), self.student
        return CountingDrill(
            "bet", plan.game.system, student.rules.decks, student.chance, ramp=plan.ramp
        )

    def _solution(self) -> solutions.Solution[tuple[CountOdds, ...]]:
        rules, standard = self.student.rules, self.student.standard()
        return solutions.count_odds(rules, standard.system, standard.counts_at(rules))

    def _key(self) -> str:
        return f"{self.student.standard().system.name} {self.student.table.name}"


def plan_from(game: CountedGame, choices: PlanChoices) -> Plan:
    """A ramp that was made under other rules is fitted to the table's bands and limits."""
    low, high = game.rules.min_bet, game.rules.max_bet
    bets = {step.count: bet_at(choices.ramp, step.count) for step in game.steps if choices.ramp}
    if any(bets.values()):
        ramp = tuple((count, bet and min(max(bet, low), high)) for count, bet in bets.items())
    else:
        ramp = game.propose(choices.bankroll, choices.risk)
    return Plan(game, ramp, choices.bankroll, choices.risk)
