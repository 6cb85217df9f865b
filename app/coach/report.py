"""How well a player has played at one table. Costs are cents, or games where nobody bets."""

from collections.abc import Iterable

from msgspec import Struct

from app.coach.gradebook import Gradebook
from app.coach.grading import LUCK, Grader
from app.coach.habits import Habit, Slip, habits_of
from app.coach.standards import Standard
from app.games.money import has_betting
from app.games.rules import Rules
from app.language import percent
from app.store.queries.grades import SpotGrades
from app.views.progress import Progress, ignore_progress
from app.views.stats import LuckPoint, TableStats
from app.views.training import BetSums


class Accuracy(Struct, frozen=True):
    """How many decisions were graded by one standard, and how many of them were wrong."""

    decisions: int = 0
    mistakes: int = 0

    @classmethod
    def of(cls, spots: Iterable[SpotGrades]) -> "Accuracy":
        return sum((cls(spot.seen, spot.mistakes) for spot in spots), cls())

    def __add__(self, other: "Accuracy") -> "Accuracy":
        return Accuracy(self.decisions + other.decisions, self.mistakes + other.mistakes)

    @property
    def share(self) -> float | None:
        """The share that were right; None before the first decision."""
        return 1 - self.mistakes / self.decisions if self.decisions else None

    @property
    def text(self) -> str:
        """As both the screen and the command write it. Only flawless play shows as 100%."""
        return percent(min(self.share or 0, 0.999) if self.mistakes else 1, 1)


class Report(Struct, frozen=True):
    standard: Standard
    graded_games: int
    graded: Accuracy
    cost: float
    habits: tuple[Habit, ...]
    """The costliest first."""
    luck: tuple[LuckPoint, ...]
    bets: BetSums

    @property
    def decisions(self) -> int:
        return self.graded.decisions

    @property
    def accuracy(self) -> float | None:
        return self.graded.share


def read_report(book: Gradebook, player_id: int, table: str, rules: Rules) -> Report:
    """By the player's standard, over the games graded so far.

    Costs in money and in games are never added up: it has those of the kind that `rules` play for.
    """
    account, standard = (player_id, table), Standard.of(book.learner(player_id))
    betting, spots = has_betting(rules), book.spots(*account, standard.key)
    priced = [spot for spot in spots if spot.betting == betting]
    slips = [
        Slip(spot.spot, last.situation, last.move, last.best, spot.cost, spot.mistakes)
        for spot in priced
        if (last := spot.last_mistake)
    ]
    return Report(
        standard,
        min(book.graded_games(*account, key) for key in (standard.key, LUCK)),
        Accuracy.of(spots),
        sum(spot.cost for spot in priced),
        habits_of(slips),
        book.luck(*account, betting),
        book.bet_sums(*account),
    )


def full_accuracy(
    book: Gradebook, standing: TableStats, standard: Standard, progress: Progress = ignore_progress
) -> Accuracy:
    """Over every decision. Games that still wait are graded on the spot, and nothing is saved."""
    if standing.game != "blackjack":
        return Accuracy()
    spots, waiting = book.spots_and_backlog(standing.player.id, standing.table, standard.key)
    accuracy, grader = Accuracy.of(spots), Grader(book)
    for done, game in enumerate(waiting):
        progress(done / (done + max(standing.stats.games - game.number, 0) + 1))
        grades = grader.grades(game, standard)
        accuracy += Accuracy(len(grades), sum(grade.cost > 0 for grade in grades))
    return accuracy
