"""Asks one decision after another, and brings back those that go wrong."""

from collections.abc import Callable, Collection, Sequence

from app.coach.advice import Advice
from app.coach.reviews import MASTERED, Review, Schedule
from app.coach.topics import Topic, deal, shuffled
from app.games.chance import Chance
from app.games.errors import RefusedError
from app.games.moves import Move
from app.games.situation import Situation
from app.language import _

Advise = Callable[[Situation], Advice]


class Drill:
    """Asks its topics in a shuffled order, and between them the reviews that fall due.

    Only reviews of the `reviewed` spots are asked. An endless drill goes round its topics. Any
    other is over once they have been asked, and each review has a streak of at least `until`.
    """

    def __init__(
        self,
        topics: Sequence[Topic],
        advise: Advise,
        schedule: Schedule,
        chance: Chance,
        *,
        reviewed: Collection[str],
        until: int | None,
    ) -> None:
        self._advise, self._schedule, self._chance = advise, schedule, chance
        self._reviewed, self._until = reviewed, until
        self._queue = shuffled(topics, chance)
        self._review: Review | None = None
        self.asked = self.right = self.streak = 0
        self.question = self._ask()
        """None once the drill is over."""

    @classmethod
    def of_mistakes(cls, advise: Advise, schedule: Schedule, chance: Chance) -> "Drill":
        """Asks the weak spots until they are mastered, and any other review that is due."""
        spots = {review.spot for review in schedule.waiting}
        return cls((), advise, schedule, chance, reviewed=spots, until=MASTERED)

    @property
    def left(self) -> int:
        """How many spots are still to be asked; 0 if the drill is endless."""
        return 0 if self._until is None else len(self._queue) + len(self._owed())

    def answer(self, move: Move) -> Advice:
        """Judge a move for `question`, and go on to the next question."""
        spot = self._review.spot if self._review else self._queue[0].spot if self._queue else ""
        advice = mark(self.question, move, spot, self._advise, self._schedule, self._review)
        is_right = not advice.is_mistake(move)
        self.asked += 1
        self.right += is_right
        self.streak = self.streak + 1 if is_right else 0
        if self._review is None:
            topic = self._queue.pop(0)
            if self._until is None:
                self._queue.append(topic)
        self.question = self._ask()
        return advice

    def _reviews(self) -> list[Review]:
        return [review for review in self._schedule.waiting if review.spot in self._reviewed]

    def _owed(self) -> list[Review]:
        until, is_due = self._until or 0, self._schedule.is_due
        return [review for review in self._reviews() if review.streak < until or is_due(review)]

    def _ask(self) -> Situation | None:
        # With no topics left to fill the wait, the earliest review is asked ahead of its time.
        ready = filter(self._schedule.is_due, self._reviews()) if self._queue else self._owed()
        self._review = next(iter(ready), None)
        if self._review:
            return deal([self._schedule.hand_for(self._review)], self._chance)
        return deal(self._queue[0].hands, self._chance) if self._queue else None


def mark(
    question: Situation | None,
    move: Move,
    spot: str,
    advise: Advise,
    schedule: Schedule,
    review: Review | None = None,
) -> Advice:
    """Judge an answer, and note it in the schedule."""
    if question is None or move not in question.moves:
        raise RefusedError(_("That is not one of the choices."))
    advice = advise(question)
    if advice.best and advice.is_mistake(move):
        schedule.missed(spot, question, move, advice.best)
    else:
        schedule.passed(review)
    return advice
