"""`hitstay play`."""

import sys
from time import monotonic
from typing import Any

import click

from app.cli.game_options import game_options, launch_options
from app.cli.json_view import JsonView
from app.cli.opening import open_saved
from app.cli.options import json_option, tell_warnings
from app.cli.output import tell
from app.cli.terminal_game import TerminalGame
from app.cli.text_view import TextView
from app.cli.view import View
from app.games.errors import RefusedError
from app.owner.launch import LaunchOptions
from app.play.coaching import Coach
from app.play.session import Session
from app.play.tables import DEFAULT_TABLE
from app.store.errors import StorageError, only_logged

_QUIT = ("quit", "q", "exit")
_GRADING_SECONDS = 1


@click.command()
@game_options
@click.option("--player", metavar="NAME", help="Who plays; a new name adds a player.")
@json_option
def play(table: str | None, player: str | None, as_json: bool, **flags: Any) -> None:
    """Play in the terminal, one move a line.

    The table is casino unless --table names another. --cards, --dice, --seed, --rule and
    --bankroll make it practice, which is never saved.
    """
    options = launch_options(table=DEFAULT_TABLE if table is None else table, **flags)
    assert options.table is not None
    interactive = not as_json and sys.stdin.isatty() and sys.stdout.isatty()
    view = JsonView() if as_json else TextView(interactive)
    seats = options.seats or 1
    with _open_session(options) as session:
        # A hand can be finished at a table that is no longer offered.
        if options.table.name not in session.overview().waiting:
            options.installation.catalog.find_offered(options.table.name)
        session.sit(options.table.name, player=player, seats=seats, bet=options.bet)
        game = TerminalGame(session, view, seats, options.bet)
        game.start()
        tell_warnings()
        _read_moves(game, view, interactive)
        if session.mode == "saved":
            _grade(session)


def _grade(session: Session) -> None:
    """A long backlog is left for the next run, or for the touch app."""
    coach, deadline = Coach(session.grades), monotonic() + _GRADING_SECONDS
    with only_logged("The games are saved, but not yet graded."):
        while coach.grade_some() and monotonic() < deadline:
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
        line = " ".join(typed.lstrip("\ufeff").casefold().split())
        if not typed or line in _QUIT:
            break
        if not line and interactive and game.choices[0] in ("deal", "afresh"):
            line = game.choices[0]
        try:
            if line:
                game.act(line)
        except RefusedError as refusal:
            view.refused(line, str(refusal))
        except StorageError as fault:
            if interactive or isinstance(view, JsonView):
                view.refused(line, str(fault))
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
