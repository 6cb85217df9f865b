"""Each table's saved shoe, open round and seating, and the rules that they belong to."""

from sqlite3 import Connection
from typing import Any

from msgspec import Struct

from app.games.round import Round
from app.games.rules import DiceRules, Rules
from app.games.shoe import Shoe
from app.store.seating import Match, Seating
from app.store.stored import blobs
from app.store.stored.rules import rules_from, rules_text
from app.views.stats import GameKind

_WAITS = "(in_match OR round IS NOT NULL)"


class SavedTable(Struct):
    """One row of `table_states`. It holds hidden cards, so it stays inside `app.play`."""

    id: int
    table_id: int
    name: str
    title: str
    rule_set_id: int
    last_round_id: int | None
    rules: Rules
    shoe: Shoe | None
    round: Round | None
    seating: Seating


def game_of(rules: Rules) -> GameKind:
    return "dice" if isinstance(rules, DiceRules) else "blackjack"


def find(db: Connection, name: str, game: GameKind, guest: bool = False) -> SavedTable | None:
    """What a table shows: its match, or else its open round, or else its last game of that kind."""
    condition = f"name = ? AND guest = ? AND ({_WAITS} OR game = ?)"
    found = _select(
        db, f"{condition} ORDER BY in_match DESC, round IS NULL LIMIT 1", name, guest, game
    )
    return found[0] if found else None


def waiting(db: Connection, guest: bool) -> dict[str, SavedTable]:
    """By name, the tables that show a match or an open round."""
    found = _select(db, f"guest = ? AND {_WAITS} ORDER BY in_match, tables.id", guest)
    return {saved.name: saved for saved in found}


def everything(db: Connection) -> list[SavedTable]:
    return _select(db, "TRUE")


def of_guests(db: Connection) -> list[SavedTable]:
    return _select(db, "guest")


def prepare(
    db: Connection, name: str, title: str, rules: Rules, guest: bool, match: Match | None = None
) -> None:
    """Ready a table for ordinary play, or add a match to it. Changed rules discard the shoe."""
    ((table_id,),) = db.execute(
        "INSERT INTO tables (name, game, title, players_own) VALUES (?1, ?2, ?3,"
        " EXISTS (SELECT 1 FROM made_tables WHERE name = ?1 AND maker IS NOT NULL))"
        " ON CONFLICT (name, game) DO UPDATE SET title = excluded.title RETURNING id",
        (name, game_of(rules), title),
    ).fetchall()
    seating = blobs.SEATING.pack(Seating(match=match))
    db.execute(
        "INSERT INTO table_states (table_id, guest, in_match, rule_set_id, seating)"
        " VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET rule_set_id = excluded.rule_set_id,"
        " shoe = iif(rule_set_id = excluded.rule_set_id, shoe, NULL)",
        (table_id, guest, match is not None, rule_set_id(db, rules), seating),
    )


def save(db: Connection, saved: SavedTable) -> None:
    db.execute(
        "UPDATE table_states SET shoe = ?, round = ?, seating = ?, last_round_id = ? WHERE id = ?",
        (
            blobs.SHOE.pack(saved.shoe) if saved.shoe else None,
            blobs.ROUND.pack(saved.round) if saved.round else None,
            blobs.SEATING.pack(saved.seating),
            saved.last_round_id,
            saved.id,
        ),
    )


def discard(db: Connection, saved: SavedTable) -> None:
    """Forget a match or a guest's game."""
    forget_last_round(db, saved)
    db.execute("DELETE FROM table_states WHERE id = ?", (saved.id,))


def forget_last_round(db: Connection, saved: SavedTable) -> None:
    """A round that only visitors played is in nobody's history, and is kept only while it shows."""
    db.execute(
        "DELETE FROM rounds WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM seats WHERE round_id = ?1)",
        (saved.last_round_id,),
    )


def was_played_at(db: Connection, name: str) -> bool:
    return bool(db.execute("SELECT 1 FROM tables WHERE name = ?", (name,)).fetchall())


def players_own(db: Connection) -> set[str]:
    """The names of the tables whose rules a player chose."""
    return {name for (name,) in db.execute("SELECT name FROM tables WHERE players_own")}


def rule_set_id(db: Connection, rules: Rules) -> int:
    text = rules_text(rules)
    db.execute("INSERT OR IGNORE INTO rule_sets (rules) VALUES (?)", (text,))
    return int(db.execute("SELECT id FROM rule_sets WHERE rules = ?", (text,)).fetchone()[0])


def _select(db: Connection, condition: str, *values: object) -> list[SavedTable]:
    rows = db.execute(
        "SELECT table_states.id, table_id, name, title, rule_set_id, last_round_id,"
        " rules, shoe, round, seating FROM table_states JOIN tables ON tables.id = table_id"
        f" JOIN rule_sets ON rule_sets.id = rule_set_id WHERE {condition}",
        values,
    )
    return [_saved_table(row) for row in rows]


def _saved_table(row: tuple[Any, ...]) -> SavedTable:
    state_id, table_id, name, title, rule_set, last_round_id, rules, shoe, round_, seating = row
    return SavedTable(
        state_id,
        table_id,
        name,
        title,
        rule_set,
        last_round_id,
        rules_from(rules),
        None if shoe is None else blobs.SHOE.unpack(shoe),
        None if round_ is None else blobs.ROUND.unpack(round_),
        blobs.SEATING.unpack(seating),
    )
