"""`hitstay play`."""

import sys
from time import monotonic
from typing import Any

import click
from click.core import ParameterSource

from app.cli.game_options import game_options, launch_options
from app.cli.json_view import JsonView
from app.cli.options import json_option, tell_warnings
from app.cli.output import tell
from app.cli.saved_data import open_saved
from app.cli.terminal_bets import TerminalBets
from app.cli.terminal_game import TerminalGame, View
from app.cli.text_view import TextView
from app.coach.grading import Grader
from app.games.challenges import BET, LAST_NUMBER
from app.games.errors import RefusedError
from app.owner.launch import LaunchOptions
from app.play.session import Session
from app.play.tables import DEFAULT_TABLE
from app.store.errors import StorageError, only_logged

_QUIT = ("quit", "q", "exit")
_GRADING_SECONDS = 1
_FIXED_BY_A_CHALLENGE = (
    *("table", "bet", "seats", "hands", "side", "bots", "match"),
    *("cards", "dice", "seed", "rules", "bankroll"),
)


@click.command()
@game_options
@click.option("--player", metavar="NAME", help="Who plays; a new name adds a player.")
@click.option(
    "--challenge",
    type=click.IntRange(1, LAST_NUMBER),
    metavar="N",
    help="Play challenge N: ten rounds, with the same cards for everyone.",
)
@json_option
def play(
    table: str | None, player: str | None, challenge: int | None, as_json: bool, **flags: Any
) -> None:
    """Play in the terminal, one move a line.

    The table is casino unless --table names another. --cards, --dice, --seed, --rule and
    --bankroll make it practice, which is never saved.
    """
    if challenge:
        _check_challenge_flags()
    options = launch_options(table=DEFAULT_TABLE if table is None else table, **flags)
    assert options.table is not None
    interactive = not as_json and sys.stdin.isatty() and sys.stdout.isatty()
    view = JsonView() if as_json else TextView(interactive)
    if options.guest and player is not None:
        raise RefusedError("A guest has no name yet. Leave out --guest or --player.")
    with _open_session(options) as session:
        _choose_guest(session, options)
        if challenge:
            session.start_challenge(challenge, player=player)
        else:
            _sit_down(session, options, player)
        bet = BET if challenge else options.bet
        amounts = () if bet is None else (bet,)
        bets = TerminalBets(amounts, options.hands, options.side)
        game = TerminalGame(session, view, options.seats or 1, bets)
        game.start()
        tell_warnings()
        _read_moves(game, view, interactive)
        if game.state.match and game.state.match.over:
            session.leave_match()
        if session.mode == "saved":
            _grade(session)


def _check_challenge_flags() -> None:
    context = click.get_current_context()
    for option in context.command.params:
        is_given = context.get_parameter_source(option.name or "") is ParameterSource.COMMANDLINE
        if is_given and option.name in _FIXED_BY_A_CHALLENGE:
            raise RefusedError(
                f"A challenge is the same for everyone. Leave out {option.opts[0]} or --challenge."
            )


def _choose_guest(session: Session, options: LaunchOptions) -> None:
    if not options.guest:
        session.players.end_guest()
    elif not session.overview().guest:
        session.players.start_guest()


def _sit_down(session: Session, options: LaunchOptions, player: str | None) -> None:
    assert options.table is not None
    name, seats = options.table.name, options.seats or 1
    # A hand or a match can be finished at a table that is no longer offered.
    menu = session.overview()
    if name not in menu.waiting | menu.matches:
        options.installation.catalog.find_offered(name)
    bet, people = None if options.match else options.bet, 1 if options.guest else seats
    bots = options.bots or 0  # The touch app's choice of computers stays out of the terminal.
    state = session.sit(name, player=player, seats=people, bet=bet, bots=bots)
    if state.match and state.match.over:
        session.leave_match()
    elif state.match and options.match not in (None, state.match.rounds):
        tell("A match of another length is under way, and is resumed. Type leave to give it up.")
    if options.match:
        options.start_match(session)
        session.sit(name, seats=people, bots=bots)  # For the ordinary play that follows it.


def _grade(session: Session) -> None:
    """Grade finished games for a moment. The rest wait for the next run, or the touch app."""
    grader, deadline = Grader(session.grades), monotonic() + _GRADING_SECONDS
    with only_logged("The games are saved, but not yet graded."):
        while grader.grade_some(plots_luck=False) and monotonic() < deadline:
            pass


def _open_session(options: LaunchOptions) -> Session:
    assert options.table is not None
    if options.practice is not None:
        return Session.practice([options.table], options.practice)
    return open_saved(options.installation)


def _read_moves(game: TerminalGame, view: View, interactive: bool) -> None:
    while True:
        view.prompt(game.state, game.choices)
        typed = _read_line(interactive)
        # Windows starts piped text with a byte-order mark.
        line = " ".join(typed.lstrip("\ufeff").split())
        if not typed or line.casefold() in _QUIT:
            break
        if not line and interactive and game.choices[0] in ("deal", "afresh"):
            line = game.choices[0]
        try:
            if line:
                game.act(line)
        except RefusedError as refusal:
            view.refused(line.casefold(), str(refusal))
        except StorageError as fault:
            if interactive or isinstance(view, JsonView):
                view.refused(line.casefold(), str(fault))
            if not interactive:
                raise
            game.resume()


def _read_line(interactive: bool) -> str:
    typed = ""
    try:
        typed = sys.stdin.readline()
    finally:
        if interactive and not typed:
            tell("")  # Ctrl-C and Ctrl-D leave the cursor on the prompt's line.
    return typed
