"""`hitstay odds`, `edge` and `simulate`. Each imports the solver only when it runs."""

import os
from collections.abc import Mapping

import click
from msgspec import to_builtins

from app.cli import output
from app.cli.options import json_option, seed_option, table_options
from app.coach.advice import Advice
from app.coach.returns import TableReturns, table_returns
from app.games.cards import ACE, VALUE, Card, parse_cards
from app.games.dice import best_call, call_values
from app.games.errors import RefusedError
from app.games.money import dollars
from app.games.moves import ACE_MOVES
from app.games.rules import BlackjackRules, DiceRules
from app.games.situation import Situation
from app.language import ngettext
from app.odds.outlook import ranked
from app.odds.question import situation_of
from app.play.tables import Table


@click.command()
@click.option("--hand", metavar='"8 8"', help="The player's cards.")
@click.option("--up", metavar="CARD", help="The dealer's upcard.")
@click.option("--removed", metavar='"5 5 K"', help="Other cards that have left the shoe.")
@click.option("--aces", metavar='"1 11"', help="What the hand's aces were fixed as, in order.")
@table_options
@json_option
def odds(table: Table, as_json: bool, **named: str | None) -> None:
    """Print the value per unit bet of each legal move."""
    if isinstance(table.rules, BlackjackRules):
        _show_moves(table.rules, _situation(table.rules, **named), as_json)
    elif flag := next((flag for flag, text in named.items() if text is not None), None):
        raise RefusedError(f"{table.name} is played with dice. Leave out --{flag}.")
    elif as_json:
        output.show_json(dict(to_builtins(call_values(table.rules)), best=best_call(table.rules)))
    else:
        values = call_values(table.rules)
        _show_values({call: f"{value:+.6f}" for call, value in values.items()})


@click.command()
@click.option("--removed", metavar='"5 5 K"', help="Cards that have left the shoe.")
@table_options
@json_option
def edge(table: Table, removed: str | None, as_json: bool) -> None:
    """Print what best play, the chart and each side bet return."""
    rules, gone = table.rules, _cards("--removed", removed)
    if isinstance(rules, DiceRules):
        if removed is not None:
            raise RefusedError(f"{table.name} is played with dice. Leave out --removed.")
        best = max(call_values(rules).values())
        found = TableReturns(best, best, {}, [f"Every stake is on {best_call(rules)}."])
    else:
        found = table_returns(rules, gone)
    if as_json:
        output.show_json(to_builtins(found))
        return
    call = f" on {best_call(rules)}" if isinstance(rules, DiceRules) else ""
    output.show(f"{table.title}: best play{call} returns {found.player_ev:+.9f} per unit bet.")
    side = "player's" if found.player_ev > 0 else "house"
    output.show(f"The {side} edge is {abs(found.player_ev):.4%}.")
    if isinstance(rules, BlackjackRules):
        output.show(f"Following the chart returns {found.chart_ev:+.9f}.")
        for name, value in found.side_bets.items():
            output.show(f"The side bet {name} returns {value:+.9f}.")
        output.show("This assumes:")
        for assumption in found.assumes:
            output.show(f"- {assumption}")


@click.command()
@click.option("--rounds", type=int, required=True, metavar="N", help="How many rounds to play.")
@click.option(
    "--jobs",
    type=click.IntRange(min=0),
    default=1,
    is_flag=False,
    flag_value=0,
    metavar="[N]",
    help="How many cores to use; every one if N is left out or 0.",
)
@seed_option
@table_options
@json_option
def simulate(table: Table, rounds: int, jobs: int, seed: int | None, as_json: bool) -> None:
    """Play many rounds with best play and flat bets. Nothing is saved."""
    if rounds < 1:
        raise RefusedError("--rounds: Use a whole number of 1 or more.")
    from app.odds import simulation

    cores = os.cpu_count() or 1
    with output.progress("Simulating") as report:
        found = simulation.simulate(table.rules, rounds, seed, report, min(jobs or cores, cores))
    if as_json:
        output.show_json(to_builtins(found))
        return
    error = "" if found.stderr is None else f", with a standard error of {found.stderr:.6f}"
    played = ngettext("{count} round", "{count} rounds", rounds)
    output.show(f"{table.title}: {played} returned {found.mean:+.6f} per unit bet{error}.")


def _situation(
    rules: BlackjackRules, hand: str | None, up: str | None, removed: str | None, aces: str | None
) -> Situation:
    if hand is None:
        raise RefusedError('Name the cards with --hand, as in --hand "8 8".')
    upcards = _cards("--up", up)
    if len(upcards) > 1:
        raise RefusedError("--up: The dealer shows one card. Name only that one.")
    fixed = (aces or "").replace(",", " ").split()
    if not set(fixed) <= set(ACE_MOVES):
        raise RefusedError("--aces: An ace is fixed as 1 or as 11.")
    cards, gone = _cards("--hand", hand), _cards("--removed", removed)
    return situation_of(
        rules, cards, next(iter(upcards), None), gone, [int(value) for value in fixed]
    )


def _cards(flag: str, text: str | None) -> list[Card]:
    try:
        return parse_cards(text or "")
    except RefusedError as error:
        raise RefusedError(f"{flag}: {error}") from error


def _show_moves(rules: BlackjackRules, situation: Situation, as_json: bool) -> None:
    from app.odds.decision import evaluate, insurance_value

    outlook = evaluate(rules, situation)
    extras: dict[str, float] = {}
    under_ace = situation.upcard is not None and VALUE[situation.upcard] == ACE
    if rules.insurance and under_ace and len(situation.cards) == 2:
        extras["insurance"] = insurance_value(situation.unseen)
    if as_json:
        output.show_json(dict(to_builtins(outlook.values), best=outlook.best, **extras))
        return
    lines: dict[str, str] = {}
    for move in ranked(outlook.values):
        lines[move] = f"{outlook.values[move]:+.6f}"
        if chances := outlook.chances.get(move):
            lines[move] += f"  wins {abs(chances.win):6.1%}, ties {abs(chances.tie):6.1%}"
    _show_values(lines)
    reason = Advice(situation=situation, outlook=outlook).reason()
    output.show(f"Best: {outlook.best}. {reason.words}")
    if reason.figures and situation.bet:
        output.show(f"On a bet of {dollars(situation.bet)}:")
    for line in reason.figures:
        output.show(line)
    for value in extras.values():
        output.show(f"Insurance, offered before that, adds {value:+.6f}.")


def _show_values(lines: Mapping[str, str]) -> None:
    output.show_columns([[name, text] for name, text in lines.items()], "<<")
