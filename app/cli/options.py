"""The options that several commands share."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import click

from app.cli.output import tell
from app.owner.installation import Installation
from app.play.tables import DEFAULT_TABLE

Handler = Callable[..., Any]

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
seed_option = click.option("--seed", type=int, metavar="N", help="Fix the shuffle.")
rule_option = click.option(
    "--rule", "rules", multiple=True, metavar="KEY=VALUE", help="Change a rule; may be repeated."
)


def table_options(handler: Handler) -> Handler:
    """Adds --table and --rule, and passes the Table that they describe as `table`."""

    @click.option(
        "--table", default=DEFAULT_TABLE, metavar="NAME", show_default=True, help="Table."
    )
    @rule_option
    @wraps(handler)
    def with_table(table: str, rules: tuple[str, ...], **others: object) -> object:
        return handler(table=installation().catalog.find(table).with_rules(rules), **others)

    return with_table


def file_options() -> list[click.Parameter]:
    """--config and --data-dir. Every command gets them, so they can stand anywhere."""
    helps = {"--config": ("FILE", "The settings file."), "--data-dir": ("DIR", "The data folder.")}
    return [
        click.Option([flag], metavar=metavar, help=text, expose_value=False, callback=_note_path)
        for flag, (metavar, text) in helps.items()
    ]


def _note_path(context: click.Context, option: click.Parameter, value: str | None) -> None:
    if value == "":
        raise click.BadParameter("The path is empty.")
    if value is not None:
        context.meta[option.opts[0]] = Path(value)


def flagged_path(flag: str) -> Path | None:
    path: Path | None = click.get_current_context().meta.get(flag)
    return path


def installation(*, warn: bool = True) -> Installation:
    """The settings, tables and data folder of this run.

    Warnings about the settings are held back, so that bad input still gets only one line.
    """
    meta = click.get_current_context().meta
    if "installation" not in meta:
        meta["installation"] = Installation(flagged_path("--config"), flagged_path("--data-dir"))
        meta["warnings"] = _warnings(meta["installation"]) if warn else []
    found: Installation = meta["installation"]
    return found


def _warnings(found: Installation) -> list[str]:
    warnings = [f"{found.file.path}: {notice}" for notice in found.notices]
    if flagged_path("--config") and not found.file.found:
        warnings.append(f"There is no file {found.file.path}, so the default settings apply.")
    return warnings


def take_warnings() -> list[str]:
    warnings: list[str] = click.get_current_context().meta.pop("warnings", [])
    return warnings


def tell_warnings() -> None:
    for warning in take_warnings():
        tell(f"hitstay: warning: {warning}")
