"""The accuracy figures of `hitstay stats`, which reads the data and never changes it."""

from collections.abc import Iterable

from msgspec import Struct

from app.coach.standards import CHART, EXACT, Standard
from app.play.gradebook import Gradebook
from app.play.grading import Grader
from app.store.queries.grades import REACH
from app.store.queries.scope import Scope
from app.views.progress import Progress, ignore_progress
from app.views.stats import TableStats


class DecisionCount(Struct, frozen=True):
    decisions: int = 0
    mistakes: int = 0

    @classmethod
    def of(cls, tallies: Iterable["DecisionCount"]) -> "DecisionCount":
        tallies = list(tallies)
        return cls(sum(one.decisions for one in tallies), sum(one.mistakes for one in tallies))

    @property
    def accuracy(self) -> float | None:
        """None before the first decision."""
        return 1 - self.mistakes / self.decisions if self.decisions else None


def by_exact_play(book: Gradebook, standing: TableStats) -> DecisionCount:
    """Accuracy by exact play, over the games that have been graded."""
    return _saved(book, standing, EXACT)


def by_chart(
    book: Gradebook, standing: TableStats, progress: Progress = ignore_progress
) -> DecisionCount:
    """Accuracy by the chart, also over games that are still waiting to be graded."""
    if standing.game != "blackjack":
        return DecisionCount()
    tallies = [_saved(book, standing, CHART)]
    waiting = book.ungraded(REACH, CHART.key, Scope(standing.player.id, standing.table))
    for done, game in enumerate(waiting):
        progress(done / len(waiting))
        grades = Grader(book).grades(game, CHART)
        tallies.append(DecisionCount(len(grades), sum(grade.cost > 0 for grade in grades)))
    return DecisionCount.of(tallies)


def _saved(book: Gradebook, standing: TableStats, standard: Standard) -> DecisionCount:
    is_graded = standing.game == "blackjack"
    spots = book.spots(standing.player.id, standing.table, standard.key) if is_graded else ()
    return DecisionCount.of(DecisionCount(spot.seen, spot.mistakes) for spot in spots)
