"""Clearing and removing, which only hide things; bringing them back; and erasing them for good.

Each is a row of `removed`, to which all that it hides refers. Cleared stats pass, account and all,
to a hidden copy of their player, so a clear takes no longer after a million rounds than after one.
"""

from sqlite3 import Connection

from app.store.queries import players, rejoining, tables
from app.store.queries.tables import SavedTable
from app.store.seating import Match
from app.store.stored import blobs
from app.views.players import visitor
from app.views.removed import RemovedItem, RemovedKind

MOST_OF_A_KIND = 10_000
"""Past this, one is erased with no PIN, so it is more than anybody can remove in an evening."""
MOST_GAMES = 500_000
"""In all cleared stats and removed players together, not counting the largest of them."""

_MATCH_COLUMNS = "table_id, guest, rule_set_id, shoe, round, seating"
_HOLDINGS = (
    "SELECT removed_id AS item, id AS holder FROM players UNION ALL"
    " SELECT original.removed_id, copy.id FROM players AS copy"
    " JOIN players AS original ON original.id = copy.copy_of"
)
"""The players who would go if an item were erased. A player takes their cleared stats along."""


def items(db: Connection) -> tuple[RemovedItem, ...]:
    """The newest first."""
    rows = db.execute("SELECT id, kind, name, size FROM removed ORDER BY id DESC")
    return tuple(RemovedItem(*row) for row in rows)


def table_names(db: Connection) -> set[str]:
    """The name of every table that was ever played at, or that can be brought back."""
    rows = db.execute("SELECT name FROM tables UNION SELECT name FROM removed_tables")
    return {name for (name,) in rows}


def clear_stats(db: Connection, player_ids: list[int], name: str | None) -> None:
    """Bankrolls and open rounds stay: each balance is carried into a new account."""
    item = _add(db, "stats", name)
    for player_id in player_ids:
        played = db.execute(
            "SELECT id FROM accounts WHERE player_id = ? AND (games OR fresh_bankrolls)"
            " ORDER BY id",
            (player_id,),
        ).fetchall()
        reviews = db.execute("SELECT 1 FROM reviews WHERE player_id = ? LIMIT 1", (player_id,))
        if not (reviews.fetchall() or played):
            continue
        copy = db.execute(
            "INSERT INTO players (name, removed_id, copy_of) SELECT name, ?, id FROM players"
            " WHERE id = ?",
            (item, player_id),
        ).lastrowid
        db.execute("UPDATE reviews SET player_id = ? WHERE player_id = ?", (copy, player_id))
        for (account_id,) in played:
            db.execute("UPDATE accounts SET player_id = ? WHERE id = ?", (copy, account_id))
            _carry_balance(db, account_id, player_id)
    _clear_felts(db)
    _keep_within_limits(db, item)


def remove_player(db: Connection, player_id: int, name: str) -> None:
    """Their tables and high scores go with them, and any match of theirs leaves its table."""
    for saved in tables.everything(db):
        if saved.seating.match and player_id in saved.seating.match.players:
            remove_match(db, saved)
    item = _add(db, "player", name)
    db.execute("UPDATE players SET removed_id = ?, seat = NULL WHERE id = ?", (item, player_id))
    _hide_tables(db, item, "maker = ?", player_id)
    _clear_felts(db)
    _keep_within_limits(db, item)


def remove_table(db: Connection, name: str) -> None:
    """Remove a table that was made on the screen. Its stats stay."""
    (title,) = db.execute(
        "SELECT coalesce(json_extract(section, '$.title'), name) FROM made_tables WHERE name = ?",
        (name,),
    ).fetchone()
    (games,) = db.execute(
        "SELECT coalesce(sum(games), 0) FROM accounts JOIN tables ON tables.id = table_id"
        " WHERE name = ?",
        (name,),
    ).fetchone()
    item = _add(db, "table", title, games)
    _hide_tables(db, item, "name = ?", name)
    _keep_within_limits(db, item)


