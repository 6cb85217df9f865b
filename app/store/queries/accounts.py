"""Each player's bankroll at each table, and the ledger behind it."""

from collections.abc import Sequence
from sqlite3 import Connection
from typing import Literal

from msgspec import Struct

from app.games.money import Cents
from app.store.seating import Purse
from app.store.stored import blobs
from app.views.seats import BankrollRun, Bet, Tally

EntryKind = Literal["opening", "round", "fresh", "carried"]


class PlayerAccount(Struct, frozen=True):
    id: int
    has_bankroll: bool
    """False until the first bet."""
    purse: Purse


def at_table(db: Connection, table_id: int, player_ids: Sequence[int]) -> dict[int, PlayerAccount]:
    """The accounts that these players have there, by player id."""
    rows = db.execute(
        "SELECT player_id, id, balance, last_bets, run_best_cards, run_rounds, run_peak,"
        " run_best_win, sitting_wins, sitting_losses, sitting_games - sitting_wins - sitting_losses"
        f" FROM accounts WHERE table_id = ? AND player_id IN ({', '.join('?' * len(player_ids))})",
        (table_id, *player_ids),
    )
    found = {}
    for player_id, account_id, balance, blob, cards, rounds, peak, best_win, *tally in rows:
        bets = None if blob is None else blobs.BETS.unpack_or_skip(blob)
        run = BankrollRun(rounds, peak, best_win, tuple(cards.split()))
        purse = Purse(balance or 0, bets, Tally(*tally), run)
        found[player_id] = PlayerAccount(account_id, balance is not None, purse)
    return found


def add(db: Connection, player_id: int, table_id: int) -> int:
    """Add an account with no bankroll, and return its id."""
    query = "INSERT INTO accounts (player_id, table_id) VALUES (?, ?) RETURNING id"
    return int(db.execute(query, (player_id, table_id)).fetchall()[0][0])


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
        " peak = max(peak, coalesce(balance, 0) + :amount),"
        " fresh_bankrolls = fresh_bankrolls + (:kind = 'fresh') WHERE id = :account",
        values,
    )


def remember_bets(db: Connection, account_id: int, bets: Sequence[Bet]) -> None:
    query = "UPDATE accounts SET last_bets = ? WHERE id = ?"
    db.execute(query, (blobs.BETS.pack(tuple(bets)), account_id))


def save_run(db: Connection, account_id: int, run: BankrollRun) -> None:
    db.execute(
        "UPDATE accounts SET run_rounds = ?, run_peak = ?, run_best_win = ?, run_best_cards = ?"
        " WHERE id = ?",
        (run.rounds, run.peak, run.best_win, " ".join(run.best_cards), account_id),
    )
