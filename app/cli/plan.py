"""`hitstay plan`."""

from typing import Annotated

import click
from msgspec import Meta, Struct, structs

from app.cli import output
from app.cli.options import installation, json_option, table_options
from app.cli.strategy import blackjack_rules, system_option
from app.coach import printed_plan, solutions
from app.coach.plan import USUAL_RISK, CountedGame, Plan, bet_at, read_ramp
from app.coach.systems import SYSTEMS
from app.play.tables import Table
from app.store.cache import Cache
from config.reader import field_kinds
from config.values import BadValueError, read_value


class _Flags(Struct):
    """The types by which these flags are read, as forgivingly as a setting is."""

    bankroll: Annotated[int, Meta(ge=1, le=100_000_000, extra={"money": True})]
    risk: Annotated[float, Meta(ge=0.0001, le=0.5)]


def _read(context: click.Context, option: click.Parameter, text: str | None) -> object:
    try:
        return None if text is None else read_value(text, field_kinds(_Flags)[option.name or ""])
    except BadValueError as error:
        raise click.BadParameter(str(error)) from error


@click.command()
@system_option
@table_options
@click.option(
    "--ramp",
    metavar='"COUNT=BET ..."',
    help="The bet from each count up; 0 sits out. Without it, a ramp is proposed.",
)
@click.option(
    "--bankroll", metavar="AMOUNT", callback=_read, help="In place of the table's starting one."
)
@click.option(
    "--risk",
    metavar="SHARE",
    default=f"{USUAL_RISK:.0%}",
    show_default=True,
    callback=_read,
    help="The risk of ruin that you accept, as in 5% or 0.05.",
)
@click.option(
    "--play",
    type=click.Choice(["chart", "indices"], case_sensitive=False),
    default="chart",
    show_default=True,
    help="Play by the chart alone, or with the indices that Train teaches.",
)
@json_option
def plan(
    table: Table,
    system: str,
    ramp: str | None,
    bankroll: int | None,
    risk: float,
    play: str,
    as_json: bool,
) -> None:
    """Print what a card counter should bet at each count, what that wins, and what it risks."""
    rules, with_indices = blackjack_rules(table), play == "indices"
    solution = solutions.count_odds(rules, SYSTEMS[system], with_indices)
    given = None if ramp is None else read_ramp(ramp, rules)
    with output.progress("Solving") as report:
        counts = solution.finish(Cache(installation().data_dir), report)
    game, bankroll = (
        CountedGame(rules, SYSTEMS[system], with_indices, counts),
        bankroll or rules.bankroll,
    )
    made = Plan(game, given or game.propose(bankroll, risk), bankroll, risk)
    if as_json:
        _show_json(made)
        if given is None and made.prospects.risk_of_ruin > risk:
            output.tell(printed_plan.verdict(made))
    else:
        _show_text(table.title, made)


def _show_json(made: Plan) -> None:
    counts = [
        structs.asdict(each) | {"bet": bet_at(made.ramp, each.count)} for each in made.game.counts
    ]
    keys = "average_bet", "win", "sd", "n0", "score", "risk_of_ruin"
    output.show_json({"counts": counts} | {key: getattr(made.prospects, key) for key in keys})


def _show_text(title: str, made: Plan) -> None:
    output.show(f"{title}, {made.game.system.title}. {printed_plan.verdict(made)}")
    output.show()
    output.show_columns(printed_plan.ramp_rows(made), ">>>>")
    output.show(printed_plan.count_rule(made))
    output.show()
    output.show_columns(list(printed_plan.figures(made)), "<>")
    output.show(printed_plan.assumptions(made))
