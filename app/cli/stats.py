"""`hitstay stats`."""

from collections.abc import Sequence

import click
from msgspec import structs

from app.cli.options import json_option
from app.cli.output import progress, show, show_columns, show_json
from app.cli.saved_data import open_records, scope_options
from app.coach.gradebook import Gradebook
from app.coach.report import Accuracy, full_accuracy
from app.coach.standards import CHART, EXACT
from app.games.money import as_number, coins, dollars
from app.views.progress import Progress, stage
from app.views.stats import STATISTICS, PlayerSummary, Stats, TableStats

_AMOUNTS = ("net", "peak_bankroll", "biggest_win", *(one.key for one in STATISTICS if one.is_money))


@click.command()
@scope_options
@click.option("--compare", type=click.Choice(["sitting", "all"]), help="All players side by side.")
@json_option
def stats(table: str | None, player: str | None, compare: str | None, as_json: bool) -> None:
    """Show wins, losses and bankrolls.

    The totals cover all blackjack tables and players, unless narrowed.
    """
    with open_records(player, table) as (records, player_id, name):
        if compare:
            everyone = records.side_by_side(name, sitting=compare == "sitting")
            in_coins = any(one.game == "dice" for one in records.standings(table=name or ""))
            rows = [one for one in everyone if player_id in (None, one.player.id)]
            _show_side_by_side(rows, in_coins, as_json)
            return
        totals = records.stats(player_id, name)
        standings = records.standings(player_id, name)
        with progress("Grading") as report:
            grades = _grade(records.grades, standings, report)
    exact = sum((one[0] for one in grades), Accuracy())
    chart = sum((one[1] for one in grades), Accuracy())
    if as_json:
        each = [_standing(one, *graded) for one, graded in zip(standings, grades, strict=True)]
        show_json({**_figures(totals, exact, chart), "standings": each})
        return
    in_coins = name is not None and any(one.game == "dice" for one in standings)
    show_columns(_total_rows(totals, in_coins) + _coach_rows(exact, chart), "<>")
    if standings:
        show()
        heading = ("Player", "Table", "Games", "Won", "Lost", "Tied", "Net", "Bankroll")
        show_columns([heading, *map(_standing_row, standings)], "<<>>>>>>")


def _grade(
    book: Gradebook, standings: Sequence[TableStats], progress: Progress
) -> list[tuple[Accuracy, Accuracy]]:
    """Each standing's accuracy by exact play and by the chart."""
    grades, done = [], 0.0
    games = sum(one.stats.games for one in standings) or 1
    for one in standings:
        own = stage(progress, done, done := done + one.stats.games / games)
        # Exact play solves every decision, and the chart only its mistakes.
        exact = full_accuracy(book, one, EXACT, stage(own, 0, 0.8))
        grades.append((exact, full_accuracy(book, one, CHART, stage(own, 0.8, 1))))
    return grades


def _show_side_by_side(players: list[PlayerSummary], in_coins: bool, as_json: bool) -> None:
    if as_json:
        show_json(
            [
                {
                    **structs.asdict(one),
                    "player": one.player.name,
                    "net": as_number(one.net),
                    "biggest_win": as_number(one.biggest_win),
                }
                for one in players
            ]
        )
        return
    format_money = coins if in_coins else dollars
    rows = [("Player", "Games", "Won", "Lost", "Tied", "Net", "Biggest win")]
    for one in players:
        games, wins, losses, ties = (f"{n:,}" for n in (one.games, one.wins, one.losses, one.ties))
        net, biggest = format_money(one.net, signed=True), format_money(one.biggest_win)
        rows.append((one.player.name, games, wins, losses, ties, net, biggest))
    show_columns(rows, "<>>>>>>")


def _figures(totals: Stats, exact: Accuracy, chart: Accuracy) -> dict[str, object]:
    return {
        **structs.asdict(totals),
        **{key: as_number(getattr(totals, key)) for key in _AMOUNTS},
        "win_rate": totals.win_rate,
        "decisions": exact.decisions,
        "accuracy": exact.share,
        "chart_accuracy": chart.share,
    }


def _standing(standing: TableStats, exact: Accuracy, chart: Accuracy) -> dict[str, object]:
    return {
        "player": standing.player.name,
        "table": standing.table,
        "balance": None if standing.balance is None else as_number(standing.balance),
        **_figures(standing.stats, exact, chart),
    }


def _total_rows(totals: Stats, in_coins: bool) -> list[tuple[str, str]]:
    rows = [
        ("Games", f"{totals.games:,}"),
        ("Player wins", f"{totals.player_wins:,}"),
        ("Dealer wins", f"{totals.dealer_wins:,}"),
        ("Ties", f"{totals.ties:,}"),
        ("Win rate", "-" if totals.win_rate is None else f"{totals.win_rate:.1%}"),
    ]
    if not in_coins:
        rows += totals.labelled()
    format_money = coins if in_coins else dollars
    rows += [
        ("Most wins in a row", f"{totals.longest_win_streak:,}"),
        ("Most losses in a row", f"{totals.longest_loss_streak:,}"),
        ("Net", format_money(totals.net, signed=True)),
        ("Peak bankroll", format_money(totals.peak_bankroll)),
        ("Biggest win", format_money(totals.biggest_win)),
        ("Fresh bankrolls", f"{totals.fresh_bankrolls:,}"),
    ]
    if totals.side_bets:
        rows += [
            ("Staked on side bets", format_money(totals.side_staked)),
            ("Net of side bets", format_money(totals.side_net, signed=True)),
        ]
    return rows


def _coach_rows(exact: Accuracy, chart: Accuracy) -> list[tuple[str, str]]:
    rows = [("Decisions", f"{exact.decisions:,}")] if exact.decisions else []
    named = (("Accuracy by the chart", chart), ("Accuracy by exact play", exact))
    return rows + [(name, accuracy.text) for name, accuracy in named if accuracy.decisions]


def _standing_row(standing: TableStats) -> tuple[str, ...]:
    figures, balance = standing.stats, standing.balance
    counts = (figures.games, figures.player_wins, figures.dealer_wins, figures.ties)
    format_money = standing.format_money
    money = (
        ("", "")
        if balance is None
        else (format_money(figures.net, signed=True), format_money(balance))
    )
    return standing.player.name, standing.table, *(f"{count:,}" for count in counts), *money
