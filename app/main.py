"""Wires the parts together."""

import sys

import click

from app.cli.root import run
from app.owner.launch import LaunchOptions


def main() -> None:
    sys.exit(run(_launch))


def _launch(options: LaunchOptions) -> None:
    # Imported here, so that no other command pays for the touch app.
    from app.ui.launch import launch
    from app.ui.shell.window import NoDisplayError

    try:
        launch(options)
    except NoDisplayError as error:
        raise click.ClickException(str(error)) from error


if __name__ == "__main__":
    main()
