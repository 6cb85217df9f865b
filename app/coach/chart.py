"""The strategy chart of a table: one move for each total and upcard, from a full shoe."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from itertools import combinations_with_replacement
from typing import TYPE_CHECKING, get_args

from msgspec import Struct

from app.coach.spots import (
    Kind,
    charlie_sizes,
    row_of,
    spot_name,
    spot_of,
    value_label,
    without_size,
)
from app.games.cards import TEN, VALUE, Card
from app.games.moves import INSURANCE_MOVES, Move
from app.games.rules import BlackjackRules
from app.games.situation import Situation
from app.odds.outlook import ranked
from app.odds.question import situation_of

if TYPE_CHECKING:
    from app.odds.full_shoe import FullShoe

_RANKS = "23456789TA"
_LETTERS = {
    Move.HIT: "H",
    Move.STAY: "S",
    Move.DOUBLE: "D",
    Move.SPLIT: "P",
    Move.SURRENDER: "R",
}


class Cell(Struct, frozen=True):
    spot: str
    ranking: tuple[Move, ...]
    """Best first, on average over the hands of this cell."""
    examples: tuple[Situation, ...]
    """Its hands that offer a choice and are no exception to it. Their cards are bare ranks."""
    hands: tuple[Situation, ...] = ()
    """All the hands that it is the average of."""

    @property
    def best(self) -> Move:
        return self.ranking[0]

    @property
    def otherwise(self) -> Move | None:
        """The move to make when a double or a surrender is no longer allowed."""
        if self.best not in (Move.DOUBLE, Move.SURRENDER):
            return None
        return next(move for move in self.ranking if move in (Move.HIT, Move.STAY, Move.SPLIT))

    @property
    def code(self) -> str:
        """As charts print it: H, S, P, Dh for double or else hit, Rs for surrender or else stay."""
        fallback = _LETTERS[self.otherwise].lower() if self.otherwise else ""
        return _LETTERS.get(self.best, self.best.value) + fallback


class ChartRow(Struct, frozen=True):
    kind: Kind
    label: str
    cells: tuple[Cell, ...]
    size: int = 0
    """The number of cards that the row is for, or 0 if it is for any number."""


class Chart(Struct, frozen=True, dict=True):
    rules: BlackjackRules
    columns: tuple[str, ...]
    """The upcards, or one empty heading where the dealer shows none."""
    rows: tuple[ChartRow, ...]
    charlie_rows: tuple[ChartRow, ...] = ()
    """The totals that are played otherwise than in `rows` when one or two cards from a Charlie."""

    @property
    def kinds(self) -> tuple[Kind, ...]:
        return tuple(dict.fromkeys(row.kind for row in self.rows))

    @cached_property
    def cells(self) -> dict[str, Cell]:
        """Every cell, by its spot."""
        return {cell.spot: cell for row in self.rows + self.charlie_rows for cell in row.cells}

    def cell(self, situation: Situation) -> Cell | None:
        """None for insurance, and for a total that the chart does not list."""
        if situation.moves == INSURANCE_MOVES:
            return None
        return self.cells.get(self.spot(situation))

    def spot(self, situation: Situation) -> str:
        """The name of the cell that a hand is played by."""
        return self.listed(spot_of(self.rules, situation))

    def listed(self, spot: str) -> str:
        """The cell that covers a spot: "hard 16 v 10" for "hard 16 in 4 v 10", unless hands of
        four cards have a row of their own."""
        return spot if spot in self.cells else without_size(spot)

    def move(self, situation: Situation) -> Move | None:
        """What someone who follows the chart does; None for a total that it does not list."""
        if situation.moves == INSURANCE_MOVES:
            return Move.DECLINE
        cell = self.cell(situation)
        return (
            next((move for move in cell.ranking if move in situation.moves), None) if cell else None
        )

    def play(self, situation: Situation) -> Move:
        """Always a legal move. The totals that the chart does not list are too low to stay on."""
        return self.move(situation) or situation.moves[0]


def draw_chart(rules: BlackjackRules, solved: "FullShoe") -> Chart:
    upcards: list[Card | None] = list(_RANKS) if rules.has_upcard else [None]
    grouped: dict[tuple[Kind, str], dict[str, list[Situation]]] = defaultdict(dict)
    for cards, aces in _hands(rules):
        for upcard in upcards:
            situation = situation_of(rules, cards, upcard, aces=aces)
            row = row_of(rules, situation)
            grouped[row].setdefault(spot_name(*row, upcard), []).append(situation)
    rows = tuple(
        ChartRow(*row, tuple(_cell(*cell, solved) for cell in grouped[row].items()))
        for row in sorted(grouped, key=_row_order)
    )
    columns = tuple(value_label(upcard) if upcard else "" for upcard in upcards)
    return Chart(
        rules, columns, rows, tuple(_charlie_rows(Chart(rules, columns, rows), upcards, solved))
    )


def _charlie_rows(
    usual: Chart, upcards: list[Card | None], solved: "FullShoe"
) -> Iterator[ChartRow]:
    rules = usual.rules
    for size in charlie_sizes(rules):
        for (soft, total), by_upcard in solved.long_hands(size).items():
            kind: Kind = "soft" if soft else "hard"
            cells = []
            for upcard in upcards:
                values, cards = by_upcard[VALUE[upcard] - 1 if upcard else 0]
                example = situation_of(rules, cards, upcard, aces=_fixed_aces(rules, cards, total))
                cells.append(
                    Cell(spot_name(kind, str(total), upcard, size), ranked(values), (example,))
                )
            if any(cell.best != usual.play(cell.examples[0]) for cell in cells):
                yield ChartRow(kind, str(total), tuple(cells), size)


def _fixed_aces(rules: BlackjackRules, cards: str, total: int) -> list[int]:
    """What the aces of a hand were fixed as, to make this total."""
    if not rules.fixed_aces:
        return []
    high = (total - sum(VALUE[card] for card in cards)) // TEN
    return [11] * high + [1] * (cards.count("A") - high)


def _hands(rules: BlackjackRules) -> Iterator[tuple[str, tuple[int, ...]]]:
    """The cards of each hand that the chart is built from, and the values of its fixed aces."""
    for cards in combinations_with_replacement(_RANKS, 2):
        if cards != ("A", "A") or not rules.fixed_aces:
            yield "".join(cards), ()
    if rules.fixed_aces:
        yield from (("A", ()), ("AA", (1,)), ("AA", (11,)))
    # Only a third card makes these totals.
    yield "T65", ()
    if rules.max_hands > 1:
        yield "T64", ()


def _cell(spot: str, hands: list[Situation], solved: "FullShoe") -> Cell:
    values = [solved.values(hand) for hand in hands]
    weights = [solved.chance(hand) * len(set(hand.cards)) for hand in hands]
    average = {
        move: sum(value[move] * weight for value, weight in zip(values, weights, strict=True))
        / sum(weights)
        for move in hands[0].moves
    }
    ranking = ranked(average)
    typical = (
        hand for hand, value in zip(hands, values, strict=True) if ranked(value)[0] == ranking[0]
    )
    return Cell(spot, ranking, tuple(typical) if len(ranking) > 1 else (), tuple(hands))


def _row_order(row: tuple[Kind, str]) -> tuple[int, int]:
    kind, label = row
    return get_args(Kind).index(kind), 11 if label == "A" else int(label.rstrip("+"))
