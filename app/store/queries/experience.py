"""Who is new to blackjack. Clearing stats leaves it as it is, and all guests count as one."""

from sqlite3 import Connection

from app.views.players import Player
from app.views.seats import Experience

BEGINNERS_ROUNDS = 5


def of(db: Connection, player: Player) -> Experience:
    if player.is_bot:
        return "practised"
    query = "SELECT rounds FROM experience WHERE player_id IS ?"
    row = db.execute(query, (_key(player),)).fetchone()
    return "new" if row is None else "beginner" if row[0] < BEGINNERS_ROUNDS else "practised"


def note_welcome(db: Connection, player: Player) -> None:
    """Make a new player a beginner."""
    if of(db, player) == "new":
        db.execute("INSERT INTO experience VALUES (?, 0)", (_key(player),))


def note_round(db: Connection, players: list[Player]) -> None:
    for player in {_key(one): one for one in players if of(db, one) != "practised"}.values():
        note_welcome(db, player)
        query = "UPDATE experience SET rounds = rounds + 1 WHERE player_id IS ?"
        db.execute(query, (_key(player),))


def forget_guests(db: Connection) -> None:
    db.execute("DELETE FROM experience WHERE player_id IS NULL")


def _key(player: Player) -> int | None:
    return None if player.is_guest else player.id
