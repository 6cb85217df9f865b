"""Decisions, and the sums of the coach's grades for them by each standard."""

from collections.abc import Iterator, Sequence
from itertools import islice
from sqlite3 import Connection

from msgspec import Struct

from app.games.events import SIGN, Settled
from app.games.money import Cents
from app.games.moves import Move
from app.games.rules import BlackjackRules
from app.games.situation import Situation
from app.store.queries import graphs, rounds, shoes, training
from app.store.queries.scope import IN_SCOPE, Scope
from app.store.queries.training import Mistake, Notebook, SavedReview, pack_mistake, unpack_mistake
from app.store.stored.blobs import DECISION, Decision

REACH = 5000
"""A counting system that is new to an account grades this many of its past games."""

_FROM_THE_START = ("exact", "chart", "luck")


class FinishedGame(Struct, frozen=True):
    """One seat of a finished round of blackjack, still to be graded by `standard`."""

    account_id: int
    standard: str
    number: int
    round_id: int
    rules: BlackjackRules
    bet: Cents = 0
    actual: int = 0
    """The net in cents, without side bets; where nobody bets, 1 for a win and -1 for a loss."""
    void: bool = True
    """The cards ran out, or the round can no longer be read."""
    decisions: tuple[tuple[Situation, Move], ...] = ()
    unseen: tuple[int, ...] | None = None
    """What the shoe held at the bet; None if it was full, or is endless."""
    in_match: bool = False
    """Its moves are graded, but its chips are no money, and are left out of every sum."""


class Grade(Struct, frozen=True):
    """`cost` is in the unit of `FinishedGame.actual`, and 0 for a right move."""

    spot: str
    situation: Situation
    move: Move
    best: Move
    cost: float


class Expectation(Struct, frozen=True):
    """What a game adds to the luck graph."""

    edge: float
    """What the chart expected of each unit bet."""
    cost: float
    """What the moves gave up against the chart's; below 0 if they were better."""


class GradedGame(Struct, frozen=True):
    game: FinishedGame
    grades: Sequence[Grade]
    expectation: Expectation | None = None
    """Given only by the pass that plots the luck graph."""


class SpotGrades(Struct, frozen=True):
    """How one player has done with one move in one cell of the chart."""

    spot: str
    betting: bool
    """Whether `cost` is in cents, and not in games."""
    seen: int
    mistakes: int
    cost: float
    last_mistake: Mistake | None


def add_decisions(
    db: Connection, account_id: int, game: int, decisions: Sequence[Decision]
) -> None:
    db.executemany(
        "INSERT INTO decisions VALUES (?, ?, ?, ?)",
        [(account_id, game, at, DECISION.pack(one)) for at, one in enumerate(decisions)],
    )


def ungraded(db: Connection, limit: int, standard: str, scope: Scope) -> tuple[FinishedGame, ...]:
    """Each account's games come oldest first."""
    values = Scope(scope.player_id, scope.table, "blackjack").values
    accounts = sorted(db.execute(IN_SCOPE, values))
    games = (game for (id_,) in accounts for game in _next_games(db, id_, standard, limit))
    return tuple(islice(games, limit))


def graded_games(db: Connection, account_id: int | None, standard: str) -> int:
    return last_graded(db, account_id, standard)[1]


def record(db: Connection, graded: GradedGame) -> None:
    """Ignores a game that has been graded, cleared or restored away in the meantime."""
    game = graded.game
    if list(_next_games(db, game.account_id, game.standard, 1)) != [game]:
        return
    db.execute(
        "REPLACE INTO grading VALUES (?, ?, ?, ?)",
        (game.account_id, game.standard, game.round_id, game.number),
    )
    for grade in graded.grades:
        _add_grade(db, game, grade)
    if graded.expectation:
        _plot(db, game, graded.expectation)


def spots(db: Connection, account_id: int | None, standard: str) -> tuple[SpotGrades, ...]:
    """A player's grades in each cell of the chart, the costliest first."""
    rows = db.execute(
        "SELECT spot, betting, seen, mistakes, cost, last_mistake FROM grades"
        " WHERE account_id = ? AND standard = ? ORDER BY cost DESC, spot",
        (account_id, standard),
    )
    return tuple(
        SpotGrades(spot, bool(betting), seen, mistakes, cost, unpack_mistake(blob))
        for spot, betting, seen, mistakes, cost, blob in rows
    )


