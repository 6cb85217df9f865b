"""The high scores: the best matches of each length, table and set of rules."""

from sqlite3 import Connection

from app.games.rules import Rules
from app.store.queries.tables import SavedTable
from app.store.seating import Match
from app.store.stored.rules import rules_text
from app.views.matches import SCORES_KEPT, HighScore
from app.views.players import Player, guest

_SHOWN = (
    "FROM scores LEFT JOIN players ON players.id = player_id"
    " JOIN tables ON tables.id = table_id JOIN rule_sets ON rule_sets.id = rule_set_id"
    " WHERE scores.removed_id IS NULL AND players.removed_id IS NULL"
)
_ONE_LIST = (
    f"{_SHOWN} AND tables.name = ? AND rules = ? AND rounds = ? AND challenge = ?"
    " ORDER BY score DESC, scores.id"
)


def enter(db: Connection, saved: SavedTable, match: Match, player: Player, score: int) -> int:
    """Add a score, drop whatever is then below the list, and return the id that it was given."""
    kind = match.rounds, match.challenge_number
    ((score_id,),) = db.execute(
        "INSERT INTO scores (table_id, rule_set_id, rounds, challenge, player_id, score)"
        " VALUES (?, ?, ?, ?, ?, ?) RETURNING id",
        (saved.table_id, saved.rule_set_id, *kind, None if player.is_guest else player.id, score),
    ).fetchall()
    db.execute(
        "DELETE FROM scores WHERE id IN"
        f" (SELECT scores.id {_ONE_LIST} LIMIT -1 OFFSET {SCORES_KEPT})",
        (saved.name, rules_text(saved.rules), *kind),
    )
    return int(score_id)


def best(
    db: Connection, table: str, rules: Rules, rounds: int, challenge: int
) -> tuple[HighScore, ...]:
    """One list. Equal scores share a rank, as they share a place on the podium."""
    rows = db.execute(
        "SELECT scores.id, rank() OVER (ORDER BY score DESC), coalesce(players.name, guest_name),"
        f" score {_ONE_LIST} LIMIT {SCORES_KEPT}",
        (table, rules_text(rules), rounds, challenge),
    )
    return tuple(
        HighScore(score_id, rank, name or guest().name, score, is_signed=name is not None)
        for score_id, rank, name, score in rows
    )


def lengths(db: Connection, table: str, rules: Rules) -> list[int]:
    """Each length of match that has a score, the shortest first."""
    query = (
        f"SELECT DISTINCT rounds {_SHOWN} AND tables.name = ? AND rules = ? AND challenge = 0"
        " ORDER BY rounds"
    )
    return [rounds for (rounds,) in db.execute(query, (table, rules_text(rules)))]


def challenges(db: Connection, most: int | None = None) -> list[int]:
    """The number of each challenge that has a score, or of the first few."""
    query = f"SELECT DISTINCT challenge {_SHOWN} AND challenge > 0 ORDER BY challenge LIMIT ?"
    rows = db.execute(query, (most or -1,))
    return [number for (number,) in rows]


def names(db: Connection) -> dict[int, str]:
    """Whose each score is, by its id."""
    rows = db.execute(f"SELECT scores.id, coalesce(players.name, guest_name) {_SHOWN}")
    return {score_id: name or guest().name for score_id, name in rows}


def sign(db: Connection, score_id: int, guest_name: str) -> bool:
    """Put a name to a score, if it is a guest's, and return whether it was."""
    query = "UPDATE scores SET guest_name = ? WHERE id = ? AND player_id IS NULL"
    return db.execute(query, (guest_name, score_id)).rowcount == 1
