"""Checks balances against the ledger, and the counts of games against the history."""

from collections.abc import Iterator
from sqlite3 import Connection

from app.games.money import WHOLE, Cents
from app.language import _, number
from app.store.queries import rounds
from app.views.progress import Progress


def imbalances(db: Connection) -> list[str]:
    """A sentence for each figure that does not agree with its source."""
    rows = db.execute(
        "SELECT players.name, title, coalesce(balance, 0), net, games,"
        " (SELECT coalesce(sum(amount), 0) FROM ledger WHERE account_id = accounts.id),"
        " (SELECT total(amount) FROM ledger WHERE account_id = accounts.id AND kind = 'round'),"
        " (SELECT count(*) FROM seats WHERE account_id = accounts.id)"
        " FROM accounts JOIN players ON players.id = player_id JOIN tables ON tables.id = table_id"
    )
    return [problem for row in rows for problem in _problems(*row)]


def unreadable_rounds(db: Connection, progress: Progress) -> list[str]:
    lost = sum(not past.seats for past in rounds.each(db, progress=progress))
    if not lost:
        return []
    return [_("Rounds in the history that cannot be read: {count}.", count=number(lost))]


def _problems(
    player: str,
    table: str,
    balance: Cents,
    net: Cents,
    games: int,
    booked: Cents,
    won: Cents,
    played: int,
) -> Iterator[str]:
    if balance != booked:
        yield _(
            "{player} at {table}: the balance is {kept}, but the ledger gives {found}.",
            player=player,
            table=table,
            kept=_amount(balance),
            found=_amount(booked),
        )
    if net != won:
        yield _(
            "{player} at {table}: the net result is {kept}, but the ledger gives {found}.",
            player=player,
            table=table,
            kept=_amount(net),
            found=_amount(won),
        )
    if games != played:
        yield _(
            "{player} at {table}: the number of games is {kept}, but the history gives {found}.",
            player=player,
            table=table,
            kept=number(games),
            found=number(played),
        )


def _amount(cents: Cents) -> str:
    return number(cents / WHOLE, 2)
