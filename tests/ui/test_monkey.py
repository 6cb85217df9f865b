"""A short run of the monkey, and proof that its watch notices each kind of fault."""

import sqlite3
from contextlib import closing

import pytest

from tests.ui.every_screen import every_screen
from tests.ui.monkey.errands import ROUTES
from tests.ui.monkey.run import WAYS, let_loose
from tests.ui.monkey.way_home import DeadEndError, go_home


@pytest.fixture
def monkey(tmp_path):
    with let_loose(tmp_path, seed=2) as monkey:
        yield monkey


def run(monkey, inputs):
    for _ in range(inputs):
        monkey.act()


@pytest.mark.parametrize("portrait", [False, True])
def test_a_short_run_breaks_nothing(tmp_path, portrait):
    with let_loose(tmp_path, seed=2 + portrait, portrait=portrait) as monkey:
        assert monkey.machine.page.is_portrait == portrait
        monkey.play_a_short_match()
        run(monkey, 750)
        assert monkey.audit().rounds > 10
        assert len(monkey.screens) > 15
        assert monkey.escapes.total() > 10


@pytest.mark.parametrize("screen", ROUTES)
def test_each_errand_leads_to_its_screen(monkey, screen):
    monkey.run_an_errand(screen)
    assert monkey.machine.screen == screen
    go_home(monkey.machine, "touch")


@pytest.mark.parametrize("screen", ["rule-editor", "count-check", "podium", "guide"])
def test_an_errand_arrives_after_a_guest_and_dice_and_past_the_owners_limits(monkey, screen):
    monkey.run_an_errand("guide")
    monkey.run_an_errand("dice")
    monkey.machine.press("stay")
    limits = {"tables.offered": ["pocket", "dice"], "tables.players_own": False}
    monkey.machine.app.maintenance.setup.change_all(limits)
    monkey.run_an_errand(screen)
    assert monkey.machine.screen == screen


def test_each_screen_has_an_errand_unless_it_needs_a_wait_a_fault_or_a_pin():
    waits = {"starting", "start-challenge", "solving", "working"}
    faults = {"error", "storage", "notices"}
    assert {screen.name for screen in every_screen()} - ROUTES.keys() == {*waits, *faults, "pin"}


@pytest.mark.parametrize("screen", ["leaving", "backups", "new-card"])
def test_short_presses_and_taps_never_clear_delete_restore_or_power_off(monkey, screen):
    monkey.run_an_errand(screen)
    confirmed = list(monkey.losses.confirmed)
    monkey.machine.wait(61)  # A device that was asked to stop gives up, and asks again.
    monkey.mash(150)
    assert monkey.losses.confirmed == confirmed


def test_a_loss_that_a_tap_can_cause_is_noticed(monkey, monkeypatch):
    monkeypatch.setattr("app.ui.page.Page.hold_button", lambda page, *button: page.button(*button))
    monkey.run_an_errand("leaving")
    with pytest.raises(AssertionError, match="power_off"):
        monkey.mash(1)


def test_the_screens_that_show_only_during_a_wait_are_reached(monkey):
    monkey.restart_slowly()
    monkey.give_up_on_a_solve()
    monkey.wait_for_a_challenge()
    assert monkey.screens["start-challenge", "landscape"] == 1
    assert monkey.screens["starting", "landscape"] == 1
    assert monkey.escapes["solving", "landscape", "touch"] == 1


def test_an_exception_on_a_screen_is_noticed(monkey, monkeypatch):
    monkeypatch.setattr("app.ui.screens.table_list.TableListScreen.loaded", lambda _: 1 / 0)
    with pytest.raises(AssertionError, match="ZeroDivisionError"):
        run(monkey, 2000)


@pytest.mark.parametrize("way", WAYS)
def test_a_dead_end_is_noticed(monkey, monkeypatch, way):
    monkeypatch.setattr("app.ui.screens.more.CreditsScreen.back", lambda _: None)
    with pytest.raises(DeadEndError, match=f"by {way}: credits"):
        go_home(monkey.machine.tap("more", "Credits"), way)


@pytest.mark.parametrize("way", WAYS)
def test_the_way_home_is_found_with_the_longest_hold(start, way):
    machine = start(table="pocket")
    machine.app.prefer(hold="longest")
    go_home(machine.tap("menu", "Rules", "edit", ("rule", "decks"), "2"), way)
    assert machine.screen == "menu"


def test_books_that_do_not_balance_are_noticed(monkey):
    machine = monkey.machine.tap("tables", "Over / Under 7", "right")
    with closing(sqlite3.connect(machine.data_dir / "hitstay.db")) as db, db:
        db.execute("UPDATE accounts SET balance = balance + 1")
    with pytest.raises(AssertionError, match="the ledger"):
        monkey.audit()
