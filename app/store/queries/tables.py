"""Each table's saved shoe and open round, and the rules that they belong to."""

from sqlite3 import Connection

from msgspec import Struct

from app.games.round import Round
from app.games.rules import DiceRules, Rules
from app.games.shoe import Shoe
from app.store.stored import v1
from app.store.stored.packing import pack, unpack
from app.store.stored.rounds import load_round, load_shoe, store_round, store_shoe
from app.store.stored.rules import rules_from, rules_text
from app.views.stats import GameKind


class SavedTable(Struct):
    """A table as saved. It holds the hole card and the order of the shoe, so it stays
    inside `app.play`.
    """

    id: int
    name: str
    title: str
    rule_set_id: int
    rules: Rules
    shoe: Shoe | None
    round: Round | None
    last_round_id: int | None


def game_of(rules: Rules) -> GameKind:
    return "dice" if isinstance(rules, DiceRules) else "blackjack"


def find(db: Connection, name: str, game: GameKind) -> SavedTable | None:
    return next(iter(_select(db, "name = ? AND game = ?", name, game)), None)


def with_open_round(db: Connection) -> list[SavedTable]:
    return _select(db, "round IS NOT NULL")


def everything(db: Connection) -> list[SavedTable]:
    return _select(db, "1")


def prepare(db: Connection, name: str, title: str, rules: Rules) -> SavedTable:
    """Ready a table for a new round. Changed rules discard the old shoe."""
    db.execute(
        "INSERT INTO tables (name, game, title, rule_set_id) VALUES (?, ?, ?, ?)"
        " ON CONFLICT (name, game) DO UPDATE SET title = excluded.title,"
        " shoe = iif(rule_set_id = excluded.rule_set_id, shoe, NULL),"
        " rule_set_id = excluded.rule_set_id",
        (name, game_of(rules), title, rule_set_id(db, rules)),
    )
    saved = find(db, name, game_of(rules))
    assert saved is not None
    return saved


def save_round(db: Connection, table_id: int, round_: Round) -> None:
    """Keep an open round whole, and of a finished one only the shoe."""
    shoe, snapshot = (
        (None, pack(store_round(round_))) if round_.turn else (pack(store_shoe(round_.shoe)), None)
    )
    db.execute("UPDATE tables SET shoe = ?, round = ? WHERE id = ?", (shoe, snapshot, table_id))


def rule_set_id(db: Connection, rules: Rules) -> int:
    text = rules_text(rules)
    db.execute("INSERT OR IGNORE INTO rule_sets (rules) VALUES (?)", (text,))
    return int(db.execute("SELECT id FROM rule_sets WHERE rules = ?", (text,)).fetchone()[0])


def _select(db: Connection, condition: str, *values: str) -> list[SavedTable]:
    rows = db.execute(
        "SELECT tables.id, name, title, rule_set_id, rules, shoe, round, last_round_id"
        f" FROM tables JOIN rule_sets ON rule_sets.id = rule_set_id WHERE {condition}"
        " ORDER BY tables.id",
        values,
    )
    return [
        SavedTable(
            table_id,
            name,
            title,
            rule_set,
            rules_from(rules),
            None if shoe is None else unpack(shoe, v1.Shoe, load_shoe),
            None if snapshot is None else unpack(snapshot, v1.Round, load_round),
            last_round_id,
        )
        for table_id, name, title, rule_set, rules, shoe, snapshot, last_round_id in rows
    ]