def remove_match(db: Connection, saved: SavedTable) -> None:
    """Take a match off its table. One that is over, or was never dealt, is not kept."""
    match = saved.seating.match
    assert match is not None
    if not match.over and (match.played or match.had_turn or saved.round):
        named = players.seated_and_named(db, match.players)[1]
        names = ", ".join((named.get(one) or visitor(one)).name for one in match.players)
        item = _add(db, "match", names, match.played)
        db.execute(
            f"INSERT INTO removed_matches SELECT ?, {_MATCH_COLUMNS} FROM table_states"
            " WHERE id = ?",
            (item, saved.id),
        )
        _keep_within_limits(db, item)
    tables.discard(db, saved)


def remove_scores(db: Connection, score_ids: list[int], name: str | None) -> None:
    item = _add(db, "scores", name)
    db.executemany(
        "UPDATE scores SET removed_id = ? WHERE id = ?", [(item, one) for one in score_ids]
    )
    _keep_within_limits(db, item)


def player_in(db: Connection, item: RemovedItem) -> int:
    return int(db.execute("SELECT id FROM players WHERE removed_id = ?", (item.id,)).fetchone()[0])


def missing_player(db: Connection, item: RemovedItem) -> str | None:
    """The name of a removed player without whom an item would come back unseen, if there is one."""
    if item.kind == "player" or item.name is None:
        return None
    owners = db.execute(
        "SELECT name FROM players WHERE removed_id IS NOT NULL AND id IN ("
        " SELECT copy_of FROM players WHERE removed_id = ?1"
        " UNION SELECT maker FROM removed_tables WHERE removed_id = ?1"
        " UNION SELECT player_id FROM scores WHERE removed_id = ?1)",
        (item.id,),
    ).fetchall()
    return owners[0][0] if owners else None


def swap_match(db: Connection, item: RemovedItem, there: SavedTable | None) -> None:
    """Put a match back on its table, in the place of the one that is `there`."""
    query = f"DELETE FROM removed_matches WHERE removed_id = ? RETURNING {_MATCH_COLUMNS}"
    (row,) = db.execute(query, (item.id,)).fetchall()
    _recount(db)
    if there:
        remove_match(db, there)
    db.execute(
        f"INSERT INTO table_states (in_match, {_MATCH_COLUMNS}) VALUES (TRUE, ?, ?, ?, ?, ?, ?)",
        row,
    )


def matches(db: Connection) -> list[tuple[RemovedItem, Match | None]]:
    """The newest first."""
    seatings = dict(db.execute("SELECT removed_id, seating FROM removed_matches"))
    kept = (item for item in items(db) if item.id in seatings)
    return [(item, blobs.SEATING.unpack(seatings[item.id]).match) for item in kept]


def place_of_match(db: Connection, item: RemovedItem) -> tuple[str, bool]:
    """The name of a match's table, and whether guests alone played it."""
    name, guest = db.execute(
        "SELECT name, guest FROM removed_matches JOIN tables ON tables.id = table_id"
        " WHERE removed_id = ?",
        (item.id,),
    ).fetchone()
    return name, bool(guest)


def bring_back(db: Connection, item: RemovedItem) -> None:
    """Show an item's stats, player, tables and scores again, and take it off the list.

    A table changes places with one of its name: its edited self, or one from a copied set-up.
    """
    namesakes = db.execute(
        "SELECT name FROM removed_tables JOIN made_tables USING (name) WHERE removed_id = ?",
        (item.id,),
    ).fetchall()
    for (name,) in namesakes:
        remove_table(db, name)
    copies = "SELECT id, copy_of FROM players WHERE removed_id = ? AND copy_of IS NOT NULL"
    for copy, player_id in db.execute(copies, (item.id,)).fetchall():
        rejoining.return_stats(db, player_id, copy)
    for table in ("players", "scores"):
        db.execute(f"UPDATE {table} SET removed_id = NULL WHERE removed_id = ?", (item.id,))
    db.execute(
        "INSERT INTO made_tables (name, maker, section)"
        " SELECT name, maker, section FROM removed_tables WHERE removed_id = ?",
        (item.id,),
    )
    db.execute("DELETE FROM removed WHERE id = ?", (item.id,))
    _recount(db)


