"""What the self-test measures, with frames that come at a known pace on the test's clock."""

import sqlite3
from contextlib import closing

import pytest

from app.ui import screens
from tests.ui.appliance import appliance


def time_a_deal(machine, frame_seconds):
    machine.tap("speed", settle=False)
    seats = 0
    for _ in range(1000):
        if machine.screen != "speed-test":
            return seats
        seats = len(machine.top.view.scene.seats)
        machine.now += frame_seconds
        machine.step()
        machine.app.note_frame()
    raise AssertionError("the deal never ended")


def open_self_test(machine):
    machine.app.go(screens.SelfTestScreen)
    return machine.settle()


@pytest.mark.parametrize(("seconds", "stutters"), [(0.02, False), (0.05, True)])
def test_a_five_seat_deal_is_timed_and_nothing_is_saved(start, seconds, stutters):
    machine = open_self_test(start())
    assert "No deal has been timed." in machine.text
    assert time_a_deal(machine, seconds) == 5
    assert f"{seconds * 1000:.0f} ms a frame" in machine.settle().text
    [frames] = [one for one in machine.top._all_findings if "a frame" in one.found]
    assert ("stutter" in frames.advice) == stutters
    assert (machine.session.records.stats().games, machine.app.stopwatch.presses) == (0, ())


def test_a_press_ends_the_speed_test_and_leaves_no_figure(start):
    machine = open_self_test(start()).tap("speed", settle=False).wait(1.5)
    machine.app.note_frame()
    machine.wait(0.02).app.note_frame()
    assert (machine.press("hit").screen, machine.app.stopwatch.frames) == ("self-test", ())


def test_a_press_is_timed_only_if_it_brings_cards(start):
    machine = start(table="casino", cards="5 9 4 8 2")
    for target in (("chip", 500), "right"):
        machine.tap(target, settle=False).now += 0.07
        machine.step()
        machine.frame()
        machine.settle()
    assert machine.app.stopwatch.presses == pytest.approx((0.07,))


def test_the_diagnostics_carry_the_figures_and_name_no_player(start):
    with appliance() as device:
        stick, machine = device.plug_in(), start(cards="T 9 T 8")
        machine.session.players.rename(1, "Zoë O'Neil")
        machine.tap("play", "right", "right")
        time_a_deal(open_self_test(machine), 0.02)
        with closing(sqlite3.connect(machine.data_dir / "hitstay.db")) as db, db:
            db.execute("UPDATE accounts SET balance = 1")
        (machine.data_dir / "hitstay.log").write_text('KeyError: Player(name="Zoë O\'Neil")')
        machine.app.maintenance.save_diagnostics(lambda share: None)
        [report] = (file.read_text() for file in stick.iterdir())
    assert "20 ms a frame in a five-seat deal" in report
    assert "<player> at Casino: the balance is" in report
    assert 'KeyError: Player(name="<player>")' in report
    assert "Zoë" not in report
