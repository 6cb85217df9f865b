"""The steps to format 2 that SQL cannot take."""

from sqlite3 import Connection

from app.store.results import results_of
from app.store.stored import v1
from app.store.stored.blobs import EVENTS, Blob, pack
from app.store.stored.rules import rules_from, rules_text
from app.views.progress import Progress

_ENTRIES_A_REPORT = 10_000
_DECISION = Blob[v1.StoredDecision](v1.StoredDecision, v1.StoredDecision)


def shorten_rules(db: Connection, progress: Progress) -> None:
    """Rewrite the stored rules without the keys that have their default.

    Format 1 spelt out every key, so a new key would make every table's rules look new.
    """
    for rule_set_id, text in db.execute("SELECT id, rules FROM rule_sets").fetchall():
        shorter = rules_text(rules_from(text))
        db.execute("UPDATE OR IGNORE rule_sets SET rules = ? WHERE id = ?", (shorter, rule_set_id))


def move_tables(db: Connection, progress: Progress) -> None:
    """Gather each table's cards, seats and open decisions in a row of `table_states`."""
    for (table_id,) in db.execute("SELECT id FROM tables").fetchall():
        seating = v1.StoredSeating()
        for account_id, player_id, games, seat in db.execute(
            "SELECT id, player_id, games, open_seat FROM accounts"
            " WHERE table_id = ? AND open_seat IS NOT NULL ORDER BY open_seat",
            (table_id,),
        ).fetchall():
            seating.players.append(player_id)
            unfinished = "FROM decisions WHERE account_id = ? AND game > ?"
            values = account_id, games
            for (blob,) in db.execute(f"SELECT decision {unfinished} ORDER BY number", values):
                if decision := _DECISION.unpack_or_skip(blob):
                    seating.decisions.append((seat, decision))
            db.execute(f"DELETE {unfinished}", values)
        db.execute(
            "INSERT INTO table_states SELECT NULL, id, FALSE, FALSE, rule_set_id, shoe, round, ?,"
            " last_round_id FROM tables WHERE id = ?",
            (pack(seating), table_id),
        )


def pack_last_bets(db: Connection, progress: Progress) -> None:
    query = "SELECT id, last_bet FROM accounts WHERE last_bet IS NOT NULL"
    for account_id, amount in db.execute(query).fetchall():
        bets = [v1.StoredBet(amount)] if amount else []
        db.execute("UPDATE accounts SET last_bets = ? WHERE id = ?", (pack(bets), account_id))


def sum_up_ledgers(db: Connection, progress: Progress) -> None:
    """Find each account's peak, biggest win and present run."""
    (entries,) = db.execute("SELECT count(*) FROM ledger").fetchone()
    done = 0
    for (account_id,) in db.execute("SELECT id FROM accounts").fetchall():
        balance = peak = biggest_win = run_rounds = run_peak = best_win = best_round = 0
        for kind, amount, round_id in db.execute(
            "SELECT kind, amount, round_id FROM ledger WHERE account_id = ? ORDER BY number",
            (account_id,),
        ):
            if done % _ENTRIES_A_REPORT == 0:
                progress(done / entries)
            done += 1
            balance += amount
            if kind == "round":
                run_rounds += 1
                if amount > best_win:
                    best_win, best_round, biggest_win = amount, round_id, max(biggest_win, amount)
            else:
                run_rounds = run_peak = best_win = best_round = 0
            if balance > run_peak:
                run_peak, peak = balance, max(peak, balance)
        cards = _cards_held(db, account_id, best_round)
        db.execute(
            "UPDATE accounts SET peak = ?, biggest_win = ?, run_rounds = ?, run_peak = ?,"
            " run_best_win = ?, run_best_cards = ? WHERE id = ?",
            (peak, biggest_win, run_rounds, run_peak, best_win, cards, account_id),
        )


def _cards_held(db: Connection, account_id: int, round_id: int) -> str:
    for seat, record in db.execute(
        "SELECT seat, record FROM seats JOIN rounds ON rounds.id = round_id"
        " JOIN tables ON tables.id = table_id"
        " WHERE round_id = ? AND account_id = ? AND tables.game = 'blackjack'",
        (round_id, account_id),
    ).fetchall():
        if events := EVENTS.unpack_or_skip(record):
            return " ".join(results_of(events)[seat].cards)
    return ""
