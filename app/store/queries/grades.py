"""Decisions, and the sums of the coach's grades for them."""

from collections.abc import Iterator, Sequence
from itertools import islice
from sqlite3 import Connection

from msgspec import Struct

from app.games.events import SIGN, Settled
from app.games.money import Cents
from app.games.moves import Move
from app.games.rules import BlackjackRules
from app.games.situation import Situation
from app.odds import SOLVER_VERSION
from app.store.queries import graphs, rounds, tables
from app.store.stored import v1
from app.store.stored.decisions import (
    Decision,
    load_decision,
    load_situation,
    store_decision,
    store_situation,
)
from app.store.stored.packing import pack, unpack_or_skip
from app.store.stored.rules import load_rules, rules_text, store_rules


class FinishedGame(Struct, frozen=True):
    """One seat of a finished round of blackjack."""

    account_id: int
    number: int
    round_id: int
    rules: BlackjackRules
    bet: Cents
    actual: int
    """The net in cents; where nobody bets, 1 for a win and -1 for a loss."""
    void: bool
    """The cards ran out, or the round can no longer be read."""
    decisions: tuple[tuple[Situation, Move], ...]


class Grade(Struct, frozen=True):
    """`cost` is in the unit of `FinishedGame.actual`, and 0 for a right move."""

    spot: str
    situation: Situation
    move: Move
    best: Move
    cost: float


class GradedGame(Struct, frozen=True):
    game: FinishedGame
    expected: float
    """What best play expects of it, in the unit of `FinishedGame.actual`."""
    grades: Sequence[Grade]


class Mistake(Struct, frozen=True):
    rules: BlackjackRules
    situation: Situation
    move: Move
    best: Move


class SpotGrades(Struct, frozen=True):
    """How one player has done in one cell of the chart."""

    spot: str
    seen: int
    mistakes: int
    cost: float
    streak: int
    """Right answers in a row in the drill, since the last mistake at the table."""
    last_mistake: Mistake | None


def add_decisions(
    db: Connection, account_id: int, game: int, decisions: Sequence[Decision]
) -> None:
    db.executemany(
        "INSERT INTO decisions VALUES (?, ?, ?, ?)",
        [(account_id, game, at, pack(store_decision(one))) for at, one in enumerate(decisions)],
    )


def ungraded(db: Connection, limit: int) -> tuple[FinishedGame, ...]:
    """Each account's games come oldest first."""
    accounts = db.execute(
        "SELECT accounts.id FROM accounts JOIN tables ON tables.id = table_id"
        " WHERE game = 'blackjack' ORDER BY accounts.id"
    ).fetchall()
    games = (game for (account_id,) in accounts for game in _next_games(db, account_id, limit))
    return tuple(islice(games, limit))


def record(db: Connection, graded: GradedGame) -> None:
    """Ignores a game that has been graded, cleared or restored away in the meantime."""
    game = graded.game
    if list(_next_games(db, game.account_id, 1)) != [game]:
        return
    db.execute(
        "UPDATE accounts SET graded_round_id = ? WHERE id = ?", (game.round_id, game.account_id)
    )
    for grade in graded.grades:
        wrong = grade.cost > 0
        mistake = Mistake(game.rules, grade.situation, grade.move, grade.best)
        db.execute(
            "INSERT INTO spots VALUES (?, ?, 1, ?, ?, ?, 0) ON CONFLICT DO UPDATE SET"
            " seen = seen + 1, mistakes = mistakes + excluded.mistakes,"
            " cost = cost + excluded.cost, streak = iif(excluded.mistakes, 0, streak),"
            " last_mistake = coalesce(excluded.last_mistake, last_mistake)",
            (
                game.account_id,
                grade.spot,
                wrong,
                grade.cost,
                _pack_mistake(mistake) if wrong else None,
            ),
        )
    cost = sum(grade.cost for grade in graded.grades)
    graphs.plot_luck(db, game.account_id, game.number, game.actual, graded.expected, cost)


def spots(db: Connection, account_id: int | None) -> tuple[SpotGrades, ...]:
    """The costliest first."""
    rows = db.execute(
        "SELECT spot, seen, mistakes, cost, streak, last_mistake FROM spots"
        " WHERE account_id = ? ORDER BY cost DESC, spot",
        (account_id,),
    )
    return tuple(
        SpotGrades(spot, seen, mistakes, cost, streak, _unpack_mistake(blob))
        for spot, seen, mistakes, cost, streak, blob in rows
    )


def set_streak(db: Connection, account_id: int | None, spot: str, streak: int) -> None:
    db.execute(
        "UPDATE spots SET streak = ? WHERE account_id = ? AND spot = ?", (streak, account_id, spot)
    )


def player_ev(db: Connection, rules: BlackjackRules) -> float | None:
    """None unless this version of the solver has worked it out."""
    row = db.execute(
        "SELECT player_ev FROM rule_sets WHERE rules = ? AND solver_version = ?",
        (rules_text(rules), SOLVER_VERSION),
    )
    return next((value for (value,) in row.fetchall()), None)


def save_player_ev(db: Connection, rules: BlackjackRules, value: float) -> None:
    rule_set_id = tables.rule_set_id(db, rules)
    db.execute(
        "UPDATE rule_sets SET player_ev = ?, solver_version = ? WHERE id = ?",
        (value, SOLVER_VERSION, rule_set_id),
    )


def _pack_mistake(mistake: Mistake) -> bytes:
    rules, situation = store_rules(mistake.rules), store_situation(mistake.situation)
    return pack(v1.StoredMistake(rules, situation, mistake.move.value, mistake.best.value))


def _unpack_mistake(blob: bytes | None) -> Mistake | None:
    def load(stored: v1.StoredMistake) -> Mistake:
        rules, situation = load_rules(stored.rules), load_situation(stored.situation)
        return Mistake(rules, situation, Move(stored.move), Move(stored.best))

    return None if blob is None else unpack_or_skip(blob, v1.StoredMistake, load)


def _next_games(db: Connection, account_id: int, limit: int) -> Iterator[FinishedGame]:
    seats = db.execute(
        "SELECT round_id, seat, game FROM seats WHERE account_id = ?1"
        " AND round_id > (SELECT graded_round_id FROM accounts WHERE id = ?1)"
        " ORDER BY round_id LIMIT ?2",
        (account_id, limit),
    ).fetchall()
    for round_id, index, number in seats:
        past = rounds.get(db, round_id)
        assert isinstance(past.rules, BlackjackRules)
        if not past.seats:
            yield FinishedGame(account_id, number, round_id, past.rules, 0, 0, True, ())
            continue
        seat = past.seats[index]
        actual = seat.net if past.rules.betting else SIGN[seat.result]
        void = any(isinstance(event, Settled) and event.is_void for event in past.events)
        rows = db.execute(
            "SELECT decision FROM decisions WHERE account_id = ? AND game = ? ORDER BY number",
            (account_id, number),
        )
        decisions = tuple(
            filter(
                None, [unpack_or_skip(blob, v1.StoredDecision, load_decision) for (blob,) in rows]
            )
        )
        yield FinishedGame(
            account_id, number, round_id, past.rules, seat.bet, actual, void, decisions
        )
