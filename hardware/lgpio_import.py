"""Imports lgpio, which makes a pipe in the working directory as it loads."""

from contextlib import chdir
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile

from app.language import _
from hardware.faults import GpioError


def import_lgpio() -> None:
    """Import lgpio from any working directory, and leave that directory as it was."""
    # Every thread feels a change of directory, so it is made only where it must be.
    with TemporaryDirectory() as spare, chdir("." if _can_write_here() else spare):
        try:
            import_module("lgpio")
        except ImportError as error:
            raise GpioError(
                _("the lgpio library does not load ({error})", error=error),
                _("Install lgpio {version}; in a checkout, make run does.", version="0.2.2.0"),
            ) from error
        # Both its ends are open by now, so the pipe no longer needs a name.
        Path(".lgd-nfy0").unlink(missing_ok=True)


def _can_write_here() -> bool:
    try:
        TemporaryFile(dir=".").close()
    except OSError:
        return False
    return True
