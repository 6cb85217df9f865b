"""The points of the bankroll and luck graphs: evenly spaced games, and always the latest."""

from sqlite3 import Connection
from typing import Literal

from app.games.money import Cents
from app.views.stats import BalancePoint, LuckPoint

MOST_POINTS = 128
"""Besides the start and the latest game."""


def plot_balance(db: Connection, account_id: int, game: int, before: Cents, after: Cents) -> None:
    db.execute(
        "INSERT INTO balances SELECT ?1, 0, ?2"
        " WHERE NOT EXISTS (SELECT 1 FROM balances WHERE account_id = ?1)",
        (account_id, before),
    )
    db.execute("INSERT INTO balances VALUES (?, ?, ?)", (account_id, game, after))
    _drop_spare_points(db, "balances", account_id, game)


def balances(db: Connection, account_id: int | None) -> tuple[BalancePoint, ...]:
    query = "SELECT game, balance FROM balances WHERE account_id = ? ORDER BY game"
    return tuple(BalancePoint(*row) for row in db.execute(query, (account_id,)))


def plot_luck(
    db: Connection, account_id: int, game: int, actual: int, expected: float, cost: float
) -> None:
    """Add one game to the sums."""
    if game == 1:
        db.execute("INSERT INTO luck VALUES (?, 0, 0, 0, 0)", (account_id,))
    db.execute(
        "INSERT INTO luck SELECT account_id, ?, actual + ?, expected + ?, cost + ? FROM luck"
        " WHERE account_id = ? ORDER BY game DESC LIMIT 1",
        (game, actual, expected, cost, account_id),
    )
    _drop_spare_points(db, "luck", account_id, game)


def luck(db: Connection, account_id: int | None) -> tuple[LuckPoint, ...]:
    query = "SELECT game, actual, expected, cost FROM luck WHERE account_id = ? ORDER BY game"
    return tuple(LuckPoint(*row) for row in db.execute(query, (account_id,)))


def _drop_spare_points(
    db: Connection, series: Literal["balances", "luck"], account_id: int, game: int
) -> None:
    spacing = 1 << ((game - 1) // MOST_POINTS).bit_length()
    db.execute(
        f"DELETE FROM {series} WHERE account_id = ? AND game < ? AND game % ?",
        (account_id, game, spacing),
    )
