"""The exam: hands from the whole chart, marked only at the end."""

from collections.abc import Sequence

from msgspec import Struct

from app.coach.chart import Chart
from app.coach.course import lessons, questions_from
from app.coach.drills import Advise, mark
from app.coach.frequency import frequencies
from app.coach.habits import Slip
from app.coach.reviews import Schedule
from app.coach.topics import Topic, deal, shuffled
from app.games.chance import Chance
from app.games.moves import ACE_MOVES, Move
from app.games.situation import Situation

HANDS = 50
"""A table with fewer cells has each of them once."""
SECONDS_A_HAND = 8
SLIPS_ALLOWED = 1

_OPEN_AFTER_A_HIT = {Move.HIT, Move.STAY, *ACE_MOVES}


class ExamResult(Struct, frozen=True):
    hands: int
    answered: int
    errors: tuple[Slip, ...]
    """Each costs what it would if always made: in bets per 100 hands, or games if nobody bets."""

    @property
    def right(self) -> int:
        return self.answered - len(self.errors)

    @property
    def is_passed(self) -> bool:
        return self.answered == self.hands and len(self.errors) <= SLIPS_ALLOWED

    @property
    def cost(self) -> float:
        return sum(error.cost for error in self.errors)


class Exam:
    """One sitting of the exam. Up to half of its hands are spots that the player has missed."""

    def __init__(self, chart: Chart, advise: Advise, schedule: Schedule, chance: Chance) -> None:
        self._advise, self._schedule, self._chance = advise, schedule, chance
        self._frequencies = frequencies(chart)
        self._topics = shuffled(_paper(chart, schedule, chance), chance)
        self.hands = len(self._topics)
        self._errors: list[Slip] = []
        self.asked = 0
        self.question = self._ask()
        """None after the last."""

    @property
    def result(self) -> ExamResult:
        """The result so far, which is final if the time is up."""
        return ExamResult(self.hands, self.asked, tuple(self._errors))

    def answer(self, move: Move) -> None:
        spot = self._topics[self.asked].spot if self.question else ""
        advice = mark(self.question, move, spot, self._advise, self._schedule)
        if advice.situation and advice.best and advice.is_mistake(move):
            first, later = self._frequencies[spot]
            often = first + later * ({move, advice.best} <= _OPEN_AFTER_A_HIT)
            cost = 100 * often * advice.cost(move) / (advice.bet or 1)
            self._errors.append(Slip(spot, advice.situation, move, advice.best, cost))
        self.asked += 1
        self.question = self._ask()

    def _ask(self) -> Situation | None:
        is_over = self.asked == self.hands
        return None if is_over else deal(self._topics[self.asked].hands, self._chance)


def _paper(chart: Chart, schedule: Schedule, chance: Chance) -> Sequence[Topic]:
    course = lessons(chart)
    taught = {topic.spot: topic for lesson in course for topic in lesson.topics}
    shakiest = sorted(schedule.waiting, key=lambda review: review.streak)
    missed = [taught[review.spot] for review in shakiest if review.spot in taught][: HANDS // 2]
    topics = {topic.spot: topic for topic in (*missed, *questions_from(course, HANDS, chance))}
    return list(topics.values())[:HANDS]
