"""Groups mistakes into habits, such as "You stay on hard 12–16 against a high card"."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple

from app.coach.chart import Chart
from app.coach.course import unit_of
from app.coach.spots import INSURANCE, upcard_of, without_size
from app.games.moves import Move
from app.games.situation import Situation
from app.language import N_, _, listed

_LOW_UPCARDS = ("2", "3", "4", "5", "6")
_HIGH_UPCARDS = ("7", "8", "9", "10", "A")
_MOST_UPCARDS_NAMED = 2
_DEEDS = {
    Move.STAY: N_("You stay on {hands}"),
    Move.HIT: N_("You hit {hands}"),
    Move.DOUBLE: N_("You double {hands}"),
    Move.SPLIT: N_("You split {hands}"),
    Move.SURRENDER: N_("You surrender {hands}"),
    Move.INSURE: N_("You take insurance"),
    Move.DECLINE: N_("You decline insurance when it pays"),
    Move.ACE_LOW: N_("You fix an ace as 1 on {hands}"),
    Move.ACE_HIGH: N_("You fix an ace as 11 on {hands}"),
}
_TOTALS = {"hard": N_("hard {totals}"), "soft": N_("soft {totals}")}


class Slip(NamedTuple):
    """One wrong move in one cell of the chart, however often it was made."""

    spot: str
    hand: Situation
    """The last time that it was made, when `best` was right."""
    move: Move
    best: Move
    cost: float
    times: int = 1


class Habit(NamedTuple):
    """One wrong move, with hands that the course teaches together, against low or high upcards."""

    slips: tuple[Slip, ...]
    """The costliest first."""

    @property
    def worst(self) -> Slip:
        return self.slips[0]

    @property
    def cost(self) -> float:
        return sum(slip.cost for slip in self.slips)

    @property
    def times(self) -> int:
        return sum(slip.times for slip in self.slips)

    @property
    def text(self) -> str:
        spots = [slip.spot for slip in self.slips]
        hands = "" if self.worst.spot == INSURANCE else _hands_words(spots)
        return _(_DEEDS[self.worst.move], hands=hands)


def habits_of(slips: Iterable[Slip], chart: Chart | None = None) -> tuple[Habit, ...]:
    """The costliest first. Given a chart, each has only hands that it plays alike, and one right
    move, so that one reason can serve."""
    alike = defaultdict(list)
    for slip in sorted(slips, key=lambda slip: -slip.cost):
        alike[_likeness(slip), _right_moves(slip, chart) if chart else None].append(slip)
    habits = (Habit(tuple(group)) for group in alike.values())
    return tuple(sorted(habits, key=lambda habit: -habit.cost))


def _likeness(slip: Slip) -> Hashable:
    if slip.spot == INSURANCE:
        return slip.move
    kind, label, *_rest = slip.spot.split()
    # One unit has both the lowest totals and the highest, which no one habit spans.
    is_high = kind == "hard" and int(label) > 11
    unit = (kind, "charlie") if _is_near_a_charlie(slip.spot) else unit_of(kind, label)
    return slip.move, unit, is_high, upcard_of(slip.spot) in _LOW_UPCARDS


def _right_moves(slip: Slip, chart: Chart) -> Hashable:
    """The slip's own, and those for its hand against all the low upcards, or all the high ones."""
    hand, _v, upcard = slip.spot.partition(" v ")
    upcards = _LOW_UPCARDS if upcard in _LOW_UPCARDS else _HIGH_UPCARDS
    cells = (chart.cells.get(f"{hand} v {each}") for each in upcards)
    return slip.best, *(cell.best for cell in cells if cell)


def _is_near_a_charlie(spot: str) -> bool:
    return without_size(spot) != spot


def _hands_words(spots: Sequence[str]) -> str:
    kind = spots[0].split()[0]
    labels = sorted({spot.split()[1] for spot in spots}, key=lambda label: label.rjust(3))
    hands = "–".join(dict.fromkeys([labels[0], labels[-1]]))
    if kind == "pair":
        hands = listed(f"{label}-{label}" for label in labels)
    elif kind in _TOTALS:
        hands = _(_TOTALS[kind], totals=hands)
    if _is_near_a_charlie(spots[0]):
        hands = _("{hands} near a Charlie", hands=hands)
    upcards = [upcard for upcard in _LOW_UPCARDS + _HIGH_UPCARDS if upcard in map(upcard_of, spots)]
    if not upcards:
        return hands
    if len(upcards) <= _MOST_UPCARDS_NAMED:
        return _("{hands} against {upcards}", hands=hands, upcards=listed(upcards))
    if upcards[0] in _LOW_UPCARDS:
        return _("{hands} against a low card", hands=hands)
    return _("{hands} against a high card", hands=hands)
