"""The lessons on a table's chart: one for each rule of thumb, grouped into units."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from msgspec import Struct, structs

from app.coach.chart import Cell, Chart, ChartRow
from app.coach.spots import Kind
from app.coach.topics import Topic, cell_topics, insurance_topic, shuffled
from app.games.chance import Chance
from app.games.moves import Move
from app.games.rules import BlackjackRules
from app.language import N_
from app.odds.question import situation_of

_THREE_CARDS = {"12": "732", "13": "832", "14": "932", "15": "T32", "16": "T42", "17": "T43"}
_DRILL_QUESTIONS = 8
_PLAIN_DRILL_QUESTIONS = 3
"""For a rule that is the same against every upcard."""


class Unit(NamedTuple):
    """Lessons with one idea, which holds at every table. Pass its words to `_` to show them."""

    key: str
    title: str
    idea: str
    kind: Kind = "hard"
    labels: str = ""
    """The rows of the chart that it covers, in the order in which they are taught."""


_BY_ROWS = (
    Unit(
        "plain",
        N_("Low and high hands"),
        N_("No card can bust a very low hand, and most cards bust a high one."),
        "hard",
        "2 3 4 5 6 7 8 17 18 19 20 21",
    ),
    Unit(
        "stiff",
        N_("Hard 12 to 16"),
        N_("One more card can bust these hands. If you stay, you win only when the dealer busts."),
        "hard",
        "13 14 15 16 12",
    ),
    Unit(
        "strong",
        N_("Hard 9 to 11"),
        N_("No card can bust these hands, and four cards in thirteen count ten."),
        "hard",
        "11 10 9",
    ),
    Unit(
        "aces",
        N_("Fixing an ace"),
        N_("You fix each ace as 1 or as 11 when it comes, and cannot change it later."),
        "ace",
        "0 1 2 3 4 5 6 7 8 9 10 11+",
    ),
    Unit(
        "soft-high",
        N_("High soft hands"),
        N_("A hand is soft while its ace counts 11. If it goes over 21, the ace drops to 1."),
        "soft",
        "19 20 21 18",
    ),
    Unit(
        "soft-low",
        N_("Low soft hands"),
        N_("No card can bust a soft hand, and these are too low to stay on."),
        "soft",
        "17 16 15 14 13 12",
    ),
    Unit(
        "pairs-plain",
        N_("The plain pairs"),
        N_("A split makes two hands of a pair, each with its own bet."),
        "pair",
        "A 8 10 5",
    ),
    Unit(
        "pairs-other",
        N_("The other pairs"),
        N_("A split stakes twice as much, so it matters how weak the dealer is."),
        "pair",
        "2 3 7 6 4 9",
    ),
)
_SURRENDER = Unit(
    "surrender",
    N_("Giving up"),
    N_("A surrender gives up half the bet, on your first two cards only."),
)
_CHARLIE = Unit(
    "charlie",
    N_("Near a Charlie"),
    N_("A hand with enough cards wins without a showdown, so a long hand takes more risks."),
)
_INSURANCE = Unit(
    "insurance",
    N_("Insurance"),
    N_(
        "Under an ace, you may bet that the dealer has a blackjack. It pays 2 to 1, but fewer than "
        "one card in three counts ten."
    ),
)


class Lesson(Struct, frozen=True):
    """One rule of thumb."""

    unit: Unit
    rows: tuple[ChartRow, ...]
    """The rows of the chart that it covers, which are played alike. Insurance has none."""
    topics: tuple[Topic, ...]
    borders: frozenset[str] = frozenset()
    """The spots next to a change of move, where most mistakes are made."""
    only: Move | None = None
    """The one move that it speaks of, where the others have been taught already."""

    @property
    def key(self) -> str:
        """What progress is saved under. A change to the rule makes it a new lesson."""
        cells = [cell for row in self.rows[:1] for cell in row.cells]
        return " ".join([self.topics[0].spot, *(cell.code for cell in cells)])

    @property
    def keys(self) -> frozenset[str]:
        """A key for each of its rows. Whoever has learnt them all, at any tables, knows it."""
        taught, keys = {topic.spot for topic in self.topics}, {self.key}
        for row in self.rows:
            if spots := [cell.spot for cell in row.cells if cell.spot in taught]:
                keys.add(" ".join([spots[0], *_codes(row)]))
        return frozenset(keys)

    @property
    def example(self) -> Topic:
        """The last hand that calls for the rule's own move, rather than for a plain hit."""
        best = {cell.spot: cell.best for row in self.rows for cell in row.cells}
        telling = [one for one in self.topics if best.get(one.spot) != Move.HIT]
        own = [one for one in telling if best.get(one.spot) not in (Move.STAY, None)]
        if self.only:
            own = [one for one in self.topics if one.spot in self.borders]
        return (own or telling or self.topics)[-1]

    @property
    def questions(self) -> int:
        return _DRILL_QUESTIONS if self.borders else _PLAIN_DRILL_QUESTIONS


