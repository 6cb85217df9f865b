"""Each player's bankroll at each table, and the ledger behind it."""

from collections.abc import Sequence
from sqlite3 import Connection
from typing import Literal

from msgspec import Struct

from app.games.money import Cents
from app.views.players import Player

EntryKind = Literal["opening", "round", "fresh", "carried"]


class PlayerAccount(Struct, frozen=True):
    id: int
    player: Player
    balance: Cents | None
    """None until the first bet. The stakes of an open round have not left it."""
    last_bet: Cents | None
    """0 if the player sat out."""
    open_seat: int | None


def at_table(db: Connection, table_id: int) -> dict[int, PlayerAccount]:
    """The accounts by player id."""
    rows = db.execute(
        "SELECT accounts.id, player_id, name, balance, last_bet, open_seat"
        " FROM accounts JOIN players ON players.id = player_id WHERE table_id = ?",
        (table_id,),
    )
    return {row[1]: PlayerAccount(row[0], Player(*row[1:3]), *row[3:]) for row in rows}


def in_open_round(db: Connection, table_id: int) -> list[PlayerAccount]:
    """The account at each seat."""
    seated = [one for one in at_table(db, table_id).values() if one.open_seat is not None]
    return sorted(seated, key=lambda account: account.open_seat or 0)


def ensure(db: Connection, player_id: int, table_id: int, bankroll: Cents | None) -> PlayerAccount:
    """The player's account, opened with `bankroll` if it has never held money."""
    if player_id not in at_table(db, table_id):
        db.execute(
            "INSERT INTO accounts (player_id, table_id) VALUES (?, ?)", (player_id, table_id)
        )
    account = at_table(db, table_id)[player_id]
    if account.balance is not None or bankroll is None:
        return account
    book(db, account.id, "opening", bankroll)
    return at_table(db, table_id)[player_id]


def book(
    db: Connection, account_id: int, kind: EntryKind, amount: Cents, round_id: int | None = None
) -> None:
    """Add a ledger entry and apply it to the balance. Nothing else changes a balance."""
    values = {"account": account_id, "kind": kind, "amount": amount, "round": round_id}
    db.execute(
        "INSERT INTO ledger SELECT :account, coalesce(max(number), 0) + 1, :kind, :amount, :round"
        " FROM ledger WHERE account_id = :account",
        values,
    )
    db.execute(
        "UPDATE accounts SET balance = coalesce(balance, 0) + :amount,"
        " fresh_bankrolls = fresh_bankrolls + (:kind = 'fresh') WHERE id = :account",
        values,
    )


def remember_bet(db: Connection, account_id: int, bet: Cents) -> None:
    db.execute("UPDATE accounts SET last_bet = ? WHERE id = ?", (bet, account_id))


def set_open_seats(db: Connection, table_id: int, account_ids: Sequence[int]) -> None:
    db.execute("UPDATE accounts SET open_seat = NULL WHERE table_id = ?", (table_id,))
    db.executemany("UPDATE accounts SET open_seat = ? WHERE id = ?", enumerate(account_ids))
