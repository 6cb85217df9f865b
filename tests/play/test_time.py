"""Sittings, and the times in the history."""

import time

import pytest

from app.games.dice import Call
from app.games.moves import Move
from app.play.session import Session
from app.store.queries.sittings import LONGEST_BREAK
from app.views.seats import Bet, Tally
from hardware import clock
from tests.play.sessions import NOON, TABLES, play, play_at_random, throw
from tests.play.stacking import Stacked


@pytest.fixture
def now():
    return [NOON]


@pytest.fixture
def session(tmp_path, now):
    chance = Stacked("T 9 T 9", "3 4 " * 9)
    with Session.open(tmp_path, TABLES, chance, lambda: now[0]) as session:
        yield session


def nets(session, sitting):
    return [(one.player.id, one.net) for one in session.records.side_by_side("dice", sitting)]


@pytest.mark.parametrize("later", [LONGEST_BREAK + 1, -600])
def test_players_are_compared_for_this_sitting_or_for_all_time(session, now, later):
    session.sit("dice", seats=2, bots=1)
    session.throw({1: Bet(100, call=Call.OVER), 2: Bet(500, call=Call.SEVEN)})
    now[0] += LONGEST_BREAK
    assert [seat.tally.losses for seat in session.sit("dice", seats=2, bots=1).seats] == [1, 0, 1]
    assert nets(session, sitting=True) == [(2, 2000), (1, -100)]
    now[0] = NOON + later
    state = throw(session, Call.SEVEN, 100).state
    assert [seat.tally for seat in state.seats] == [Tally(1), Tally(), Tally(0, 1)]
    assert nets(session, sitting=True) == [(1, 400)]
    assert nets(session, sitting=False) == [(2, 2000), (1, 300)]
    session.players.new_sitting()
    assert nets(session, sitting=True) == []


def test_an_open_hand_carries_its_sitting_through_a_break(session, now):
    play(session, "casino", {1: 500})
    before = play_at_random(session, "chaser", 3).seats[0].tally
    assert before.wins + before.losses + before.ties == 3
    now[0] += 2 * LONGEST_BREAK
    session.sit("casino")
    session.move(Move.STAY)
    assert session.sit("chaser").seats[0].tally == before


def test_time_never_runs_backwards_and_is_marked_when_it_would(session, now):
    session.sit("dice")
    for now[0] in (NOON, NOON - 500, NOON + 5):
        throw(session, Call.OVER, 100)
    times = [(past.played_at, past.time_trusted) for past in session.records.history()]
    assert times == [(NOON + 5, True), (NOON, False), (NOON, True)]


def test_the_time_of_a_clock_that_was_never_set_is_marked(tmp_path, monkeypatch):
    monkeypatch.setattr(clock, "is_set", lambda: False)
    session = Session.unsaved(TABLES)
    play_at_random(session, "dice", 1)
    session.archive.export(tmp_path / "a.json", "json")
    assert '"time_trusted":false' in (tmp_path / "a.json").read_text()


@pytest.mark.parametrize(
    ("model", "source", "age", "is_set"),
    [
        ("Some laptop", None, 0, True),
        ("Raspberry Pi 4", None, 0, False),
        ("Raspberry Pi 4", "run/systemd/timesync/synchronized", 0, True),
        ("Raspberry Pi 5", "sys/class/rtc/rtc0/since_epoch", 0, True),
        ("Raspberry Pi 5", "sys/class/rtc/rtc0/since_epoch", 10**9, False),
    ],
)
def test_when_a_clock_counts_as_set(tmp_path, model, source, age, is_set):
    files = {"sys/firmware/devicetree/base/model": model, source or "x": int(time.time()) - age}
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(f"{text}\n")
    assert clock.is_set(tmp_path) == is_set
