"""Each player's first try at each challenge. Of the guests, only the present one's are kept."""

from sqlite3 import Connection

from app.views.players import Player


def tries(db: Connection, player: Player) -> dict[int, int | None]:
    """By number, the stars of each first try: None while it is under way, 0 if it was given up."""
    query = (  # Worded as the index is, so that it needs no scan or sort.
        "SELECT number, stars FROM challenge_tries WHERE coalesce(player_id, 0) = ? ORDER BY number"
    )
    return dict(db.execute(query, (_id_of(player) or 0,)))


def note(db: Connection, player: Player, number: int, stars: int | None = None) -> None:
    """Note that a try has begun, or with `stars` that it has ended. Only the first one counts."""
    db.execute(
        "INSERT INTO challenge_tries VALUES (?, ?, ?)"
        " ON CONFLICT DO UPDATE SET stars = coalesce(stars, excluded.stars)",
        (_id_of(player), number, stars),
    )


def forget_guest(db: Connection) -> None:
    db.execute("DELETE FROM challenge_tries WHERE player_id IS NULL")


def _id_of(player: Player) -> int | None:
    return None if player.is_guest else player.id
