"""Checks the flags that say who plays, and what they bet, against a table's rules."""

from app.cli.terminal_bets import TerminalBets
from app.games.errors import RefusedError
from app.games.money import Cents, format_money, has_betting, smallest_bet, starting_bankroll
from app.games.rules import MAX_SEATS, seat_range, seats_at
from app.owner.launch import LaunchOptions
from app.play.tables import Table

_PLENTY = 10**17


def check_seats(table: Table, options: LaunchOptions) -> None:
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


def check_money(table: Table, options: LaunchOptions, bankroll: Cents | None) -> None:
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
