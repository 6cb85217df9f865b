"""The lessons that lead from the goal of the game to a table's whole chart."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import pairwise

from msgspec import Struct, structs

from app.coach import units
from app.coach.chart import Cell, Chart, ChartRow
from app.coach.topics import Topic, cell_topics, insurance_topic, shuffled
from app.coach.units import Unit
from app.games.chance import Chance
from app.games.moves import Move
from app.games.rules import BlackjackRules
from app.odds.question import situation_of

_THREE_CARDS = {"12": "732", "13": "832", "14": "932", "15": "T32", "16": "T42", "17": "T43"}
_DRILL_QUESTIONS = 8
_PLAIN_DRILL_QUESTIONS = 3
"""For a rule that is the same against every upcard."""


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
        Lesson(units.INSURANCE, (), (insurance_topic(chart.rules),))
        if chart.rules.insurance
        else None
    )
    return (
        *(lesson for unit in units.BY_ROWS for lesson in _row_lessons(chart, unit)),
        *_surrender_lessons(chart),
        *(_lesson(units.CHARLIE, rows) for rows in _alike(chart.charlie_rows, _codes)),
        *filter(None, [insurance]),
    )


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
        yield Lesson(units.SURRENDER, rows, tuple(cell_topics(high)), borders, Move.SURRENDER)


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
