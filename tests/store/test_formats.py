"""A database of every released format must play on, whatever has changed in the code since."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from app.coach.coaching import Coach
from app.coach.report import full_accuracy
from app.coach.standards import CHART
from app.games.moves import Move
from app.games.scene import replay
from app.store import schema
from app.store.queries.training import Notebook
from deploy.tools.format_fixture import FIXTURES, write
from tests.play.sessions import open_saved


@pytest.fixture(params=range(1, len(schema.FORMATS) + 1))
def session(request, tmp_path):
    fixture = FIXTURES / f"format_{request.param}.db"
    if schema.is_current(request.param) and not fixture.exists():
        write(fixture := tmp_path / "current.db")
    shutil.copy(fixture, tmp_path / "hitstay.db")
    with open_saved(tmp_path) as session:
        assert session.notices == ()
        yield session


def test_a_whole_database_is_known_by_its_fingerprint(session, tmp_path):
    """If the newest format has changed, put the new number in USUAL_FINGERPRINT."""
    with closing(sqlite3.connect(tmp_path / "hitstay.db")) as db:
        assert schema.fingerprint(db, len(schema.FORMATS)) == schema.USUAL_FINGERPRINT


def test_its_open_round_plays_on(session):
    state = session.sit("casino")
    assert (state.round.names, state.situation.total) == (("Player 1", "李雷"), 16)
    session.move(Move.HIT)
    state = session.move(Move.STAY).state
    assert [seat.balance for seat in state.seats] == [102_500, 99_250]
    assert session.archive.audit().problems == ()


def test_its_history_reads_as_it_was_played(session):
    proteus, dice, casino = session.records.history()
    assert replay(proteus.events).hand(0, 0).total == 16
    assert (dice.roll.dice, dice.roll.net) == ((3, 4), 4000)
    assert [(seat.name, seat.net) for seat in casino.seats] == [("Player 1", 1500), ("李雷", -250)]
    assert [hand.total for hand in replay(casino.events).seats[0].hands] == [18, 19]
    assert (session.records.stats().games, session.records.stats().net) == (3, 1250)


def test_its_grades_and_preferences_are_kept(session):
    (spot,) = session.grades.spots(1, "casino")
    assert (spot.cost, spot.last_mistake.move) == (36.0, Move.INSURE)
    assert [move for _, move in session.grades.ungraded(1)[0].decisions] == ["decline", "surrender"]
    assert (session.preferences().pace, session.overview().last_table.name) == ("fast", "proteus")


def test_its_luck_graph_has_each_game_once(session):
    while Coach(session.grades).grade_some():
        pass
    points = session.grades.luck(1, "casino")
    assert [(point.games, point.actual) for point in points] == [(0, 0), (1, 1500)]


def test_its_games_are_held_to_the_chart_too(session):
    standings = session.records.standings(table="casino")
    tallies = [full_accuracy(session.grades, standing, CHART) for standing in standings]
    assert [(tally.decisions, tally.mistakes) for tally in tallies] == [(4, 2), (2, 0)]
    reviews, _answered = session.grades.reviews(Notebook(1, "casino", "exact"))
    assert [review.spot for review in reviews] == ["insurance"]
