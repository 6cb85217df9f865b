"""The steps that lead from an empty database to each format. A released format never changes."""

import sqlite3
from collections.abc import Callable
from pathlib import Path

from app.store.migrations import format_2, format_3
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


FORMATS: tuple[tuple[Step, ...], ...] = (
    (sql("format_1.sql"),),
    (
        sql("format_2.sql"),
        format_2.shorten_rules,
        format_2.move_tables,
        format_2.pack_last_bets,
        format_2.sum_up_ledgers,
        sql("format_2_training.sql"),
        sql("format_2_drop.sql"),
        sql("format_2_setup.sql"),
    ),
    (sql("format_3.sql"), format_3.list_rolls, format_3.sort_rule_keys, format_3.follow_pay_tables),
)
