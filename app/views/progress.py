"""How long work reports its progress."""

from collections.abc import Callable

Progress = Callable[[float], None]
"""Told the share of some long work that is done, from 0 to 1. Raising stops the work.

During a long step it is told the same share again, from another thread.
"""


def ignore_progress(done: float) -> None:
    pass


def stage(progress: Progress, start: float, end: float) -> Progress:
    """The progress of one part of the work."""
    return lambda done: progress(start + (end - start) * done)
