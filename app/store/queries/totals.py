"""Running totals, kept up with each round so that no screen reads the history."""

from sqlite3 import Connection

from app.games.events import SIGN
from app.store.queries.scope import IN_SCOPE, Scope
from app.store.results import SeatResult
from app.views.players import Player
from app.views.stats import STATISTICS, PlayerSummary, Stats, TableStats

_ADD_STATISTICS = ", ".join(f"{each.key} = {each.key} + :{each.key}" for each in STATISTICS)
_FIGURES = {
    "games": "sum(games)",
    "player_wins": "sum(wins)",
    "dealer_wins": "sum(losses)",
    "ties": "sum(games - wins - losses)",
    "streak": "iif(sum(games > 0) = 1, sum(streak), 0)",
    "longest_win_streak": "max(win_streak)",
    "longest_loss_streak": "max(loss_streak)",
    "net": "sum(net)",
    "fresh_bankrolls": "sum(fresh_bankrolls)",
    "peak_bankroll": "max(iif(games, peak, 0))",
    "biggest_win": "max(biggest_win)",
    **{each.key: f"sum({each.key})" for each in STATISTICS},
}
"""How each field of `Stats` comes from several accounts."""
if _unmatched := _FIGURES.keys() ^ set(Stats.__struct_fields__):
    raise TypeError(f"{_unmatched} must be both a field of Stats and one of STATISTICS.")
_STATS = ", ".join(_FIGURES[field] for field in Stats.__struct_fields__)


def count(db: Connection, account_id: int, seat: SeatResult, with_money: bool) -> int:
    """Add a game, and return its number in the account. A match's game comes without money."""
    gained = {each.key: 0 for each in STATISTICS}
    for each in STATISTICS:
        if seat.settled and (with_money or each.counts_in_matches):
            gained[each.key] = each.of(seat.hands, seat.settled)
    (games,) = db.execute(
        "UPDATE accounts SET games = games + 1, sitting_games = sitting_games + 1,"
        " wins = wins + (:sign > 0), sitting_wins = sitting_wins + (:sign > 0),"
        " losses = losses + (:sign < 0), sitting_losses = sitting_losses + (:sign < 0),"
        " net = net + :net, sitting_net = sitting_net + :net,"
        " biggest_win = max(biggest_win, :net),"
        " sitting_biggest_win = max(sitting_biggest_win, :net),"
        " streak = iif(streak * :sign < 0, 0, streak) + :sign,"
        " win_streak = max(win_streak, iif(:sign > 0, max(streak, 0) + 1, 0)),"
        " loss_streak = max(loss_streak, iif(:sign < 0, max(-streak, 0) + 1, 0)),"
        f" {_ADD_STATISTICS} WHERE id = :account RETURNING games",
        {
            "account": account_id,
            "sign": SIGN[seat.result],
            "net": seat.net if with_money else 0,
            **gained,
        },
    ).fetchall()[0]
    return int(games)


def stats(db: Connection, scope: Scope) -> Stats:
    row = db.execute(f"SELECT {_STATS} FROM accounts WHERE id IN ({IN_SCOPE})", scope.values)
    return Stats(*(figure or 0 for figure in row.fetchone()))


def standings(db: Connection, scope: Scope) -> tuple[TableStats, ...]:
    rows = db.execute(
        f"SELECT player_id, players.name, tables.name, title, game, balance, {_STATS}"
        " FROM accounts JOIN players ON players.id = player_id JOIN tables ON tables.id = table_id"
        f" WHERE accounts.id IN ({IN_SCOPE}) GROUP BY player_id, table_id",
        scope.values,
    )
    return tuple(
        TableStats(Player(player_id, name), table, title, game, balance, Stats(*figures))
        for player_id, name, table, title, game, balance, *figures in rows
    )


def side_by_side(db: Connection, scope: Scope, sitting: bool) -> tuple[PlayerSummary, ...]:
    """Each player who has played, the one who has won most first.

    A table whose rules a player chose counts only if it is the one asked for.
    """
    of = "sitting_" if sitting else ""
    rows = db.execute(
        f"SELECT player_id, name, sum({of}games), sum({of}wins), sum({of}losses),"
        f" sum({of}games - {of}wins - {of}losses), sum({of}net), max({of}biggest_win)"
        f" FROM accounts JOIN players ON players.id = player_id WHERE accounts.id IN ({IN_SCOPE})"
        " AND (:table IS NOT NULL OR table_id NOT IN (SELECT id FROM tables WHERE players_own))"
        f" AND {of}games GROUP BY player_id ORDER BY sum({of}net) DESC, sum({of}wins) DESC, 1",
        scope.values,
    )
    return tuple(PlayerSummary(Player(*row[:2]), *row[2:]) for row in rows)
