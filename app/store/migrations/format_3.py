"""The steps to format 3 that SQL cannot take."""

from sqlite3 import Connection

from msgspec import structs

from app.games.rules import BlackjackRules
from app.games.side_bets import offered
from app.store.stored import v1
from app.store.stored.blobs import Blob, converted, pack
from app.store.stored.rules import rules_from, rules_text
from app.views.progress import Progress

_ROUNDS_A_STEP = 1000


class _FirstRoll(v1.StoredRoll):
    """Until format 3, a throw was its first seat's roll, with the later seats inside it."""

    others: tuple[v1.StoredRoll, ...] = ()


def list_rolls(db: Connection, progress: Progress) -> None:
    """Store each throw of the dice as a list of rolls. An unreadable one is left as it is."""
    old_throw = Blob[_FirstRoll](_FirstRoll, _FirstRoll)
    (newest,) = db.execute("SELECT max(id) FROM rounds").fetchone()
    round_id = 0
    while throws := db.execute(
        "SELECT rounds.id, record FROM rounds CROSS JOIN tables ON tables.id = table_id"
        " WHERE game = 'dice' AND rounds.id > ? ORDER BY rounds.id LIMIT ?",
        (round_id, _ROUNDS_A_STEP),
    ).fetchall():
        for round_id, record in throws:
            if first := old_throw.unpack_or_skip(record):
                rolls = [converted(first, v1.StoredRoll), *first.others]
                db.execute("UPDATE rounds SET record = ? WHERE id = ?", (pack(rolls), round_id))
        progress(round_id / newest)


def sort_rule_keys(db: Connection, progress: Progress) -> None:
    """Rules are looked up by their text, whose keys are now in alphabetical order."""
    for rule_set_id, text in db.execute("SELECT id, rules FROM rule_sets").fetchall():
        in_order = rules_text(rules_from(text))
        db.execute("UPDATE OR IGNORE rule_sets SET rules = ? WHERE id = ?", (in_order, rule_set_id))


def follow_pay_tables(db: Connection, progress: Progress) -> None:
    """A pay table written best first is now turned round, and its high scores go along with it.

    Rounds keep the rules that they were dealt by.
    """
    for rule_set_id, text in db.execute("SELECT id, rules FROM rule_sets").fetchall():
        if isinstance(rules := rules_from(text), BlackjackRules):
            turned = {
                kind.rule_key: kind.weakest_first(getattr(rules, kind.rule_key))
                for kind in offered(rules).values()
            }
            if (meant := rules_text(structs.replace(rules, **turned))) != text:
                db.execute("INSERT OR IGNORE INTO rule_sets (rules) VALUES (?)", (meant,))
                db.execute(
                    "UPDATE scores SET rule_set_id = (SELECT id FROM rule_sets WHERE rules = ?)"
                    " WHERE rule_set_id = ?",
                    (meant, rule_set_id),
                )
