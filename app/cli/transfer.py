"""`hitstay export`, `backup` and `restore`."""

import getpass
import logging
import shutil
import sys
import tempfile
from pathlib import Path

import click

from app.cli.options import installation
from app.cli.output import progress, tell
from app.cli.saved_data import open_records, open_saved, scope_options
from app.games.errors import RefusedError
from app.language import ngettext
from app.owner.installation import Installation
from app.owner.pin_guard import PinGuard
from app.play.archive import Archive
from app.play.export import Format
from app.store.durability.restoring import describe_backup, restore_into
from app.store.errors import InUseError, StorageError

_FORMATS: dict[str, Format] = {".csv": "csv", ".json": "json", ".txt": "csv", "": "csv"}
_STANDARD_OUTPUT = (Path("-"), Path("/dev/stdout"))

_log = logging.getLogger(__name__)

_file_argument = click.argument("file", type=click.Path(path_type=Path, readable=False))


@click.command()
@_file_argument
@scope_options
@click.option(
    "--format",
    "format_",
    type=click.Choice(["csv", "json"], case_sensitive=False),
    help="Otherwise it goes by FILE's ending.",
)
def export(file: Path, table: str | None, player: str | None, format_: Format | None) -> None:
    """Write every past game to FILE, as CSV or JSON.

    A FILE of - is standard output.
    """
    format_ = format_ or _FORMATS.get(file.suffix.lower())
    if format_ is None:
        raise RefusedError(f"{file} is neither .csv nor .json. Rename it, or add --format.")
    with open_records(player, table) as (_, player_id, name):
        data_dir = installation().data_dir
    with Archive.open(data_dir) as archive, progress("Exporting") as report:
        if file in _STANDARD_OUTPUT:
            with tempfile.TemporaryDirectory() as folder:
                archive.export(draft := Path(folder, "export"), format_, player_id, name, report)
                with draft.open("rb") as source:
                    shutil.copyfileobj(source, sys.stdout.buffer)
                sys.stdout.flush()
            return
        games = archive.export(file, format_, player_id, name, report)
    tell(
        ngettext(
            "Wrote {count} game to {file}.", "Wrote {count} games to {file}.", games, file=file
        )
    )


@click.command()
@_file_argument
def backup(file: Path) -> None:
    """Copy all the saved data to FILE, one SQLite file."""
    if file in _STANDARD_OUTPUT:
        raise RefusedError("A backup cannot go to standard output. Name a file.")
    with Archive.open(installation().data_dir) as archive, progress("Backing up") as report:
        archive.backup(file, report)
    tell(f"Backed up to {file}.")


@click.command()
@_file_argument
@click.option("--yes", "-y", is_flag=True, help="Skip the question, but not the owner's PIN.")
def restore(file: Path, yes: bool) -> None:
    """Replace all the saved data with the backup in FILE."""
    found = installation()
    contents = describe_backup(file).contents
    guard = PinGuard(lambda: found.settings.owner.pin, found.data_dir)
    if guard.required:
        guard.check_ready()
        guard.check(_ask_pin())
    if not yes:
        _confirm(f"Replace all saved data with the {contents} in {file}? [y/N]")
    kept = _restore(found, file)
    tell(f"Restored {contents}." + (f" What they replaced is in {kept}." if kept else ""))


def _restore(found: Installation, file: Path) -> Path | None:
    try:
        session = open_saved(found)
    except InUseError:
        raise
    except StorageError as fault:
        _log.warning("The database does not open, and is to be set aside. %s", fault)
        with progress("Restoring") as report:
            return restore_into(found.data_dir, file, report)
    with session, progress("Restoring") as report:
        return session.restore(file, report)


def _ask_pin() -> str:
    try:
        typed = getpass.getpass("Owner's PIN: ") if sys.stdin.isatty() else sys.stdin.readline()
    except EOFError:
        typed = ""
    if not typed.strip():
        raise RefusedError("Restoring needs the owner's PIN. Type it, or pipe it in.")
    return typed


def _confirm(question: str) -> None:
    if sys.stdin.isatty():
        tell(question, end=" ")
    if not (answer := sys.stdin.readline()):
        raise RefusedError("Restoring replaces all saved data. Answer y, or add --yes.")
    if answer.strip().casefold() not in ("y", "yes"):
        raise click.ClickException("Nothing was restored.")
