"""`hitstay chart` and `hitstay indices`."""

import sys

import click

from app.cli import output
from app.cli.options import installation, json_option, table_options
from app.coach import solutions
from app.coach.chart import ChartRow
from app.coach.indices import TAUGHT, Index
from app.coach.printed_chart import chart_lines, chart_page, chart_rules, legend, meaning
from app.coach.rules_of_thumb import rows_title
from app.coach.spots import INSURANCE, spot_title
from app.coach.systems import HI_LO, SYSTEMS
from app.games.errors import RefusedError
from app.games.rules import BlackjackRules
from app.play.tables import Table
from app.store.cache import Cache

system_option = click.option(
    "--system",
    type=click.Choice(list(SYSTEMS), case_sensitive=False),
    default=HI_LO.name,
    show_default=True,
    help="The counting system.",
)


@click.command()
@table_options
@json_option
@click.option("--html", "as_html", is_flag=True, help="Print one page of HTML, to put on paper.")
def chart(table: Table, as_json: bool, as_html: bool) -> None:
    """Print the table's strategy chart."""
    if as_json and as_html:
        raise RefusedError("Use --json or --html, not both.")
    drawn = solutions.chart(blackjack_rules(table))
    rows = drawn.rows + drawn.charlie_rows
    if as_json:
        output.show_json([cell for row in rows for cell in _cells(row, drawn.columns)])
    elif as_html:
        sys.stdout.write(
            chart_page(table.title, drawn).encode("ascii", "xmlcharrefreplace").decode()
        )
    else:
        output.show(f"{table.title}: {chart_rules(drawn.rules)}")
        lines = [[rows_title(line), *(c.code for c in line[0].cells)] for line in chart_lines(rows)]
        heading = [["Dealer has", *drawn.columns]] * drawn.rules.has_upcard
        output.show_columns(heading + lines, "<" * (1 + len(drawn.columns)))
        output.show()
        output.show_columns([[cell.code, meaning(cell)] for cell in legend(rows)], "<<")
        if drawn.rules.insurance:
            output.show("Always decline insurance.")


@click.command()
@system_option
@table_options
@json_option
def indices(table: Table, system: str, as_json: bool) -> None:
    """Print the counts at which the best move changes, the most valuable first."""
    solution = solutions.indices(blackjack_rules(table), SYSTEMS[system])
    with output.progress("Solving") as report:
        found = solution.finish(Cache(installation().data_dir), report)
    if as_json:
        output.show_json([_index(index) for index in found])
        return
    taught = f"the first {TAUGHT}" if len(found) > TAUGHT else "them all"
    output.show(f"{table.title}, {SYSTEMS[system].title}. Train teaches {taught}.")
    heading = ["Hand", "Index", "Above", "Below", "Worth", "If you may not"]
    output.show_columns([heading, *map(_index_row, found)], "<><<><")
    if not SYSTEMS[system].is_balanced and (decks := blackjack_rules(table).decks) != "endless":
        output.show(f"Each is a running count, which starts at {SYSTEMS[system].start(decks)}.")
    output.show("Worth is in smallest bets per 100 hands.")


def blackjack_rules(table: Table) -> BlackjackRules:
    if not isinstance(table.rules, BlackjackRules):
        raise RefusedError(f"{table.name} is played with dice. Name a blackjack table.")
    return table.rules


def _hand(label: str) -> int | str:
    """A total is a number. A pair's card is too, except for the ace."""
    return int(label) if label.isdigit() else label


def _cells(row: ChartRow, columns: tuple[str, ...]) -> list[dict[str, object]]:
    return [
        {
            "kind": row.kind,
            "hand": _hand(row.label),
            "cards": row.size or None,
            "up": upcard or None,
            "move": cell.best,
            "otherwise": cell.otherwise,
            "code": cell.code,
        }
        for upcard, cell in zip(columns, row.cells, strict=True)
    ]


def _index(index: Index) -> dict[str, object]:
    hand, _v, upcard = index.spot.partition(" v ")
    kind, _space, label = hand.partition(" ")
    return {
        "kind": kind,
        "hand": _hand(label) if label else None,
        "up": "A" if kind == INSURANCE else upcard or None,
        "index": index.count,
        "above": index.above,
        "below": index.below,
        "without": index.without,
        "worth": index.worth,
    }


def _index_row(index: Index) -> list[str]:
    figure, worth = f"{index.count:+z.1f}", f"{index.worth:.4f}"
    moves = index.above, index.below
    return [spot_title(index.spot), figure, *moves, worth, " or ".join(index.without)]
