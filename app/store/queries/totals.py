"""Running totals, kept up with each round so that no screen reads the history."""

from sqlite3 import Connection

from app.games.dice import Roll
from app.games.events import SIGN, Settled
from app.store.queries.scope import IN_SCOPE, Scope
from app.views.players import Player
from app.views.stats import Stats, TableStats


def count(db: Connection, account_id: int, ending: Settled | Roll, blackjack: bool) -> int:
    """Add a game, and return its number in the account."""
    sign = SIGN[ending.result]
    outcomes = [hand.outcome for hand in ending.hands] if isinstance(ending, Settled) else []
    (games,) = db.execute(
        "UPDATE accounts SET games = games + 1,"
        " wins = wins + (:sign > 0), losses = losses + (:sign < 0),"
        " blackjacks = blackjacks + :blackjack, busts = busts + :busts,"
        " streak = iif(streak * :sign < 0, 0, streak) + :sign,"
        " win_streak = max(win_streak, iif(:sign > 0, max(streak, 0) + 1, 0)),"
        " loss_streak = max(loss_streak, iif(:sign < 0, max(-streak, 0) + 1, 0)),"
        " net = net + :net WHERE id = :account RETURNING games",
        {
            "account": account_id,
            "sign": sign,
            "blackjack": blackjack,
            "busts": outcomes.count("bust"),
            "net": ending.net,
        },
    ).fetchall()[0]
    return int(games)


_STATS = (
    "sum(games), sum(wins), sum(losses), sum(games - wins - losses), sum(blackjacks), sum(busts),"
    " iif(sum(games > 0) = 1, sum(streak), 0), max(win_streak), max(loss_streak), sum(net),"
    " sum(fresh_bankrolls)"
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
