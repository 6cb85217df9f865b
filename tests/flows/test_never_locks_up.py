"""Faults in the background, in the saved game and in a thread do not leave the machine stuck."""

from threading import Event

import pytest

from app.coach.coaching import Coach
from app.play.session import Session
from hardware import service


def broken(*arguments):
    raise ZeroDivisionError


def test_play_goes_on_when_grading_fails(start, monkeypatch, caplog):
    monkeypatch.setattr(Coach, "grade_some", broken)
    machine = start(table="casino", cards="T 9 T 8").tap("right", "right").restart()
    assert machine.screen == "table"
    assert "ZeroDivisionError" in caplog.text


def test_play_goes_on_when_a_hint_fails(start, monkeypatch, caplog):
    monkeypatch.setattr("app.coach.coaching.advise", broken)
    machine = start(table="casino", cards="T 9 T 8").tap("right", "hint")
    assert "could not be worked out" in machine.text
    assert "ZeroDivisionError" in caplog.text
    assert "20 beats 17." in machine.tap("right").text


def test_a_waiting_hand_that_cannot_be_shown_leaves_the_rest_playable(start, monkeypatch):
    machine = start(cards="T 9 T 8").tap("Tables", "Casino", "right")
    monkeypatch.setattr("app.ui.screens.table.blackjack.BlackjackScreen.draw", broken)
    assert machine.restart().screen == "menu"
    assert "Casino could not be shown" in machine.text
    assert machine.tap("tables", "Over / Under 7").screen == "dice"


def test_a_saved_game_that_cannot_be_read_offers_a_way_on(start, monkeypatch):
    real = Session.overview
    monkeypatch.setattr(
        Session, "overview", lambda self: broken() if self.mode == "saved" else real(self)
    )
    machine = start()
    assert machine.screen == "storage"
    assert {"restore", "try-again"} <= set(machine.page.targets)
    assert machine.tap("unsaved").screen == "menu"


def test_a_recovery_is_told_at_each_start_until_somebody_has_seen_it(start, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data/hitstay.db").write_bytes(b"not a database" * 500)
    machine = start()
    assert "damaged" in machine.restart().text
    assert machine.tap("carry-on").restart().screen == "menu"


def test_a_fault_during_the_demo_returns_to_the_real_game(start):
    machine = start(cards="T 9 T 8").tap("Tables", "Casino", "right").wait(125)
    machine.crashes_are_expected = True
    machine.app.fail(ZeroDivisionError())
    assert "20 beats 17." in machine.settle().tap("carry-on", "right").text


@pytest.mark.parametrize(("reports", "fed"), [(False, False), (True, True)])
def test_the_watchdog_is_fed_only_while_the_game_makes_progress(start, monkeypatch, reports, fed):
    from app.ui.shell.watchdog import Watchdog

    feeds, began, freed = [], Event(), Event()
    monkeypatch.setattr(service, "watchdog_interval", lambda: 5)
    monkeypatch.setattr(service, "feed_watchdog", lambda: feeds.append(machine.now))
    machine = start()
    app = machine.app
    Watchdog(app.timers, app.game.worker).feed()
    machine.wait(21)
    assert len(feeds) == 5

    report = app.follow(lambda percent: None)
    app.maintain(lambda owner: began.set() or freed.wait(), print, blocks=True)
    began.wait()
    for _ in range(4):
        if reports:
            report(0.5)
        machine.now += 5
        app.step()
    assert (feeds[-1] == machine.now) == fed
    freed.set()
    machine.wait(5)
    assert feeds[-1] == machine.now


def test_a_job_that_has_only_just_been_given_is_not_taken_for_a_hang(monkeypatch):
    from app.ui.shell.threads import Mailbox, Worker
    from app.ui.shell.timers import Timers
    from app.ui.shell.watchdog import Watchdog

    feeds = []
    monkeypatch.setattr(service, "watchdog_interval", lambda: 5)
    monkeypatch.setattr(service, "feed_watchdog", lambda: feeds.append(worker.pending))
    worker = Worker("never started", Mailbox())
    watchdog = Watchdog(Timers(lambda: 0), worker)
    watchdog.feed()
    worker.submit(print, print, print)
    watchdog.feed()
    watchdog.feed()
    assert feeds == [0, 1]
