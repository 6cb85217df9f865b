"""The `hitstay` command: starts the touch app, or hands over to a subcommand."""

import os
import re
import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from typing import Any

import click
from click.core import ParameterSource
from msgspec import structs

from app import __version__
from app.cli.game_options import game_options, launch_options
from app.cli.options import file_options, take_warnings, tell_warnings
from app.cli.output import prepare_streams, tell
from app.games.errors import RefusedError
from app.owner.launch import LaunchOptions
from app.store.errors import StorageError

Launch = Callable[[LaunchOptions], None]

FAILED, BAD_INPUT = 1, 2

# Each command is the function of its name in this module, imported only when it is used.
_COMMANDS = {
    "play": "app.cli.play",
    "stats": "app.cli.stats",
    "history": "app.cli.history",
    "scores": "app.cli.scores",
    "export": "app.cli.transfer",
    "backup": "app.cli.transfer",
    "restore": "app.cli.transfer",
    "odds": "app.cli.analysis",
    "edge": "app.cli.analysis",
    "chart": "app.cli.strategy",
    "indices": "app.cli.strategy",
    "plan": "app.cli.plan",
    "simulate": "app.cli.analysis",
    "config": "app.cli.settings",
    "doctor": "app.cli.doctor",
}


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name in _COMMANDS and cmd_name not in self.commands:
            command = getattr(import_module(_COMMANDS[cmd_name]), cmd_name)
            for taker in (command, *getattr(command, "commands", {}).values()):
                taker.params += file_options()
            self.add_command(command, cmd_name)
        return self.commands.get(cmd_name)


def _read_size(context: click.Context, option: click.Parameter, text: str | None) -> object:
    if text is None:
        return None
    match = re.fullmatch(r"(\d{3,4}) ?[xX×] ?(\d{3,4})", text.strip())
    if not match or not all(240 <= int(side) <= 4096 for side in match.groups()):
        raise click.BadParameter("Use WIDTHxHEIGHT, each from 240 to 4096, as in 800x480.")
    return int(match[1]), int(match[2])


@click.group(
    cls=_LazyGroup,
    invoke_without_command=True,
    subcommand_metavar="[COMMAND]",
    params=file_options(),
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.option("--size", metavar="800x480", callback=_read_size, help="The window's size.")
@game_options
@click.version_option(__version__, message="%(prog)s %(version)s")
@click.pass_context
def hitstay(context: click.Context, /, size: tuple[int, int] | None, **flags: Any) -> None:
    """Play-money blackjack. Without a command, this starts the touch app.

    --cards, --dice, --seed, --rule and --bankroll make it practice, which is never saved.
    """
    if context.invoked_subcommand is None:
        options = structs.replace(launch_options(**flags), size=size)
        if options.table:
            options.installation.catalog.find_offered(options.table.name)
        tell_warnings()
        context.obj(options)
        return
    for option in context.command.params:
        name = option.name or ""
        if option.expose_value and context.get_parameter_source(name) != ParameterSource.DEFAULT:
            raise RefusedError(
                f"Before a command, {option.opts[0]} is for the touch app. "
                f"See 'hitstay {context.invoked_subcommand} --help' for what can follow it."
            )


def run(launch: Launch, arguments: Sequence[str] | None = None) -> int:
    """Run one command line and return its exit status. Whatever goes wrong becomes one line."""
    prepare_streams()
    try:
        _invoke(launch, list(sys.argv[1:] if arguments is None else arguments))
    except click.exceptions.Exit as stop:
        return stop.exit_code
    except BrokenPipeError:
        _abandon_output()
        return FAILED
    except (Exception, KeyboardInterrupt) as error:
        status, message = _explain(error)
        tell(f"hitstay: {message}")
        return status
    return 0


def _invoke(launch: Launch, arguments: list[str]) -> None:
    with hitstay.make_context("hitstay", arguments, obj=launch) as context:
        try:
            hitstay.invoke(context)
        except RefusedError as error:
            if take_warnings():
                raise RefusedError(f"{error} See also 'hitstay config check'.") from error
            raise
        tell_warnings()


def _explain(error: BaseException) -> tuple[int, str]:
    match error:
        case click.UsageError():
            command = error.ctx.command_path if error.ctx else "hitstay"
            problem = " ".join(error.format_message().split())
            stop = "" if problem.endswith((".", "?", "?)")) else "."
            return BAD_INPUT, f"{problem}{stop} See '{command} --help'."
        case RefusedError():
            return BAD_INPUT, str(error)
        case StorageError():
            return FAILED, str(error)
        case click.ClickException():
            return FAILED, error.format_message()
        case KeyboardInterrupt() | click.Abort():
            return FAILED, "Interrupted."
        case OSError(strerror=str(reason), filename=name):
            _abandon_output()
            return FAILED, f"{name}: {reason}." if name else f"{reason}."
    from traceback import extract_tb

    place = extract_tb(error.__traceback__)[-1]
    return FAILED, f"This is a bug: {error!r} at {place.filename}:{place.lineno}. Please report it."


def _abandon_output() -> None:
    """Drop output that cannot be written, or Python would report the failure again at exit."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
