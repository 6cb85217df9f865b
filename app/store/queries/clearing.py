"""Deletes a player's figures and history, or the player."""

from sqlite3 import Connection

from app.store.queries import sittings, tables
from app.store.queries.scope import IN_SCOPE, Scope


def clear_stats(db: Connection, player_id: int | None) -> None:
    """Bankrolls and open rounds stay. One entry carries each balance into the emptied ledger."""
    values = Scope(player_id).values
    coaching = "luck_points", "bet_sums", "grading", "grades", "decisions"
    for table in ("ledger", "seats", "balances", *coaching):
        db.execute(f"DELETE FROM {table} WHERE account_id IN ({IN_SCOPE})", values)
    db.execute("DELETE FROM reviews WHERE :player IS NULL OR player_id = :player", values)
    db.execute("DELETE FROM rounds WHERE NOT EXISTS (SELECT 1 FROM seats WHERE round_id = id)")
    db.execute(
        "INSERT INTO ledger SELECT id, 1, 'carried', balance, NULL FROM accounts"
        f" WHERE balance IS NOT NULL AND id IN ({IN_SCOPE})",
        values,
    )
    db.execute(
        "UPDATE accounts SET games = 0, wins = 0, losses = 0, blackjacks = 0, busts = 0,"
        " streak = 0, win_streak = 0, loss_streak = 0, net = 0, fresh_bankrolls = 0,"
        " peak = coalesce(balance, 0), biggest_win = 0, side_bets = 0, side_staked = 0,"
        " side_net = 0, run_rounds = 0, run_peak = coalesce(balance, 0), run_best_win = 0,"
        f" run_best_cards = '', {sittings.CLEARED}"
        f" WHERE id IN ({IN_SCOPE})",
        values,
    )


def remove_player(db: Connection, player_id: int) -> None:
    """Also forgets each finished match that still shows them."""
    for saved in tables.everything(db):
        if saved.seating.match and player_id in saved.seating.match.players:
            tables.discard(db, saved)
    clear_stats(db, player_id)
    db.execute("DELETE FROM players WHERE id = ?", (player_id,))
