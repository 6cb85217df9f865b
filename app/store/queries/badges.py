"""The badges that each player has earned. No query here reads the history."""

from sqlite3 import Connection

from app.views.badges import BADGES, NewBadge, earned_by
from app.views.players import Player


def award(db: Connection, player_id: int, deed: object) -> None:
    """Save the badges that a deed earns, in the transaction that saves the deed."""
    db.executemany(
        "INSERT OR IGNORE INTO badges (player_id, badge) SELECT id, ? FROM players WHERE id = ?",
        [(badge.key, player_id) for badge in earned_by(deed)],
    )


def earned(db: Connection, player_id: int) -> frozenset[str]:
    rows = db.execute("SELECT badge FROM badges WHERE player_id = ?", (player_id,))
    return frozenset(key for (key,) in rows)


def unannounced(db: Connection) -> list[NewBadge]:
    """Those of one player, who has yet to be told of them."""
    rows = db.execute(
        "SELECT player_id, name, badge FROM badges JOIN players ON players.id = player_id"
        " WHERE NOT announced AND removed_id IS NULL ORDER BY player_id"
    ).fetchall()
    return [
        NewBadge(Player(player_id, name), badge)
        for badge in BADGES
        for player_id, name, key in rows
        if (player_id, key) == (rows[0][0], badge.key)
    ]


def mark_announced(db: Connection, player_id: int) -> None:
    db.execute("UPDATE badges SET announced = TRUE WHERE player_id = ?", (player_id,))


def is_players_own(db: Connection, table_id: int) -> bool:
    query = "SELECT players_own FROM tables WHERE id = ?"
    return bool(db.execute(query, (table_id,)).fetchone()[0])


def longest_win_streak(db: Connection, account_id: int) -> int:
    query = "SELECT win_streak FROM accounts WHERE id = ?"
    return int(db.execute(query, (account_id,)).fetchone()[0])