def lessons(chart: Chart) -> tuple[Lesson, ...]:
    insurance = (
        Lesson(_INSURANCE, (), (insurance_topic(chart.rules),)) if chart.rules.insurance else None
    )
    return (
        *(lesson for unit in _BY_ROWS for lesson in _row_lessons(chart, unit)),
        *_surrender_lessons(chart),
        *(_lesson(_CHARLIE, rows) for rows in _alike(chart.charlie_rows, _codes)),
        *filter(None, [insurance]),
    )


def unit_of(kind: str, label: str) -> Unit | None:
    """The unit that teaches a row of the chart."""
    return next((u for u in _BY_ROWS if u.kind == kind and label in u.labels.split()), None)


def lesson_for(course: Sequence[Lesson], spot: str, *moves: Move) -> Lesson:
    """The lesson that covers a cell. It is surrender's own only if that is among the moves."""
    covering = [
        lesson
        for lesson in course
        if spot in (cell.spot for row in lesson.rows for cell in row.cells)
        or spot == lesson.topics[0].spot
    ]
    return max(covering, key=lambda one: (one.only in moves, not one.only), default=course[0])


def questions_from(course: Sequence[Lesson], count: int, chance: Chance) -> list[Topic]:
    """Up to `count` topics, from each lesson in turn. Two in three lie next to a change of move."""
    piles = [_pile(lesson, chance) for lesson in shuffled(course, chance)]
    rounds = (pile[at] for at in range(count) for pile in piles if at < len(pile))
    return list({topic.spot: topic for topic in rounds}.values())[:count]


def _pile(lesson: Lesson, chance: Chance) -> list[Topic]:
    topics = shuffled(lesson.topics, chance)
    borders = [topic for topic in topics if topic.spot in lesson.borders]
    others = [topic for topic in topics if topic.spot not in lesson.borders]
    places = {topic.spot: at / 2 for at, topic in enumerate(borders)}
    places |= {topic.spot: at + 0.75 for at, topic in enumerate(others)}
    return sorted(topics, key=lambda topic: places[topic.spot])


def _row_lessons(chart: Chart, unit: Unit) -> Iterator[Lesson]:
    by_label = {row.label: row for row in chart.rows if row.kind == unit.kind}
    rows = [
        structs.replace(row, cells=tuple(_unsurrendered(chart.rules, row, c) for c in row.cells))
        for label in unit.labels.split()
        if (row := by_label.get(label))
    ]
    playable = [row for row in rows if any(cell.examples for cell in row.cells)]
    return (_lesson(unit, alike) for alike in _alike(playable, _codes))


def _unsurrendered(rules: BlackjackRules, row: ChartRow, cell: Cell) -> Cell:
    """The cell without surrender, for the lessons that come before surrender's own.

    A hand that would surrender is dealt with three cards instead, or not at all.
    """
    ranking = tuple(move for move in cell.ranking if move != Move.SURRENDER)
    if cell.best != Move.SURRENDER:
        return structs.replace(cell, ranking=ranking)
    cards = _THREE_CARDS.get(row.label) if row.kind == "hard" else None
    hands = [situation_of(rules, cards, hand.upcard) for hand in cell.examples[:1] if cards]
    examples = tuple(hand for hand in hands if len(hand.moves) > 1)
    return structs.replace(cell, ranking=ranking, examples=examples)


def _surrender_lessons(chart: Chart) -> Iterator[Lesson]:
    def given_up(row: ChartRow) -> tuple[bool, ...]:
        return tuple(cell.best == Move.SURRENDER for cell in row.cells)

    for rows in _alike([row for row in chart.rows if any(given_up(row))], given_up):
        cells = [cell for row in rows for cell in row.cells]
        borders = frozenset(cell.spot for cell in cells if cell.best == Move.SURRENDER)
        # The high upcards tell the hands to give up from those to play.
        high = [cell for row in rows for cell in row.cells[-5:]]
        yield Lesson(_SURRENDER, rows, tuple(cell_topics(high)), borders, Move.SURRENDER)


def _lesson(unit: Unit, rows: tuple[ChartRow, ...]) -> Lesson:
    neighbours = (pair for row in rows for pair in pairwise(row.cells))
    borders = (cell.spot for pair in neighbours if pair[0].best != pair[1].best for cell in pair)
    topics = cell_topics([cell for row in rows for cell in row.cells])
    return Lesson(unit, rows, tuple(topics), frozenset(borders))


def _codes(row: ChartRow) -> tuple[str, ...]:
    return tuple(cell.code for cell in row.cells)


def _alike(
    rows: Sequence[ChartRow], likeness: Callable[[ChartRow], Hashable]
) -> list[tuple[ChartRow, ...]]:
    groups = defaultdict(list)
    for row in rows:
        groups[row.kind, row.size, likeness(row)].append(row)
    return [tuple(group) for group in groups.values()]
