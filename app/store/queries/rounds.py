"""Finished rounds: booking them, and reading them back."""

from collections.abc import Iterator, Sequence
from heapq import nlargest
from sqlite3 import Connection

from app.games.dice import Roll
from app.games.events import Ended, Event, Seated, Settled
from app.games.money import Cents, has_betting
from app.games.rules import DiceRules
from app.store.errors import UnreadableError
from app.store.queries import accounts, graphs, totals
from app.store.queries.scope import EVERYTHING, IN_SCOPE, Scope
from app.store.queries.tables import SavedTable
from app.store.stored import v1
from app.store.stored.events import load_events, load_roll, store_events, store_roll
from app.store.stored.packing import pack, unpack_or_skip
from app.store.stored.rules import rules_from
from app.views.history import PastRound, PastSeat
from app.views.players import Player
from app.views.progress import Progress, ignore_progress

_ROUNDS_A_REPORT = 1000
_LARGEST_ID = 2**63 - 1


def finish(
    db: Connection,
    saved: SavedTable,
    account_ids: Sequence[int],
    record: Sequence[Event] | Roll,
    played_at: int,
) -> None:
    """Keep a round, and enter each seat's result in the ledger and the running totals."""
    stored = store_roll(record) if isinstance(record, Roll) else store_events(record)
    round_id = db.execute(
        "INSERT INTO rounds VALUES (NULL, ?, ?, ?, ?)",
        (saved.id, saved.rule_set_id, played_at, pack(stored)),
    ).lastrowid
    db.execute("UPDATE tables SET last_round_id = ? WHERE id = ?", (round_id, saved.id))
    seats = zip(account_ids, _endings(record), strict=True)
    for seat, (account_id, (_, ending)) in enumerate(seats):
        blackjack = not isinstance(record, Roll) and Ended(seat, 0, "blackjack") in record
        game = totals.count(db, account_id, ending, blackjack)
        db.execute("INSERT INTO seats VALUES (?, ?, ?, ?)", (round_id, seat, account_id, game))
        if has_betting(saved.rules):
            accounts.book(db, account_id, "round", ending.net, round_id)
            graphs.plot_balance(db, account_id, game, ending.balance - ending.net, ending.balance)


def ever_played(db: Connection) -> int:
    """Clearing the stats does not lower this."""
    row = db.execute(
        "SELECT CAST(total(seq) AS INTEGER) FROM sqlite_sequence WHERE name = 'rounds'"
    ).fetchone()
    return int(row[0])


def get(db: Connection, round_id: int) -> PastRound:
    for past in _read(db, "rounds.id = :id", {"id": round_id}):
        return past
    raise UnreadableError


def page(db: Connection, scope: Scope, before: int | None, limit: int) -> tuple[PastRound, ...]:
    """The newest readable rounds below an id. Each account's index is read for one page."""
    accounts_in_scope = db.execute(IN_SCOPE, scope.values).fetchall()
    below = _LARGEST_ID if before is None else max(0, min(before, _LARGEST_ID))
    readable: list[PastRound] = []
    while (lacking := min(limit - len(readable), _LARGEST_ID)) > 0:
        ids = {
            round_id
            for (account_id,) in accounts_in_scope
            for (round_id,) in db.execute(
                "SELECT round_id FROM seats WHERE account_id = ? AND round_id < ?"
                " ORDER BY round_id DESC LIMIT ?",
                (account_id, below, lacking),
            )
        }
        if not ids:
            break
        found = [get(db, round_id) for round_id in nlargest(lacking, ids)]
        readable += [past for past in found if past.seats]
        below = found[-1].id
    return tuple(readable)


def each(
    db: Connection, scope: Scope = EVERYTHING, progress: Progress = ignore_progress
) -> Iterator[PastRound]:
    """Every round in scope, oldest first and one at a time."""
    query = f"SELECT total(games) FROM accounts WHERE id IN ({IN_SCOPE})"
    (games,) = db.execute(query, scope.values).fetchone()
    # The plus keeps SQLite on the primary key of seats.
    seat = f"SELECT 1 FROM seats WHERE round_id = rounds.id AND +account_id IN ({IN_SCOPE})"
    done = 0
    for number, past in enumerate(_read(db, f"EXISTS ({seat})", scope.values)):
        if number % _ROUNDS_A_REPORT == 0:
            progress(min(1, done / max(games, 1)))
        done += len(past.seats) if scope.player_id is None else 1
        yield past
    progress(1)


def _read(db: Connection, condition: str, values: dict[str, object]) -> Iterator[PastRound]:
    rows = db.execute(
        "SELECT rounds.id, name, title, rules, played_at, record FROM rounds"
        " CROSS JOIN tables ON tables.id = table_id"
        " CROSS JOIN rule_sets ON rule_sets.id = rounds.rule_set_id"
        f" WHERE {condition} ORDER BY rounds.id",
        values,
    )
    for round_id, name, title, rules_text, played_at, blob in rows:
        rules = rules_from(rules_text)
        is_dice = isinstance(rules, DiceRules)
        roll = unpack_or_skip(blob, v1.Roll, load_roll) if is_dice else None
        events = () if is_dice else tuple(unpack_or_skip(blob, list[v1.Event], load_events) or ())
        players = _players(db, round_id)
        seats = tuple(
            PastSeat(seat, players.get(seat), bet, ending.result, ending.net, ending.balance)
            for seat, (bet, ending) in enumerate(_endings(roll or events))
        )
        yield PastRound(round_id, name, title, rules, played_at, seats, events, roll)


def _players(db: Connection, round_id: int) -> dict[int, Player]:
    rows = db.execute(
        "SELECT seats.seat, player_id, name FROM seats"
        " JOIN accounts ON accounts.id = account_id JOIN players ON players.id = player_id"
        " WHERE round_id = ?",
        (round_id,),
    )
    return {seat: Player(player_id, name) for seat, player_id, name in rows}


def _endings(record: Sequence[Event] | Roll) -> list[tuple[Cents, Settled | Roll]]:
    """Each seat's opening bet, and how it came out."""
    if isinstance(record, Roll):
        return [(record.stake, record)]
    bets = [event.bet for event in record if isinstance(event, Seated)]
    return [(bets[event.seat], event) for event in record if isinstance(event, Settled)]
