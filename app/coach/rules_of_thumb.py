"""Puts rows of a chart, and count indices, into words."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby

from app.coach.chart import ChartRow
from app.coach.course import Lesson
from app.coach.indices import Index
from app.coach.spots import pair_title, upcard_of
from app.games.moves import Move
from app.language import N_, _, listed, ngettext, number

_ROW_TITLES = {
    "hard": N_("Hard {totals}"),
    "soft": N_("Soft {totals}"),
    "ace": N_("Ace on {totals}"),
}
# By a cell's code: everywhere, against some upcards, and against the rest.
_SENTENCES = {
    "H": (N_("Always hit."), N_("Hit against {upcards}."), N_("Otherwise hit.")),
    "S": (N_("Always stay."), N_("Stay against {upcards}."), N_("Otherwise stay.")),
    "P": (N_("Always split."), N_("Split against {upcards}."), N_("Otherwise split.")),
    "D": (N_("Always double."), N_("Double against {upcards}."), N_("Otherwise double.")),
    "Ds": (
        N_("Always double, or stay if you may not."),
        N_("Double against {upcards}, or stay if you may not."),
        N_("Otherwise double, or stay if you may not."),
    ),
    "R": (N_("Always surrender."), N_("Surrender against {upcards}."), N_("Otherwise surrender.")),
    "1": (N_("Fix it as 1."),),
    "11": (N_("Fix it as 11."),),
}
_FROM_COUNT = {
    Move.HIT: N_("Hit from {count} up."),
    Move.STAY: N_("Stay from {count} up."),
    Move.DOUBLE: N_("Double from {count} up."),
    Move.SPLIT: N_("Split from {count} up."),
    Move.SURRENDER: N_("Surrender from {count} up."),
    Move.INSURE: N_("Insure from {count} up."),
    Move.DECLINE: N_("Decline from {count} up."),
}
_BELOW_COUNT = {
    Move.HIT: N_("Below that, hit."),
    Move.STAY: N_("Below that, stay."),
    Move.DOUBLE: N_("Below that, double."),
    Move.SPLIT: N_("Below that, split."),
    Move.SURRENDER: N_("Below that, surrender."),
    Move.INSURE: N_("Below that, insure."),
    Move.DECLINE: N_("Below that, decline."),
}
_FROM_WHICH_COUNT = {
    Move.HIT: N_("From which count up do you hit?"),
    Move.STAY: N_("From which count up do you stay?"),
    Move.DOUBLE: N_("From which count up do you double?"),
    Move.SPLIT: N_("From which count up do you split?"),
    Move.SURRENDER: N_("From which count up do you surrender?"),
    Move.INSURE: N_("From which count up do you insure?"),
    Move.DECLINE: N_("From which count up do you decline?"),
}
_WITHOUT = {
    Move.DOUBLE: N_("(If you may not double.)"),
    Move.SURRENDER: N_("(If you may not surrender.)"),
}
_RAREST_FIRST = ("R", "P", "D", "Ds", "S", "H")


def rows_title(rows: Sequence[ChartRow]) -> str:
    """Names rows of one kind and size, as in "Hard 13–16"."""
    kind, size, labels = rows[0].kind, rows[0].size, [row.label for row in rows]
    if kind == "pair":
        return listed([pair_title(label) for label in labels])
    if labels[0] == "0":
        first = _("Ace as first card")
        return listed([first, rows_title(rows[1:])]) if rows[1:] else first
    totals = _spans([label.rstrip("+") for label in labels], [str(total) for total in range(22)])
    if labels[-1].endswith("+"):
        totals = totals.removesuffix("–" + labels[-1].rstrip("+")) + "+"
    if size and kind == "soft":
        return ngettext(
            "Soft {totals} in {count} card", "Soft {totals} in {count} cards", size, totals=totals
        )
    if size:
        return ngettext(
            "Hard {totals} in {count} card", "Hard {totals} in {count} cards", size, totals=totals
        )
    return _(_ROW_TITLES[kind], totals=totals)


def lesson_title(lesson: Lesson) -> str:
    return rows_title(lesson.rows) if lesson.rows else _(lesson.unit.title)


def lesson_idea(lesson: Lesson) -> str:
    """A double is explained in the unit that first calls for one."""
    moves = {cell.best for row in lesson.rows for cell in row.cells}
    if lesson.unit.key == "strong" and Move.DOUBLE in moves:
        double = _("To double is to bet twice as much, for exactly one more card.")
        return f"{_(lesson.unit.idea)} {double}"
    return _(lesson.unit.idea)


def lesson_rule(lesson: Lesson) -> str:
    if not lesson.rows:
        return _("Unless you count cards, always decline.")
    return rule_of_thumb(lesson.rows[0], lesson.only)


def index_rule(index: Index) -> str:
    count = number(index.rounded, signed=True)
    rule = _(_FROM_COUNT[index.above], count=count), _(_BELOW_COUNT[index.below])
    return " ".join([*rule, *_provisos(index)])


def index_question(index: Index) -> str:
    return " ".join([_(_FROM_WHICH_COUNT[index.above]), *_provisos(index)])


def _provisos(index: Index) -> list[str]:
    return [_(_WITHOUT[index.without[0]])] if index.without else []


def rule_of_thumb(row: ChartRow, only: Move | None = None) -> str:
    """How a row is played, or where it calls for the move `only`."""
    columns, upcards = [upcard_of(cell.spot) for cell in row.cells], defaultdict(list)
    for column, cell in zip(columns, row.cells, strict=True):
        if only in (None, cell.best):
            upcards[cell.code if cell.code in _SENTENCES else cell.code[0]].append(column)
    codes = sorted(upcards, key=lambda code: code in _RAREST_FIRST and _RAREST_FIRST.index(code))
    if len(upcards[codes[0]]) == len(columns):
        return _(_SENTENCES[codes[0]][0])
    named = codes if only else codes[:-1]
    sentences = [_(_SENTENCES[code][1], upcards=_spans(upcards[code], columns)) for code in named]
    return " ".join(sentences if only else [*sentences, _(_SENTENCES[codes[-1]][2])])


def _spans(labels: Sequence[str], in_order: Sequence[str]) -> str:
    """Such as "2–6, 8–9"."""
    runs = (list(run) for is_in, run in groupby(in_order, labels.__contains__) if is_in)
    return listed([run[0] if len(run) == 1 else f"{run[0]}–{run[-1]}" for run in runs])