def _plot(db: Connection, game: FinishedGame, expectation: Expectation) -> None:
    sums = game.actual, expectation.edge * (game.bet or 1), expectation.cost
    if game.in_match:
        sums = 0, 0, 0
    elif game.bet and not game.void:
        graphs.add_bet(db, game.account_id, game.bet, expectation.edge)
    graphs.plot_luck(db, game.account_id, game.rules.betting, game.number, *sums)


def _add_grade(db: Connection, game: FinishedGame, grade: Grade) -> None:
    is_wrong = grade.cost > 0
    mistake = Mistake(game.rules, grade.situation, grade.move, grade.best)
    cell = game.account_id, game.standard, game.rules.betting, grade.spot, grade.move
    db.execute(
        "INSERT INTO grades VALUES (?, ?, ?, ?, ?, 1, ?, ?, ?) ON CONFLICT DO UPDATE SET"
        " seen = seen + 1, mistakes = mistakes + excluded.mistakes, cost = cost + excluded.cost,"
        " last_mistake = coalesce(excluded.last_mistake, last_mistake)",
        (
            *cell,
            is_wrong,
            grade.cost * (not game.in_match),
            pack_mistake(mistake) if is_wrong else None,
        ),
    )
    if is_wrong and not _was_reviewed(db, game):
        player_id, table = db.execute(
            "SELECT player_id, name FROM accounts JOIN tables ON tables.id = table_id"
            " WHERE accounts.id = ?",
            (game.account_id,),
        ).fetchone()
        notebook = Notebook(player_id, table, game.standard)
        training.save_review(db, notebook, SavedReview(grade.spot, mistake))


def _was_reviewed(db: Connection, game: FinishedGame) -> bool:
    """Whether an upgrade has it graded again. Its mistakes may have been mastered since."""
    query = "SELECT 1 FROM grading WHERE account_id = ? AND standard = ? AND game >= ?"
    mark = game.account_id, f"{game.standard} reviewed", game.number
    return db.execute(query, mark).fetchone() is not None


def last_graded(db: Connection, account_id: int | None, standard: str) -> tuple[int, int]:
    """The round and the number of the last game that was graded."""
    query = "SELECT round_id, game FROM grading WHERE account_id = ? AND standard = ?"
    row = db.execute(query, (account_id, standard)).fetchone()
    if row is None and standard not in _FROM_THE_START:
        row = db.execute(
            "SELECT round_id, game FROM seats WHERE account_id = ?"
            " ORDER BY round_id DESC, seat DESC LIMIT 1 OFFSET ?",
            (account_id, REACH),
        ).fetchone()
    round_id, game = row or (0, 0)
    return round_id, game


def _next_games(
    db: Connection, account_id: int, standard: str, limit: int
) -> Iterator[FinishedGame]:
    return games_after(db, account_id, standard, last_graded(db, account_id, standard), limit)


def games_after(
    db: Connection, account_id: int, standard: str, reached: tuple[int, int], limit: int
) -> Iterator[FinishedGame]:
    """An account's games, oldest first, after the one that `reached` names by round and number."""
    seats = db.execute(
        "SELECT round_id, seat, game FROM seats WHERE account_id = ? AND round_id >= ? AND game > ?"
        " ORDER BY round_id, seat LIMIT ?",
        (account_id, *reached, limit),
    ).fetchall()
    for round_id, index, number in seats:
        past = rounds.get(db, round_id)
        assert isinstance(past.rules, BlackjackRules)
        which = account_id, standard, number, round_id, past.rules
        if not past.seats:
            yield FinishedGame(*which)
            continue
        settled = [event for event in past.events if isinstance(event, Settled)][index]
        rows = db.execute(
            "SELECT decision FROM decisions WHERE account_id = ? AND game = ? ORDER BY number",
            (account_id, number),
        )
        decisions = [DECISION.unpack_or_skip(blob) for (blob,) in rows]
        yield FinishedGame(
            *which,
            past.seats[index].bet,
            settled.main_net if past.rules.betting else SIGN[settled.result],
            settled.is_void,
            tuple(filter(None, decisions)),
            shoes.unseen_before(db, past),
            past.in_match,
        )
