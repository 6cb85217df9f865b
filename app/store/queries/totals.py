"""Running totals, kept up with each round so that no screen reads the history."""

from sqlite3 import Connection

from app.games.events import SIGN
from app.store.queries.scope import IN_SCOPE, Scope
from app.store.results import SeatResult
from app.views.players import Player
from app.views.stats import PlayerSummary, Stats, TableStats


def count(db: Connection, account_id: int, seat: SeatResult, with_money: bool) -> int:
    """Add a game, and return its number in the account. A match's game comes without money."""
    side_bets = seat.side_bets if with_money else ()
    (games,) = db.execute(
        "UPDATE accounts SET games = games + 1, sitting_games = sitting_games + 1,"
        " wins = wins + (:sign > 0), sitting_wins = sitting_wins + (:sign > 0),"
        " losses = losses + (:sign < 0), sitting_losses = sitting_losses + (:sign < 0),"
        " net = net + :net, sitting_net = sitting_net + :net,"
        " biggest_win = max(biggest_win, :net),"
        " sitting_biggest_win = max(sitting_biggest_win, :net),"
        " blackjacks = blackjacks + :blackjack, busts = busts + :busts,"
        " streak = iif(streak * :sign < 0, 0, streak) + :sign,"
        " win_streak = max(win_streak, iif(:sign > 0, max(streak, 0) + 1, 0)),"
        " loss_streak = max(loss_streak, iif(:sign < 0, max(-streak, 0) + 1, 0)),"
        " side_bets = side_bets + :side_bets, side_staked = side_staked + :side_staked,"
        " side_net = side_net + :side_net WHERE id = :account RETURNING games",
        {
            "account": account_id,
            "sign": SIGN[seat.result],
            "blackjack": seat.blackjack,
            "busts": seat.busts,
            "net": seat.net if with_money else 0,
            "side_bets": len(side_bets),
            "side_staked": sum(side_bet.stake for side_bet in side_bets),
            "side_net": sum(side_bet.net for side_bet in side_bets),
        },
    ).fetchall()[0]
    return int(games)


_STATS = (
    "sum(games), sum(wins), sum(losses), sum(games - wins - losses), sum(blackjacks), sum(busts),"
    " iif(sum(games > 0) = 1, sum(streak), 0), max(win_streak), max(loss_streak), sum(net),"
    " sum(fresh_bankrolls), max(iif(games, peak, 0)), max(biggest_win), sum(side_bets),"
    " sum(side_staked), sum(side_net)"
)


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
