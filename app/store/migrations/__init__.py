"""The steps that lead from an empty database to each format. A released format never changes."""

from app.store.migrations import format_2
from app.store.migrations.steps import Step, sql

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
    (sql("format_3.sql"),),
)
