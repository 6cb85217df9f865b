"""One player training for one table: what they have learnt, and what comes next.

A Student's methods solve or save, so keep them off the UI thread.
"""

from collections.abc import Collection, Iterable, Sequence
from functools import partial
from typing import Literal, NamedTuple

from msgspec import Struct

from app.coach import solutions
from app.coach.advice import Advice
from app.coach.basics import basics
from app.coach.casino import casino_lessons
from app.coach.chart import Chart
from app.coach.coaching import advise
from app.coach.counting import CountingDrill, CountingKind
from app.coach.course import Lesson, lessons, questions_from
from app.coach.drills import Advise, Drill
from app.coach.exam import HANDS, Exam, ExamResult
from app.coach.gradebook import Gradebook
from app.coach.indices import Index
from app.coach.reviews import Review, Schedule
from app.coach.spots import Kind
from app.coach.standards import CHART, Playbook, Standard
from app.coach.systems import Count
from app.coach.topics import Topic, all_topics, deal, from_full_shoe, index_topics, kind_topics
from app.coach.tutorials import Step, Tutorial
from app.games.chance import Chance
from app.games.rules import BlackjackRules
from app.games.situation import Situation
from app.language import N_, _
from app.store.database import Store
from app.store.queries import players
from app.store.queries.training import Mistake, Notebook, SavedReview
from app.views.badges import TaskPassed
from app.views.players import Player
from app.views.tables import NamedTable
from app.views.training import Attainment, Learner

DrillKind = Kind | Literal["mixed", "indices", "mistakes"]
AnyLesson = Lesson | Tutorial

COUNT_CHECK = "check"
"""The task under which count checks at the table are recorded."""

_COURSE = "course "
_AND = " | "
"""A lesson is saved as one task: its keys, joined by this."""
_EXAM = "exam"
_REVIEW_QUESTIONS = 6


class Part(NamedTuple):
    """The game, the chart or a real casino. Pass its title to `_` when it is shown."""

    key: str
    title: str
    lessons: Sequence[AnyLesson]


class CourseProgress(Struct, frozen=True):
    """A table's course, and how far one player has come in it."""

    basics: tuple[Tutorial, ...]
    chart: tuple[Lesson, ...]
    casino: tuple[Tutorial, ...]
    passed: frozenset[str]
    """The keys of the lessons that are done."""
    exam: Attainment

    @property
    def parts(self) -> tuple[Part, ...]:
        parts = (
            Part("game", N_("The game"), self.basics),
            Part("chart", N_("The chart"), self.chart),
            Part("casino", N_("A real casino"), self.casino),
        )
        return tuple(part for part in parts if part.lessons)

    @property
    def lessons(self) -> tuple[AnyLesson, ...]:
        return *self.basics, *self.chart, *self.casino

    @property
    def next_lesson(self) -> AnyLesson | None:
        """The first that is not done. Whoever has begun the chart is past the basics."""
        knows_the_game = any(lesson.key in self.passed for lesson in self.chart)
        ahead = self.lessons[len(self.basics) if knows_the_game else 0 :]
        return next((lesson for lesson in ahead if lesson.key not in self.passed), None)

    def part_of(self, lesson: AnyLesson) -> Part:
        return next(part for part in self.parts if lesson in part.lessons)

    def place_of(self, lesson: AnyLesson) -> str:
        part = self.part_of(lesson)
        place = {"number": part.lessons.index(lesson) + 1, "total": len(part.lessons)}
        return _("{part}: lesson {number} of {total}", part=_(part.title), **place)

    def after(self, lesson: AnyLesson) -> AnyLesson | None:
        """The lesson that follows in the same part."""
        own = self.part_of(lesson).lessons
        return next(iter(own[own.index(lesson) + 1 :]), None)


