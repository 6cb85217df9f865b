"""Mistakes come back at growing intervals. The device has no clock, so time is questions asked."""

from collections.abc import Callable, Iterable

from msgspec import Struct, structs

from app.games.moves import Move
from app.games.situation import Situation

INTERVALS = (3, 8, 20, 50, 120, 300)
"""The questions to wait after a mistake, and then after each right answer in a row."""
MASTERED = 3
"""Right answers in a row after which a spot is no longer weak."""


class Review(Struct, frozen=True):
    """A spot that has gone wrong: the hand, the move that was made, and the right one."""

    spot: str
    hand: Situation
    move: Move
    best: Move
    streak: int = 0
    due: int = 0
    """It is asked once this many questions have been answered."""

    @property
    def is_weak(self) -> bool:
        return self.streak < MASTERED


class Schedule:
    """One player's reviews at one table. `save` is told of each answer, and what it changed.

    `pose` turns the hand of a mistake into the one to ask.
    """

    def __init__(
        self,
        reviews: Iterable[Review],
        answered: int,
        save: Callable[[Review | None], None],
        pose: Callable[[Situation], Situation] | None = None,
    ) -> None:
        self._reviews = {review.spot: review for review in reviews}
        self._answered, self._save, self._pose = answered, save, pose

    @property
    def waiting(self) -> list[Review]:
        """Those that will be asked again, the earliest first."""
        reviews = (each for each in self._reviews.values() if each.streak < len(INTERVALS))
        return sorted(reviews, key=lambda review: review.due)

    @property
    def weak_spots(self) -> frozenset[str]:
        return frozenset(review.spot for review in self.waiting if review.is_weak)

    def is_due(self, review: Review) -> bool:
        return review.due <= self._answered

    def hand_for(self, review: Review) -> Situation:
        return self._pose(review.hand) if self._pose else review.hand

    def missed(self, spot: str, hand: Situation, move: Move, best: Move) -> None:
        self._note(Review(spot, hand, move, best))

    def passed(self, review: Review | None) -> None:
        """Note a right answer: to a review, or to a question that was not one."""
        self._note(review and structs.replace(review, streak=review.streak + 1))

    def _note(self, review: Review | None) -> None:
        if review:
            wait = INTERVALS[min(review.streak, len(INTERVALS) - 1)]
            review = structs.replace(review, due=self._answered + 1 + wait)
        self._save(review)
        self._answered += 1
        if review:
            self._reviews[review.spot] = review
