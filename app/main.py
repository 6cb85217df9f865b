"""Wires the parts together."""

import sys
from typing import TYPE_CHECKING

from hardware.memory import pause_collector, resume_collector

if TYPE_CHECKING:
    from app.owner.launch import LaunchOptions


def main() -> None:
    pause_collector()
    from app.cli.root import run

    resume_collector()
    sys.exit(run(_launch))


def _launch(options: "LaunchOptions") -> None:
    pause_collector()  # Until the first frame.
    # Imported here, so that no other command pays for the touch app.
    from click import ClickException

    from app.ui.launch import launch
    from app.ui.shell.window import NoDisplayError

    try:
        launch(options)
    except NoDisplayError as error:
        raise ClickException(str(error)) from error


if __name__ == "__main__":
    main()
