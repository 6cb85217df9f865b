"""Finds out whether the automatic backups work, without taking one."""

import os
import tempfile
from pathlib import Path

from app.language import _, ngettext
from app.store.durability import backups


def backup_problem(data_dir: Path, rounds_played: int) -> str | None:
    """Why the automatic backups fail, or None if there is no sign that they do."""
    folder = data_dir / backups.FOLDER_NAME
    try:
        if os.path.lexists(folder):
            tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        return _(
            "Automatic backups fail, as {folder} cannot be written: {reason}.",
            folder=folder,
            reason=error.strerror,
        )
    newest = next(iter(backups.listed(data_dir)), None)
    unsaved = rounds_played - (newest.rounds if newest else 0)
    # One backup may be under way, or have been cut short by switching off.
    if unsaved < 2 * backups.interval(rounds_played):
        return None
    return ngettext(
        "Automatic backups fail: the last {count} round is in none.",
        "Automatic backups fail: the last {count} rounds are in none.",
        unsaved,
    )
