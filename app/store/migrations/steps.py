"""What a step of a migration is."""

import sqlite3
from collections.abc import Callable
from pathlib import Path

from app.views.progress import Progress

Step = Callable[[sqlite3.Connection, Progress], None]
"""Runs inside the upgrade's one transaction, so it never commits. It reads a row at a time."""


def sql(name: str) -> Step:
    """The step that runs an SQL file of this folder."""

    def run(db: sqlite3.Connection, progress: Progress) -> None:
        # `executescript` would commit first.
        statement = ""
        for line in (Path(__file__).parent / name).read_text("utf-8").splitlines(keepends=True):
            statement += line
            if sqlite3.complete_statement(statement):
                db.execute(statement)
                statement = ""
        db.execute(statement)

    return run
