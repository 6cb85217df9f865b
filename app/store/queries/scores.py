"""The high scores: the best matches of each length, table and set of rules."""

from collections.abc import Iterator
from itertools import groupby
from sqlite3 import Connection

from app.games.rules import Rules
from app.store.queries.tables import SavedTable
from app.store.stored.rules import rules_text
from app.views.matches import SCORES_KEPT, HighScore
from app.views.players import Player, guest

_BEST_FIRST = "score DESC, scores.id"
_LIST = f"FROM scores WHERE table_id = ? AND rule_set_id = ? AND rounds = ? ORDER BY {_BEST_FIRST}"


def enter(db: Connection, saved: SavedTable, rounds: int, player: Player, score: int) -> int:
    """Add a score, drop whatever is then below the list, and return the id that it was given."""
    of_list = saved.table_id, saved.rule_set_id, rounds
    ((score_id,),) = db.execute(
        "INSERT INTO scores (table_id, rule_set_id, rounds, player_id, score)"
        " VALUES (?, ?, ?, ?, ?) RETURNING id",
        (*of_list, None if player.is_guest else player.id, score),
    ).fetchall()
    db.execute(
        f"DELETE FROM scores WHERE id IN (SELECT id {_LIST} LIMIT -1 OFFSET {SCORES_KEPT})", of_list
    )
    return int(score_id)


def ranks(db: Connection, saved: SavedTable, rounds: int) -> dict[int, tuple[int, str | None]]:
    """By id, each score's rank in one list, and the name that a guest has signed it with."""
    rows = db.execute(
        f"SELECT id, guest_name {_LIST}",
        (saved.table_id, saved.rule_set_id, rounds),
    )
    return {score_id: (rank, signed) for rank, (score_id, signed) in enumerate(rows, 1)}


def at_table(
    db: Connection, table: str, rules: Rules
) -> Iterator[tuple[int, tuple[HighScore, ...]]]:
    """Each length of match that has scores, the shortest first, with its list."""
    rows = db.execute(
        "SELECT rounds, scores.id, coalesce(players.name, guest_name), score FROM scores"
        " JOIN tables ON tables.id = table_id JOIN rule_sets ON rule_sets.id = rule_set_id"
        " LEFT JOIN players ON players.id = player_id"
        f" WHERE tables.name = ? AND rules = ? ORDER BY rounds, {_BEST_FIRST}",
        (table, rules_text(rules)),
    )
    for rounds, entries in groupby(rows, lambda row: row[0]):
        yield (
            rounds,
            tuple(
                HighScore(score_id, rank, name or guest().name, score)
                for rank, (_rounds, score_id, name, score) in enumerate(entries, 1)
            ),
        )


def name(db: Connection, score_id: int, guest_name: str) -> bool:
    """Put a name to a score, if it is a guest's, and return whether it was."""
    query = "UPDATE scores SET guest_name = ? WHERE id = ? AND player_id IS NULL"
    return db.execute(query, (guest_name, score_id)).rowcount == 1


def clear(db: Connection) -> None:
    db.execute("DELETE FROM scores")
