"""Reconciling the books: balances against the ledger, and the counts against the history."""

from sqlite3 import Connection

from app.store import rounds
from app.views.progress import Progress


def imbalances(db: Connection) -> list[str]:
    rows = db.execute(
        "SELECT players.name, title, coalesce(balance, 0), net, games,"
        " (SELECT coalesce(sum(amount), 0) FROM ledger WHERE account_id = accounts.id),"
        " (SELECT total(amount) FROM ledger WHERE account_id = accounts.id AND kind = 'round'),"
        " (SELECT count(*) FROM seats WHERE account_id = accounts.id)"
        " FROM accounts JOIN players ON players.id = player_id JOIN tables ON tables.id = table_id"
    )
    return [
        f"{name} at {title}: {what} is {kept / unit:,.{digits}f}, but {source}"
        f" gives {found / unit:,.{digits}f}."
        for name, title, balance, net, games, booked, won, played in rows
        for what, kept, source, found, unit, digits in (
            ("the balance", balance, "the ledger", booked, 100, 2),
            ("the net result", net, "the ledger", won, 100, 2),
            ("the number of games", games, "the history", played, 1, 0),
        )
        if kept != found
    ]


def unreadable_rounds(db: Connection, progress: Progress) -> list[str]:
    lost = sum(not past.seats for past in rounds.each(db, progress=progress))
    return [f"Rounds in the history that cannot be read: {lost:,}."] if lost else []
