"""Joins cleared stats to what has been played since, as if they had never been cleared."""

from itertools import groupby
from sqlite3 import Connection

from app.games.events import SIGN
from app.store.queries import graphs, rounds
from app.views.stats import STATISTICS

_SUMS = (
    *("games", "wins", "losses", "net", "fresh_bankrolls"),
    *(each.key for each in STATISTICS),
    *("sitting_games", "sitting_wins", "sitting_losses", "sitting_net"),
)
_RECORDS = ("win_streak", "loss_streak", "peak", "biggest_win", "sitting_biggest_win")
_LATEST = ("balance", "last_bets")
_RUN = ("run_rounds", "run_peak", "run_best_win", "run_best_cards")

Account = dict[str, int]
"""A row of `accounts`, by column."""


def return_stats(db: Connection, player_id: int, copy: int) -> None:
    """Give a player what a hidden copy of them holds.

    Their later copies are emptied too, so that the history has no gap.
    """
    copies = "SELECT id FROM players WHERE copy_of = :player AND id >= :copy"
    values = {"player": player_id, "copy": copy}
    rows = db.execute(
        f"SELECT table_id, id FROM accounts WHERE player_id = :player OR player_id IN ({copies})"
        " ORDER BY table_id, id",
        values,
    ).fetchall()
    for _table_id, at_table in groupby(rows, lambda row: row[0]):
        first, *later = (account_id for _table_id, account_id in at_table)
        for account_id in later:
            _append(db, _read(db, first), _read(db, account_id))
        db.execute("UPDATE accounts SET player_id = ? WHERE id = ?", (player_id, first))
        if later:
            graphs.plot_balances_again(db, first)
    db.execute(
        f"UPDATE OR IGNORE reviews SET player_id = :player WHERE player_id IN ({copies})", values
    )
    db.execute(f"DELETE FROM players WHERE id IN ({copies})", values)


def _read(db: Connection, account_id: int) -> Account:
    cursor = db.execute("SELECT * FROM accounts WHERE id = ?", (account_id,))
    return dict(zip((column[0] for column in cursor.description), cursor.fetchone(), strict=True))


def _append(db: Connection, old: Account, new: Account) -> None:
    """Move the newer account's games into the older one. The coach then grades them again."""
    totals = _totals(old, new, _opening_streak(db, new["id"]))
    values = {"old": old["id"], "new": new["id"], "games": old["games"], "had": old["balance"] or 0}
    for table in ("seats", "decisions", "balances"):
        db.execute(
            f"UPDATE OR IGNORE {table} SET account_id = :old, game = game + :games"
            " WHERE account_id = :new",
            values,
        )
    # What was carried over is in the older ledger already, unless stats in between were erased.
    carried = "account_id = :new AND number = 1 AND kind = 'carried'"
    db.execute(f"UPDATE ledger SET amount = amount - :had WHERE {carried}", values)
    db.execute(f"DELETE FROM ledger WHERE {carried} AND amount = 0", values)
    last = "SELECT coalesce(max(number), 0) FROM ledger WHERE account_id = :old"
    db.execute(
        "UPDATE ledger SET account_id = :old, number = number + :last WHERE account_id = :new",
        values | {"last": db.execute(last, values).fetchone()[0]},
    )
    db.execute("DELETE FROM accounts WHERE id = :new", values)
    assignments = ", ".join(f"{column} = :{column}" for column in totals)
    db.execute(f"UPDATE accounts SET {assignments} WHERE id = :old", values | totals)


def _totals(old: Account, new: Account, opening_streak: int) -> Account:
    totals = {column: old[column] + new[column] for column in _SUMS}
    totals |= {column: max(old[column], new[column]) for column in _RECORDS}
    totals |= {column: new[column] for column in (*_LATEST, *_RUN)}
    bridge = old["streak"] + opening_streak if old["streak"] * opening_streak >= 0 else 0
    totals["win_streak"] = max(totals["win_streak"], bridge)
    totals["loss_streak"] = max(totals["loss_streak"], -bridge)
    is_unbroken = abs(opening_streak) == new["wins"] + new["losses"]
    totals["streak"] = bridge if bridge and is_unbroken else new["streak"]
    if not new["fresh_bankrolls"]:
        best = new if new["run_best_win"] > old["run_best_win"] else old
        totals["run_rounds"] += old["run_rounds"]
        totals["run_peak"] = max(old["run_peak"], new["run_peak"])
        totals |= {column: best[column] for column in ("run_best_win", "run_best_cards")}
    forgotten = old.keys() - totals.keys() - {"id", "player_id", "table_id"}
    assert not forgotten, f"it is not said how these columns of accounts join: {forgotten}"
    return totals


def _opening_streak(db: Connection, account_id: int) -> int:
    """The wins in a row that an account began with, or the losses if negative."""
    streak = 0
    query = "SELECT round_id, seat FROM seats WHERE account_id = ? ORDER BY round_id, seat"
    for round_id, seat in db.execute(query, (account_id,)):
        seats = rounds.get(db, round_id).seats
        sign = SIGN[seats[seat].result] if seats else 0
        if streak * sign < 0:
            break
        streak += sign
    return streak