class Student(Struct, frozen=True):
    book: Gradebook
    player: Player
    table: NamedTable
    chance: Chance
    is_guest: bool = False
    """Then the book and the player are those of `scratch_book`, which the table never sees."""

    @property
    def rules(self) -> BlackjackRules:
        assert isinstance(self.table.rules, BlackjackRules)
        return self.table.rules

    def learner(self) -> Learner:
        return self.book.learner(self.player.id)

    def choose(self, **changes: object) -> Learner:
        return self.book.choose(self.player.id, **changes)

    def standard(self) -> Standard:
        return Standard.of(self.learner())

    def chart(self) -> Chart:
        return solutions.chart(self.rules)

    def indices(self) -> tuple[Index, ...]:
        """For the player's own system, whether or not they are held to them."""
        return solutions.indices(self.rules, self.standard().system).finish(self.book.cache)

    def work_on_indices(self) -> float:
        """Take one step towards `indices`, and return the share that is done."""
        return solutions.indices(self.rules, self.standard().system).step(self.book.cache)

    def weak_spots(self) -> frozenset[str]:
        """The cells of the chart with a mistake that has not been mastered since."""
        return self._schedule().weak_spots

    def reviews_due(self) -> int:
        schedule = self._schedule()
        return sum(map(schedule.is_due, schedule.waiting))

    def drill(self, kind: DrillKind) -> Drill:
        """By the player's standard. `chart().kinds` tells which kinds of hand the table has."""
        standard = self.standard()
        playbook = solutions.playbook(self.book.cache, self.rules, standard)
        judge = partial(advise, self.rules, playbook=playbook)
        schedule = self._schedule(keeps_shoes=standard.counts_at(self.rules))
        if kind == "mistakes":
            return Drill.of_mistakes(judge, schedule, self.chance)
        if kind == "mixed":
            topics = list(all_topics(playbook.chart).values())
        else:
            topics = index_topics(playbook) if kind == "indices" else kind_topics(playbook, kind)
        return Drill(topics, judge, schedule, self.chance, reviewed=_spots(topics), until=None)

    def course(self) -> CourseProgress:
        """A lesson is done if it was passed here, or if all that it teaches was learnt anywhere."""
        game, chart = basics(self.rules), lessons(self.chart())
        casino = casino_lessons(self.rules, self.table.name)
        record = self.book.attainments(*self._course)
        here, anywhere = _keys_in(record), _keys_in(self.book.tasks_passed(self.player.id, _COURSE))
        every: tuple[AnyLesson, ...] = *game, *chart, *casino
        passed = frozenset(one.key for one in every if one.key in here or one.keys <= anywhere)
        return CourseProgress(game, chart, casino, passed, record.get(_EXAM, Attainment()))

    def steps(self, tutorial: Tutorial) -> tuple[Step, ...]:
        return tuple(tutorial.steps(self.rules, self.book.cache))

    def worked_example(self, topic: Topic) -> tuple[Situation, Advice]:
        hand = deal(topic.hands, self.chance)
        return hand, self.chart_advice(hand)

    def lesson_drill(self, lesson: Lesson) -> Drill:
        topics = questions_from([lesson], lesson.questions, self.chance)
        return self._course_drill(topics, _spots(lesson.topics))

    def lesson_review(self, lesson: Lesson) -> Drill:
        """Mixes this lesson with those before it, and with their mistakes that are due."""
        course = lessons(self.chart())
        earlier = course[: course.index(lesson)]
        topics = questions_from(earlier, _REVIEW_QUESTIONS - 2, self.chance)
        topics += questions_from([lesson], 2, self.chance)
        taught = [topic for each in (*earlier, lesson) for topic in each.topics]
        return self._course_drill(topics, _spots(taught))

    def pass_lesson(self, lesson: AnyLesson) -> None:
        self.book.add_try(*self._course, _AND.join(sorted(lesson.keys)), passed=True)

    def exam(self) -> Exam:
        return Exam(self.chart(), self._by_chart(), self._schedule(), self.chance)

    def hand_in(self, exam: Exam, seconds: float | None) -> ExamResult:
        result = exam.result
        deed = TaskPassed("exam", is_faultless=result.right == HANDS)
        self.book.add_try(*self._course, _EXAM, result.is_passed, seconds, deed)
        return result

    def chart_advice(self, hand: Situation) -> Advice:
        return self._by_chart()(hand)

    def counting_drill(self, kind: CountingKind) -> CountingDrill:
        indices = self.indices() if kind == "indices" else ()
        return CountingDrill(kind, self.standard().system, self.rules.decks, self.chance, indices)

    def counting_record(self) -> dict[str, Attainment]:
        """With the player's own system, by kind of drill."""
        return self.book.attainments(*self._counting())

    def note_count(self, task: str, passed: bool, seconds: float | None = None) -> None:
        """Add a counting drill to the record."""
        is_unaided_deck = task == "deck" and not self.learner().shows_tags
        deed = TaskPassed("deck", seconds=seconds) if is_unaided_deck else None
        self.book.add_try(*self._counting(), task, passed, seconds, deed)

    def check_count(self, unseen: tuple[int, ...], guess: float) -> Count:
        """Note whether the player knew the running count of a shoe, and return its count."""
        count = self.standard().system.count(unseen)
        assert count is not None
        self.note_count(COUNT_CHECK, guess == count.running)
        return count

    @property
    def _course(self) -> tuple[int, str]:
        return self.player.id, _COURSE + self.table.name

    def _counting(self) -> tuple[int, str]:
        return self.player.id, f"counting {self.standard().system.name}"

    def _by_chart(self) -> Advise:
        return partial(advise, self.rules, playbook=Playbook(self.chart(), CHART))

    def _course_drill(self, topics: Sequence[Topic], reviewed: Collection[str]) -> Drill:
        judge, schedule = self._by_chart(), self._schedule()
        return Drill(topics, judge, schedule, self.chance, reviewed=reviewed, until=1)

    def _schedule(self, *, keeps_shoes: bool = False) -> Schedule:
        """Load the player's reviews. Unless it `keeps_shoes`, each is asked from a full shoe."""
        rules = self.rules
        notebook = Notebook(self.player.id, self.table.name, self.standard().key)
        saved, answered = self.book.reviews(notebook)
        reviews = [
            Review(each.spot, last.situation, last.move, last.best, each.streak, each.due)
            for each in saved
            if (last := each.mistake).rules == rules
        ]

        def save(review: Review | None) -> None:
            self.book.save_answer(notebook, _saved(rules, review) if review else None)

        pose = None if keeps_shoes else partial(from_full_shoe, rules)
        return Schedule(reviews, answered, save, pose)


def scratch_book(saved: Gradebook) -> tuple[Gradebook, Player]:
    """A gradebook in memory and its one player, so that a guest's drills count for nobody."""
    store = Store.in_memory()
    with store.reading() as db:
        return Gradebook(store, saved.cache), players.everyone(db)[0]


def _saved(rules: BlackjackRules, review: Review) -> SavedReview:
    mistake = Mistake(rules, review.hand, review.move, review.best)
    return SavedReview(review.spot, mistake, review.streak, review.due)


def _keys_in(tasks: Iterable[str]) -> set[str]:
    return {key for task in tasks for key in task.split(_AND)}


def _spots(topics: Sequence[Topic]) -> frozenset[str]:
    return frozenset(topic.spot for topic in topics)
