"""A table's chart as it is read: in lines, with a legend, and as one printable page."""

from collections.abc import Callable, Iterable, Sequence
from html import escape
from itertools import groupby

from app.coach.chart import Cell, Chart, ChartRow
from app.coach.rules_of_thumb import rows_title
from app.games.explain import summary
from app.games.moves import ACE_MOVES, Move, move_label
from app.language import N_, _

_FALLBACKS = {
    "Dh": N_("Double, or else hit"),
    "Ds": N_("Double, or else stay"),
    "Dp": N_("Double, or else split"),
    "Rh": N_("Surrender, or else hit"),
    "Rs": N_("Surrender, or else stay"),
    "Rp": N_("Surrender, or else split"),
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
            f"<style>{_STYLE}</style>\n<h1>{heading}</h1>\n<p>{escape(summary(chart.rules))}</p>",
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
