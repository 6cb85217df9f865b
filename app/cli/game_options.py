"""The flags that set up a game. The touch app and `play` take the same ones."""

import re
from collections.abc import Callable
from typing import TypeVar

import click

from app.cli.options import Handler, installation, rule_option, seed_option
from app.games.cards import parse_cards
from app.games.dice import parse_dice
from app.games.errors import RefusedError
from app.games.money import WHOLE, Cents, check_bet, has_betting, smallest_bet, spell
from app.games.rules import DiceRules, seat_range, seats_at
from app.games.shoe import Shoe
from app.owner.launch import LaunchOptions
from app.play.practice import Practice
from app.play.tables import DEFAULT_TABLE, Table
from app.store.errors import only_logged
from config.faults import excerpt
from config.values import fold

T = TypeVar("T")

_AMOUNT = re.compile(r"\$?(\d{1,3}(?:,\d{3}){1,3}|\d{1,12})(?:\.(\d\d?))?")


def parse_amount(text: str) -> Cents:
    if not (match := _AMOUNT.fullmatch(text.strip())):
        raise RefusedError(
            f'"{excerpt(text)}" is not an amount. Use a positive number, such as 25.'
        )
    return int(match[1].replace(",", "")) * WHOLE + int((match[2] or "").ljust(2, "0"))


def _read_with(
    parse: Callable[[str], T],
) -> Callable[[click.Context, click.Parameter, str], T | None]:
    def read(context: click.Context, option: click.Parameter, text: str | None) -> T | None:
        try:
            return None if text is None else parse(text)
        except RefusedError as error:
            raise click.BadParameter(str(error)) from error

    return read


def game_options(handler: Handler) -> Handler:
    """Adds the flags whose values go to `launch_options`."""
    amount = _read_with(parse_amount)
    options = (
        click.option("--table", metavar="NAME", help="The table to open."),
        click.option("--bet", metavar="N", callback=amount, help="The bet, or the stake at dice."),
        click.option("--seats", type=int, metavar="N", help="How many players sit down."),
        click.option(
            "--cards", metavar='"T 6 8 A"', callback=_read_with(parse_cards), help="Stack the shoe."
        ),
        click.option(
            "--dice", metavar='"3 4"', callback=_read_with(parse_dice), help="Load the dice."
        ),
        seed_option,
        rule_option,
        click.option("--bankroll", metavar="N", callback=amount, help="Start with this much."),
    )
    for option in reversed(options):
        handler = option(handler)
    return handler


def launch_options(
    *,
    table: str | None,
    bet: Cents | None,
    seats: int | None,
    cards: list[str] | None,
    dice: list[int] | None,
    seed: int | None,
    rules: tuple[str, ...],
    bankroll: Cents | None,
) -> LaunchOptions:
    """Check the flags against each other. Any of them without --table means the default table."""
    practising = bool(rules) or any(flag is not None for flag in (cards, dice, seed, bankroll))
    if table is None and not practising and bet is None and seats is None:
        return LaunchOptions(installation=installation())
    name = DEFAULT_TABLE if table is None else table
    chosen = _find_table(name).with_rules(rules)
    practice = Practice(
        cards=tuple(cards or ()), dice=tuple(dice or ()), seed=seed, bankroll=bankroll
    )
    _check_game(chosen, practice, seats)
    _check_money(chosen, bet, bankroll)
    return LaunchOptions(
        installation=installation(),
        table=chosen,
        practice=practice if practising else None,
        seats=seats,
        bet=bet,
    )


def _find_table(name: str) -> Table:
    try:
        return installation().catalog.find(name)
    except RefusedError:
        from app.play.records import Records  # Most commands never load the store.

        # A hand can be finished at a table that the settings no longer describe.
        with (
            only_logged("Waiting hands could not be looked for."),
            Records.open(installation().data_dir) as records,
        ):
            if table := records.waiting().get(fold(name)):
                return table
        raise


def _check_game(table: Table, practice: Practice, seats: int | None) -> None:
    if isinstance(table.rules, DiceRules):
        if practice.cards:
            raise RefusedError(f"--cards: {table.name} is played with dice. Use --dice.")
    else:
        if practice.dice:
            raise RefusedError(f"--dice: {table.name} is played with cards. Add --table dice.")
        Shoe(table.rules.decks).stack(practice.cards)  # Refuses what the shoe cannot hold.
    if seats is not None and not 1 <= seats <= seats_at(table.rules):
        raise RefusedError(f"--seats: {table.name} has {seat_range(table.rules)}.")


def _check_money(table: Table, bet: Cents | None, bankroll: Cents | None) -> None:
    for flag, amount in (("--bet", bet), ("--bankroll", bankroll)):
        if amount is not None and not has_betting(table.rules):
            raise RefusedError(f"Nobody bets at {table.name}. Leave out {flag}.")
    if bankroll is not None and bankroll < (smallest := smallest_bet(table.rules)):
        raise RefusedError(
            f"--bankroll: It must cover the smallest bet, {spell(table.rules, smallest)}."
        )
    if bet is not None:
        try:
            # A saved bankroll is not known yet: the deal checks that.
            check_bet(table.rules, bet, bet if bankroll is None else bankroll)
        except RefusedError as error:
            raise RefusedError(f"--bet: {error}") from error