def erase(db: Connection, item: RemovedItem) -> None:
    """Delete an item for good, with the rounds that nobody else played in."""
    if item.kind == "player":
        _erase_matches_of(db, player_in(db, item))
    accounts = f"SELECT id FROM accounts JOIN ({_HOLDINGS}) ON holder = player_id WHERE item = ?1"
    db.execute("PRAGMA defer_foreign_keys = ON")  # The seats outlast their rounds by one statement.
    db.execute(
        f"DELETE FROM rounds WHERE id IN (SELECT round_id FROM seats WHERE account_id IN"
        f" ({accounts})) AND NOT EXISTS (SELECT 1 FROM seats WHERE round_id = rounds.id"
        f" AND +account_id NOT IN ({accounts}))",
        (item.id,),
    )
    db.execute("DELETE FROM removed WHERE id = ?", (item.id,))
    _recount(db)


def _erase_matches_of(db: Connection, player_id: int) -> None:
    """They would show the name of an erased player, and could never be brought back."""
    theirs = [(item.id,) for item, match in matches(db) if match and player_id in match.players]
    db.executemany("DELETE FROM removed WHERE id = ?", theirs)


def _add(db: Connection, kind: RemovedKind, name: str | None, size: int = 0) -> int:
    added = db.execute("INSERT INTO removed VALUES (NULL, ?, ?, ?)", (kind, name, size))
    assert added.lastrowid is not None
    return added.lastrowid


def _carry_balance(db: Connection, account_id: int, player_id: int) -> None:
    new_id = db.execute(
        "INSERT INTO accounts (player_id, table_id, balance, last_bets, peak, run_peak)"
        " SELECT ?, table_id, balance, last_bets, coalesce(balance, 0), coalesce(balance, 0)"
        " FROM accounts WHERE id = ?",
        (player_id, account_id),
    ).lastrowid
    db.execute(
        "INSERT INTO ledger SELECT id, 1, 'carried', balance, NULL FROM accounts"
        " WHERE id = ? AND balance IS NOT NULL",
        (new_id,),
    )


def _hide_tables(db: Connection, item: int, condition: str, value: object) -> None:
    chosen = f"FROM made_tables WHERE {condition}"
    db.execute(f"INSERT INTO removed_tables SELECT ?, name, maker, section {chosen}", (item, value))
    db.execute(f"DELETE {chosen}", (value,))


def _clear_felts(db: Connection) -> None:
    """Stop showing a last round that is no longer in anybody's history."""
    db.execute(
        "UPDATE table_states SET last_round_id = NULL WHERE (SELECT min(removed_id IS NOT NULL)"
        " FROM seats JOIN accounts ON accounts.id = account_id"
        " JOIN players ON players.id = player_id WHERE round_id = last_round_id)"
    )


def _recount(db: Connection) -> None:
    """Bring the sizes up to date, and drop the items that hold nothing."""
    db.execute(
        "UPDATE removed SET size = held FROM (SELECT item, coalesce(sum(games), 0) AS held"
        f" FROM ({_HOLDINGS}) LEFT JOIN accounts ON player_id = holder GROUP BY item"
        " UNION ALL SELECT removed_id, count(*) FROM scores"
        " WHERE removed_id IS NOT NULL GROUP BY removed_id)"
        " WHERE id = item AND size != held"
    )
    holders = " UNION ".join(
        f"SELECT removed_id FROM {table} WHERE removed_id IS NOT NULL"
        for table in ("players", "scores", "removed_tables", "removed_matches")
    )
    db.execute(f"DELETE FROM removed WHERE id NOT IN ({holders})")


def _keep_within_limits(db: Connection, newest: int) -> None:
    _recount(db)
    while surplus := _surplus(items(db), newest):
        erase(db, surplus)


def _surplus(kept: tuple[RemovedItem, ...], newest: int) -> RemovedItem | None:
    """What has to go to make room. Many small removals never push a larger one out."""
    others = [one for one in kept if one.id != newest]
    if len(others) == len(kept):
        return None
    alike = [one for one in others if one.kind == kept[0].kind]
    if len(alike) >= MOST_OF_A_KIND:
        return min(alike, key=lambda one: (one.size, one.id))
    histories = sorted((one for one in kept if one.kind in ("stats", "player")), key=_size)[:-1]
    if sum(map(_size, histories)) <= MOST_GAMES:
        return None
    return max((one for one in histories if one.id != newest), key=_size, default=None)


def _size(item: RemovedItem) -> int:
    return item.size
