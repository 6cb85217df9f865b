"""A table's chart as it is read: in lines, with a legend, and as one printable page."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from html import escape
from itertools import groupby

from app.coach.chart import Cell, Chart, ChartRow
from app.coach.rules_of_thumb import rows_title
from app.games.moves import ACE_MOVES, Move, move_label
from app.games.rules import BlackjackRules
from app.language import N_, _, ngettext

_FALLBACKS = {
    "Dh": N_("Double, or else hit"),
    "Ds": N_("Double, or else stay"),
    "Dp": N_("Double, or else split"),
    "Rh": N_("Surrender, or else hit"),
    "Rs": N_("Surrender, or else stay"),
    "Rp": N_("Surrender, or else split"),
}
_SURRENDERS = {
    False: N_("no surrender"),
    True: N_("late surrender"),
    "early": N_("early surrender"),
    "early_ten": N_("early surrender, but not to an ace"),
}
_STYLE = """
@page { margin: 12mm }
body { font: 10pt sans-serif; color: #000; max-width: 170mm; margin: auto;
  print-color-adjust: exact; -webkit-print-color-adjust: exact }
h1 { font-size: 16pt; margin: 0 }
p { margin: 1.5mm 0 }
table { border-collapse: collapse; width: 100%; line-height: 1.15; font-size: 9pt }
tbody { border-top: 2px solid }
td { border: 1px solid #777; text-align: center; font-weight: bold; width: 7% }
td, th { padding: .2mm 1mm }
th[scope=row] { text-align: right; white-space: nowrap }
b { border: 1px solid #777; padding: 0 1mm }
span { white-space: nowrap; margin-right: 3mm }
.stay { background: #f7d98c } .double { background: #b5f0c7 }
.split { background: #bfdfff } .surrender { background: #ffcfc7 }
"""


def chart_lines(
    rows: Sequence[ChartRow], stands_alone: Callable[[ChartRow], bool] = lambda row: False
) -> list[list[ChartRow]]:
    """Totals in a row that are played alike share a line. Each pair has its own."""

    def likeness(row: ChartRow) -> object:
        is_apart = row.kind == "pair" or stands_alone(row)
        return row.kind, row.size, row.label if is_apart else [cell.code for cell in row.cells]

    return [list(run) for _likeness, run in groupby(rows, likeness)]


def meaning(cell: Cell) -> str:
    """What a cell's code stands for."""
    if cell.best in ACE_MOVES:
        return _("Fix it as {value}", value=move_label(cell.best))
    return _(_FALLBACKS[cell.code]) if cell.otherwise else move_label(cell.best)


def legend(rows: Iterable[ChartRow]) -> list[Cell]:
    """One cell for each code that the rows use."""
    cells = {cell.code: cell for row in rows for cell in row.cells}
    return sorted(cells.values(), key=lambda cell: (list(Move).index(cell.best), cell.code))


def chart_rules(rules: BlackjackRules) -> str:
    """Every rule that a chart depends on, so that a printed one can be matched to a table."""
    return " · ".join([*_card_rules(rules), *_dealer_rules(rules), *_move_rules(rules)])


def _card_rules(rules: BlackjackRules) -> Iterator[str]:
    if rules.decks == "endless":
        yield _("Endless deck")
    else:
        yield ngettext("{count} deck", "{count} decks", rules.decks)
    if not rules.has_blackjacks:
        yield _("no blackjacks")
    elif rules.betting:
        yield _("blackjack pays {pays}", pays=rules.blackjack_pays)
    if rules.fixed_aces:
        yield _("you fix each ace")
    if rules.charlie != "none":
        yield ngettext("{count} card wins", "{count} cards win", rules.charlie)
    if rules.card_limit != "none":
        yield ngettext("{count} card at most", "{count} cards at most", rules.card_limit)


def _dealer_rules(rules: BlackjackRules) -> Iterator[str]:
    if rules.draws_on_soft_17:
        yield _("dealer hits soft 17")
    else:
        yield _("dealer stays on every {total}", total=rules.dealer_stays_on)
    if rules.dealer_chases:
        yield _("the dealer chases you")
    if not rules.has_upcard:
        yield _("dealer shows no card")
    elif rules.has_blackjacks:
        yield _("dealer checks for blackjack") if rules.peek else _("no hole card")
    if rules.original_bets_only and not rules.dealer_peeks:
        yield _("a dealer blackjack takes only the first bet")


def _move_rules(rules: BlackjackRules) -> Iterator[str]:
    if rules.lowest_double:
        yield _("double on hard {lowest} to 11", lowest=rules.lowest_double)
    else:
        yield _("double on any two cards") if rules.double_on == "any" else _("no doubling")
    if rules.max_hands == 1:
        yield _("no splitting")
    else:
        yield ngettext("split up to {count} hand", "split up to {count} hands", rules.max_hands)
        yield _("double after split") if rules.double_after_split else _("no double after split")
        yield _("aces can be resplit") if rules.resplit_aces else _("aces split only once")
        yield _("split aces can hit") if rules.hit_split_aces else _("one card on split aces")
    yield _(_SURRENDERS[rules.surrender])


def chart_page(title: str, chart: Chart) -> str:
    """A page of HTML that needs no other file."""
    heading, rows = escape(_("Best play at {table}", table=title)), chart.rows + chart.charlie_rows
    upcards = "".join(f'<th scope="col">{column}</th>' for column in chart.columns)
    insurance = escape(_("Always decline insurance."))
    corner = escape(_("Dealer has")) * chart.rules.has_upcard
    parts = groupby(chart_lines(rows), lambda line: (line[0].kind, line[0].size))
    codes = " ".join(
        f'<span><b class="{cell.best}">{cell.code}</b> {escape(meaning(cell))}</span>'
        for cell in legend(rows)
    )
    return "\n".join(
        [
            f'<!DOCTYPE html>\n<html>\n<meta charset="utf-8">\n<title>{heading}</title>',
            f"<style>{_STYLE}</style>\n<h1>{heading}</h1>\n<p>{escape(chart_rules(chart.rules))}</p>",
            f'<table>\n<thead><tr><th scope="row">{corner}</th>{upcards}</tr></thead>',
            *("<tbody>\n" + "".join(map(_line, lines)) + "</tbody>" for _part, lines in parts),
            f"</table>\n<p>{codes}</p>",
            f"<p>{insurance}</p>" * chart.rules.insurance,
            "</html>\n",
        ]
    )


def _line(rows: Sequence[ChartRow]) -> str:
    cells = "".join(f'<td class="{cell.best}">{cell.code}</td>' for cell in rows[0].cells)
    return f'<tr><th scope="row">{escape(rows_title(rows))}</th>{cells}</tr>\n'
