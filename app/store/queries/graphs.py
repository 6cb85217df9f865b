"""The points of the bankroll and luck graphs: evenly spaced games, and always the latest."""

from sqlite3 import Connection

from app.games.money import Cents
from app.views.stats import BalancePoint, LuckPoint
from app.views.training import BetSums

MOST_POINTS = 128
"""Besides the start and the latest game."""


def plot_balance(db: Connection, account_id: int, game: int, before: Cents, after: Cents) -> None:
    db.execute(
        "INSERT INTO balances SELECT ?1, 0, ?2"
        " WHERE NOT EXISTS (SELECT 1 FROM balances WHERE account_id = ?1)",
        (account_id, before),
    )
    db.execute("INSERT INTO balances VALUES (?, ?, ?)", (account_id, game, after))
    db.execute(
        "DELETE FROM balances WHERE account_id = ? AND game < ? AND game % ?",
        (account_id, game, _spacing(game)),
    )


def plot_balances_again(db: Connection, account_id: int) -> None:
    """Space the points evenly once two runs of games have been joined, from the ledger."""
    query = "SELECT coalesce(max(game), 0) FROM balances WHERE account_id = ?"
    (last,) = db.execute(query, (account_id,)).fetchone()
    if last <= MOST_POINTS:
        return
    values = account_id, last, _spacing(last)
    db.execute("DELETE FROM balances WHERE account_id = ?1 AND game < ?2 AND game % ?3", values)
    db.execute(
        "INSERT OR IGNORE INTO balances SELECT ?1, game, balance FROM (SELECT round_id,"
        " sum(amount) OVER (ORDER BY number) AS balance FROM ledger WHERE account_id = ?1)"
        " CROSS JOIN seats USING (round_id) WHERE account_id = ?1 AND game < ?2 AND game % ?3 = 0",
        values,
    )


def balances(db: Connection, account_id: int | None) -> tuple[BalancePoint, ...]:
    query = "SELECT game, balance FROM balances WHERE account_id = ? ORDER BY game"
    return tuple(BalancePoint(*row) for row in db.execute(query, (account_id,)))


def plot_luck(
    db: Connection,
    account_id: int,
    betting: bool,
    game: int,
    actual: int,
    expected: float,
    cost: float,
) -> None:
    """Add one game to the sums: those in cents if there was `betting`, else those in games."""
    series = "FROM luck_points WHERE account_id = :id AND betting = :betting"
    values = {"id": account_id, "betting": betting, "game": game}
    db.execute(
        "INSERT INTO luck_points SELECT :id, :betting, 0, 0, 0, 0"
        f" WHERE NOT EXISTS (SELECT 1 {series})",
        values,
    )
    db.execute(
        "INSERT INTO luck_points SELECT :id, :betting, :game, actual + :actual,"
        f" expected + :expected, cost + :cost {series} ORDER BY game DESC LIMIT 1",
        values | {"actual": actual, "expected": expected, "cost": cost},
    )
    db.execute(
        f"DELETE {series} AND game < :game AND game % :spacing",
        values | {"spacing": _spacing(game)},
    )


def luck(db: Connection, account_id: int | None, betting: bool) -> tuple[LuckPoint, ...]:
    rows = db.execute(
        "SELECT game, actual, expected, cost FROM luck_points"
        " WHERE account_id = ? AND betting = ? ORDER BY game",
        (account_id, betting),
    )
    return tuple(LuckPoint(*row) for row in rows)


def add_bet(db: Connection, account_id: int, bet: Cents, edge: float) -> None:
    db.execute(
        "INSERT INTO bet_sums VALUES (?1, 1, ?2, ?3, ?2 * ?2, ?3 * ?3, ?2 * ?3)"
        " ON CONFLICT DO UPDATE SET games = games + 1, bets = bets + ?2, edges = edges + ?3,"
        " bet_squares = bet_squares + ?2 * ?2, edge_squares = edge_squares + ?3 * ?3,"
        " products = products + ?2 * ?3",
        (account_id, float(bet), edge),
    )


def bet_sums(db: Connection, account_id: int | None) -> BetSums:
    row = db.execute("SELECT * FROM bet_sums WHERE account_id = ?", (account_id,)).fetchone()
    return BetSums(*row[1:]) if row else BetSums()


def _spacing(game: int) -> int:
    """How many games lie between the points that are kept, once this many have been played."""
    return 1 << ((game - 1) // MOST_POINTS).bit_length()
