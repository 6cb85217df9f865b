"""Finished rounds: keeping them, and reading them back."""

from collections.abc import Iterator, Sequence
from heapq import nlargest
from sqlite3 import Connection

from app.games.dice import Roll
from app.games.events import Event, Seated, Settled
from app.games.rules import DiceRules
from app.store.errors import UnreadableError
from app.store.queries.scope import EVERYTHING, IN_SCOPE, Scope
from app.store.queries.tables import SavedTable
from app.store.stored import blobs
from app.store.stored.rules import rules_from
from app.views.history import PastRound, PastSeat
from app.views.players import Player, visitor
from app.views.progress import Progress, ignore_progress

_ROUNDS_A_REPORT = 1000
_LARGEST_ID = 2**63 - 1


def add(
    db: Connection,
    saved: SavedTable,
    events: Sequence[Event],
    rolls: Sequence[Roll],
    now: int,
    clock_is_set: bool,
) -> int:
    """Keep a round's events or a throw's rolls, and return its id. Time never runs backwards."""
    newest = db.execute("SELECT played_at FROM rounds ORDER BY id DESC LIMIT 1").fetchone()
    played_at = max(now, *newest) if newest else now
    visitors = [min(player_id, 0) for player_id in saved.seating.players]
    ((round_id,),) = db.execute(
        "INSERT INTO rounds (table_id, rule_set_id, played_at, record, in_match, time_trusted,"
        " visitors) VALUES (?, ?, ?, ?, ?, ?, ?) RETURNING id",
        (
            saved.table_id,
            saved.rule_set_id,
            played_at,
            blobs.ROLLS.pack(rolls) if rolls else blobs.EVENTS.pack(events),
            saved.seating.match is not None,
            clock_is_set and played_at == now,
            " ".join(map(str, visitors)) if any(visitors) else None,
        ),
    ).fetchall()
    return int(round_id)


def add_seat(db: Connection, round_id: int, seat: int, account_id: int, game: int) -> None:
    db.execute("INSERT INTO seats VALUES (?, ?, ?, ?)", (round_id, seat, account_id, game))


def ever_played(db: Connection) -> int:
    """How many rounds have ever been played. Clearing the stats does not lower this."""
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
        done += len(past.seats_of(scope.player_id))
        yield past
    progress(1)


def _read(db: Connection, condition: str, values: dict[str, object]) -> Iterator[PastRound]:
    rows = db.execute(
        "SELECT rounds.id, name, title, rules, played_at, record, in_match, time_trusted, visitors"
        " FROM rounds CROSS JOIN tables ON tables.id = table_id"
        " CROSS JOIN rule_sets ON rule_sets.id = rule_set_id"
        f" WHERE {condition} ORDER BY rounds.id",
        values,
    )
    for round_id, name, title, rules_text, played_at, blob, in_match, trusted, visitors in rows:
        rules = rules_from(rules_text)
        is_dice = isinstance(rules, DiceRules)
        rolls = tuple(blobs.ROLLS.unpack_or_skip(blob) or ()) if is_dice else ()
        events = () if is_dice else tuple(blobs.EVENTS.unpack_or_skip(blob) or ())
        seats = tuple(_seats(events, rolls, _players(db, round_id, visitors or "")))
        marks = bool(in_match), None if trusted is None else bool(trusted)
        yield PastRound(round_id, name, title, rules, played_at, seats, events, rolls, *marks)


def _players(db: Connection, round_id: int, visitors: str) -> dict[int, Player]:
    rows = db.execute(
        "SELECT seats.seat, player_id, name FROM seats"
        " JOIN accounts ON accounts.id = account_id JOIN players ON players.id = player_id"
        " WHERE round_id = ? AND removed_id IS NULL",
        (round_id,),
    )
    found = {seat: Player(player_id, name) for seat, player_id, name in rows}
    for seat, word in enumerate(visitors.split()):
        if word.startswith("-") and word[1:].isdecimal():
            found[seat] = visitor(int(word))
    return found


def _seats(
    events: Sequence[Event], rolls: Sequence[Roll], players: dict[int, Player]
) -> Iterator[PastSeat]:
    for seat, roll in enumerate(rolls):
        yield PastSeat(seat, players.get(seat), roll.stake, roll.result, roll.net, roll.balance)
    bets = [event.bet for event in events if isinstance(event, Seated)]
    for end in (event for event in events if isinstance(event, Settled)):
        player, bet = players.get(end.seat), bets[end.seat]
        yield PastSeat(end.seat, player, bet, end.result, end.net, end.balance, end.side_bets)
