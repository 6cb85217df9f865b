"""`hitstay config`."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

import click
import msgspec

from app.cli import output
from app.cli.options import flagged_path, installation, json_option
from app.games.errors import RefusedError
from app.owner.installation import Installation
from app.store.errors import disk_faults
from config import files
from config.locations import DEFAULT_FILE

_KEYS_IN_SUMMARY = 6


@click.group(no_args_is_help=False)
def config() -> None:
    """Show, check or create the settings file."""


@config.command()
@json_option
def show(as_json: bool) -> None:
    """Print the settings in force. A PIN shows as stars."""
    found = installation()
    in_force = _in_force(found)
    if as_json:
        output.show_json(in_force)
        return
    output.show(f"# {found.file.path}{'' if found.file.found else ' does not exist'}")
    if saved := [*found.setup.from_saved, *(f"tables.{name}" for name in found.setup.made)]:
        output.show(f"# Saved with the data: {', '.join(saved)}")
    for line in _toml_lines(in_force, ()):
        output.show(line)


@config.command()
def check() -> None:
    """List the faults in the settings file, and exit 2 if it has any."""
    found = installation(warn=False)
    path, faults = found.file.path, found.faults
    for notice in found.notices:
        output.show(notice)
    if fault := found.read_logo().fault:
        output.show(str(fault))
        faults += (fault,)
    if faults:
        places = list(dict.fromkeys(fault.place for fault in faults if fault.place))
        more = ["..."] if len(places) > _KEYS_IN_SUMMARY else []
        where = "; ".join(places[:_KEYS_IN_SUMMARY] + more)
        unplaced = next((f" {fault}" for fault in faults if not fault.place), "")
        raise RefusedError(f"Fix {path}.{unplaced}" if unplaced else f"Fix {path} at {where}.")
    if found.file.found:
        output.show(f"{path} has no faults.")
    elif flagged_path("--config"):
        raise RefusedError(f"There is no file {path}. Check the path given to --config.")
    else:
        output.show(f"There is no {path}, so the defaults apply. 'hitstay config init' makes one.")


@config.command()
def init() -> None:
    """Write a commented settings file, unless there is one."""
    source = installation(warn=False).file
    is_empty = source.found and source.path.is_file() and not files.size_of(source.path)
    if source.found and not is_empty:
        raise RefusedError(f"{source.path} is already there. Edit it, or move it away first.")
    with disk_faults(source.path):
        source.path.parent.mkdir(parents=True, exist_ok=True)
        with files.drafting(source.path.resolve(), overwrite=is_empty) as draft:
            draft.write_bytes(DEFAULT_FILE.read_bytes())
    output.show(f"Wrote {source.path}.")


def _in_force(found: Installation) -> dict[str, Any]:
    settings: dict[str, Any] = msgspec.to_builtins(found.settings)
    settings["owner"]["pin"] = "****" if found.settings.owner.pin else ""
    settings["tables"] |= {
        "offered": [table.name for table in found.catalog.offered],
        **found.catalog.own,
    }
    return settings


def _toml_lines(section: Mapping[str, Any], path: tuple[str, ...]) -> Iterator[str]:
    """The values that settings can hold are written in TOML just as in JSON."""
    if path:
        keys = (key if re.fullmatch("[a-z0-9_]+", key) else _literal(key) for key in path)
        yield from ("", f"[{'.'.join(keys)}]")
    for key, value in section.items():
        if isinstance(value, Mapping):
            yield from _toml_lines(value, (*path, key))
        else:
            yield f"{key} = {_literal(value)}"


def _literal(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
