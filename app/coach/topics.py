"""The hands that drills ask. Unless one is about the count, it comes from a full shoe."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple, TypeVar

from msgspec import structs

from app.coach.chart import Cell, Chart
from app.coach.spots import INSURANCE, Kind
from app.coach.standards import Playbook
from app.coach.systems import CountingSystem
from app.games.cards import DECK, VALUE, Card, count_values
from app.games.chance import Chance
from app.games.errors import RefusedError
from app.games.moves import INSURANCE_MOVES
from app.games.rules import BlackjackRules
from app.games.situation import Situation
from app.language import _
from app.odds.question import full_counts, situation_of

Item = TypeVar("Item")

_AROUND_AN_INDEX = (-3, -2, 1, 2)
"""Counts that are clearly on one side of it."""
_UNSEEN_SHARE = 2 / 3


class Topic(NamedTuple):
    """One spot to practise, and the hands that can stand for it."""

    spot: str
    hands: tuple[Situation, ...]


def cell_topics(cells: Sequence[Cell]) -> list[Topic]:
    return [Topic(cell.spot, cell.examples) for cell in cells if cell.examples]


def insurance_topic(rules: BlackjackRules) -> Topic:
    hands = (situation_of(rules, cards, "A") for cards in ("TT", "T9", "T6", "83"))
    return Topic(INSURANCE, tuple(structs.replace(hand, moves=INSURANCE_MOVES) for hand in hands))


def all_topics(chart: Chart) -> dict[str, Topic]:
    topics = cell_topics(list(chart.cells.values()))
    if chart.rules.insurance:
        topics.append(insurance_topic(chart.rules))
    return {topic.spot: topic for topic in topics}


def kind_topics(playbook: Playbook, kind: Kind) -> list[Topic]:
    """A cell with an index is dealt at counts on both sides of it."""
    if kind not in playbook.chart.kinds:
        raise RefusedError(_("This table has no such hands to practise."))
    rows = playbook.chart.rows + playbook.chart.charlie_rows
    cells = [cell for row in rows if row.kind == kind for cell in row.cells]
    counted = {topic.spot: topic for topic in index_topics(playbook)}
    return [counted.get(topic.spot, topic) for topic in cell_topics(cells)]


def index_topics(playbook: Playbook) -> list[Topic]:
    """One for each index that the player is held to."""
    rules, system, plain = (
        playbook.chart.rules,
        playbook.standard.system,
        all_topics(playbook.chart),
    )
    topics = []
    for index in (index for index in playbook.indices if index.spot in plain):
        hands = tuple(
            structs.replace(
                hand,
                moves=tuple(move for move in hand.moves if move not in index.without),
                unseen=_shoe_at(rules, system, index.rounded + offset * system.level),
            )
            for hand in plain[index.spot].hands
            for offset in _AROUND_AN_INDEX
        )
        topics.append(Topic(index.spot, hands))
    return topics


def from_full_shoe(rules: BlackjackRules, situation: Situation) -> Situation:
    """The same hand, as the first after a shuffle."""
    if (full := full_counts(rules)) is None:
        return situation
    siblings = situation.cards[:1] * (situation.hands > 1)
    upcard = [situation.upcard] if situation.upcard else []
    gone = count_values([*situation.cards, *siblings, *upcard])
    unseen = tuple(held - taken for held, taken in zip(full, gone, strict=True))
    return structs.replace(situation, unseen=unseen, others=0)


def deal(hands: Sequence[Situation], chance: Chance) -> Situation:
    """One of the hands, in fresh suits."""
    situation, deck = pick(hands, chance), shuffled(DECK, chance)
    used: Counter[Card] = Counter()

    def dress(card: Card) -> Card:
        chosen = min((one for one in deck if VALUE[one] == VALUE[card]), key=used.__getitem__)
        used[chosen] += 1
        return chosen

    return structs.replace(
        situation,
        cards=tuple(map(dress, situation.cards)),
        upcard=situation.upcard and dress(situation.upcard),
    )


def pick(items: Sequence[Item], chance: Chance) -> Item:
    return items[chance.randrange(len(items))]


def shuffled(items: Sequence[Item], chance: Chance) -> list[Item]:
    copy = list(items)
    chance.shuffle(copy)
    return copy


def _shoe_at(rules: BlackjackRules, system: CountingSystem, count: float) -> tuple[int, ...]:
    """A typical shoe at a count, in whole cards.

    Rounding the running sums keeps the errors of neighbouring values from adding up.
    """
    assert rules.decks != "endless"
    decks_left = rules.decks * _UNSEEN_SHARE
    shoe = system.average_shoe(decks_left, system.richness(count, decks_left))
    return tuple(high - low for low, high in pairwise(map(round, accumulate(shoe, initial=0))))
