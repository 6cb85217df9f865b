"""Gives a practice game the settings of the saved one."""

from contextlib import closing
from pathlib import Path

from msgspec import structs

from app.play.session import Session
from app.store.durability.reader import open_to_read
from app.store.errors import only_logged
from app.store.queries import players, preferences, training

_NOT_SETTINGS = ("last_table", "bots")
"""These say which game is played, and that is for the command line to decide."""


def copy_settings(data_dir: Path, practice: Session) -> None:
    """The preferences, and the current player's choices in Train. The saved game is only read."""
    with only_logged("The saved settings could not be read."):
        with closing(open_to_read(data_dir)) as store, store.reading() as db:
            chosen = preferences.chosen(db)
            learner = training.learner(db, players.seated(db)[0].id)
        practice.prefer(**{name: chosen[name] for name in chosen if name not in _NOT_SETTINGS})
        practice.grades.choose(practice.overview().player.id, **structs.asdict(learner))
