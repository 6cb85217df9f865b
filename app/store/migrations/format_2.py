"""The steps to format 2 that SQL cannot take."""

from sqlite3 import Connection

from app.store.stored.rules import rules_from, rules_text
from app.views.progress import Progress


def shorten_rules(db: Connection, progress: Progress) -> None:
    """Format 1 spelt out every key, so a new key would have made every table's rules look new."""
    for rule_set_id, text in db.execute("SELECT id, rules FROM rule_sets").fetchall():
        shorter = rules_text(rules_from(text))
        db.execute("UPDATE OR IGNORE rule_sets SET rules = ? WHERE id = ?", (shorter, rule_set_id))
