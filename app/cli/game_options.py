"""The flags that set up a game. The touch app and `play` take the same ones."""

import re
from collections.abc import Callable
from typing import Any

import click
from msgspec import structs

from app.cli.options import Handler, installation, rule_option, seed_option
from app.cli.terminal_bets import TerminalBets
from app.games.cards import parse_cards
from app.games.dice import parse_dice
from app.games.errors import RefusedError
from app.games.money import WHOLE, Cents, format_money, has_betting, smallest_bet, starting_bankroll
from app.games.rules import MAX_SEATS, DiceRules, seat_range, seats_at
from app.games.shoe import Shoe
from app.games.wager import MAX_SEATS_EACH
from app.owner.launch import LaunchOptions
from app.play.practice import Practice
from app.play.tables import DEFAULT_TABLE, Table
from app.store.errors import only_logged
from app.views.matches import LONGEST_MATCH
from config.faults import excerpt
from config.values import fold

_PLENTY = 10**17
_AMOUNT = re.compile(r"\$?(\d{1,3}(?:,\d{3}){1,3}|\d{1,12})(?:\.(\d\d?))?")


def parse_amount(text: str) -> Cents:
    if not (match := _AMOUNT.fullmatch(text.strip())):
        raise RefusedError(
            f'"{excerpt(text)}" is not an amount. Use a positive number, such as 25.'
        )
    return int(match[1].replace(",", "")) * WHOLE + int((match[2] or "").ljust(2, "0"))


def parse_side_bet(text: str) -> tuple[str, Cents]:
    name, equals, stake = text.partition("=")
    if not equals:
        raise RefusedError(f'"{excerpt(text)}" is not a side bet. Write NAME=N, as in pairs=5.')
    return excerpt(fold(name)), parse_amount(stake)


def _count_option(
    flag: str, least: int, most: int, text: str, **more: Any
) -> Callable[[Handler], Handler]:
    return click.option(flag, type=click.IntRange(least, most), metavar="N", help=text, **more)


def _read_with(parse: Callable[[Any], object]) -> Handler:
    """A flag's callback, which passes what was typed through `parse`."""

    def read(context: click.Context, option: click.Parameter, typed: object) -> object:
        try:
            return None if typed is None else parse(typed)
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
        _count_option("--hands", 1, MAX_SEATS_EACH, "How many hands each plays.", default=1),
        click.option(
            "--side",
            multiple=True,
            metavar="NAME=N",
            callback=_read_with(lambda texts: dict(map(parse_side_bet, texts))),
            help="A side bet; may be repeated.",
        ),
        _count_option("--bots", 0, MAX_SEATS - 1, "How many computers play too."),
        _count_option("--match", 1, LONGEST_MATCH, "Start a match of N rounds."),
        click.option("--guest", is_flag=True, help="Play as a guest."),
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
    cards: list[str] | None,
    dice: list[int] | None,
    seed: int | None,
    rules: tuple[str, ...],
    bankroll: Cents | None,
    **seating: Any,
) -> LaunchOptions:
    """Check the flags against each other. Any of them without --table means the default table."""
    practising = bool(rules) or any(flag is not None for flag in (cards, dice, seed, bankroll))
    options = LaunchOptions(installation=installation(), **seating)
    if table is None and not practising and options == LaunchOptions(installation=installation()):
        return options
    chosen = _find_table(DEFAULT_TABLE if table is None else table).with_rules(rules)
    practice = Practice(
        cards=tuple(cards or ()), dice=tuple(dice or ()), seed=seed, bankroll=bankroll
    )
    _check_game(chosen, practice)
    _check_seats(chosen, options)
    _check_money(chosen, options, bankroll)
    return structs.replace(options, table=chosen, practice=practice if practising else None)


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


def _check_game(table: Table, practice: Practice) -> None:
    if isinstance(table.rules, DiceRules):
        if practice.cards:
            raise RefusedError(f"--cards: {table.name} is played with dice. Use --dice.")
    else:
        if practice.dice:
            raise RefusedError(f"--dice: {table.name} is played with cards. Add --table dice.")
        Shoe(table.rules.decks).stack(practice.cards)  # Refuses what the shoe cannot hold.


def _check_seats(table: Table, options: LaunchOptions) -> None:
    rules, people, bots = table.rules, options.seats, options.bots or 0
    players = (1 if people is None else people) + bots
    if options.guest and not options.match and players - bots != 1:
        raise RefusedError("--guest: Several guests can play only in a match. Add --match N.")
    if options.match and options.hands == 1:  # With too few seats they take turns.
        if not bots < players <= MAX_SEATS:
            flag = "--bots" if bots else "--seats"
            raise RefusedError(f"{flag}: A match has 1 to {MAX_SEATS} players, computers included.")
        return
    for flag, seats in (
        ("--seats", players - bots),
        ("--hands", (players - bots) * options.hands),
        ("--bots", (players - bots) * options.hands + bots),
    ):
        if not 1 <= seats <= seats_at(rules):
            needs = "" if flag == "--seats" else f", and that makes {seats}"
            raise RefusedError(f"{flag}: {table.name} has {seat_range(rules)}{needs}.")
    if options.match and not has_betting(rules):
        raise RefusedError("--hands: Where wins are the score, each player has one hand.")


def _check_money(table: Table, options: LaunchOptions, bankroll: Cents | None) -> None:
    rules, bet, side = table.rules, options.bet, options.side
    for flag, given in (("--bet", bet), ("--bankroll", bankroll), ("--side", side or None)):
        if given is not None and not has_betting(rules):
            raise RefusedError(f"Nobody bets at {table.name}. Leave out {flag}.")
    if bankroll is not None and bankroll < (smallest := smallest_bet(rules)):
        raise RefusedError(
            f"--bankroll: It must cover the smallest bet, {format_money(rules, smallest)}."
        )
    # A saved bankroll is not known yet: the deal checks that.
    funds = bankroll or (starting_bankroll(rules) if options.match else _PLENTY)
    amounts = () if bet is None else (bet,)
    for flag, bets in (
        ("--bet", TerminalBets(amounts)),
        ("--side", TerminalBets(amounts, 1, side)),
        ("--hands", TerminalBets(amounts, options.hands, side)),
    ):
        try:
            bets.check(rules, funds)
        except RefusedError as error:
            raise RefusedError(f"{flag}: {error}") from error
