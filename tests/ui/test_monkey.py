"""A short run of the monkey, and proof that its watch notices each kind of fault."""

import sqlite3
from contextlib import closing

import pytest

from tests.ui.monkey.run import WAYS, let_loose
from tests.ui.monkey.way_home import DeadEndError, go_home


@pytest.fixture
def monkey(tmp_path):
    with let_loose(tmp_path, seed=2) as monkey:
        yield monkey


def run(monkey, inputs):
    for _ in range(inputs):
        monkey.act()


def test_a_short_run_breaks_nothing(monkey):
    run(monkey, 1500)
    assert monkey.audit().rounds > 20
    assert len(monkey.screens) > 20
    assert monkey.escapes.total() > 20


def test_an_exception_on_a_screen_is_noticed(monkey, monkeypatch):
    monkeypatch.setattr("app.ui.screens.table_list.TableListScreen.loaded", lambda _: 1 / 0)
    with pytest.raises(AssertionError, match="ZeroDivisionError"):
        run(monkey, 2000)


@pytest.mark.parametrize("way", WAYS)
def test_a_dead_end_is_noticed(monkey, monkeypatch, way):
    monkeypatch.setattr("app.ui.screens.credits.CreditsScreen.back", lambda _: None)
    with pytest.raises(DeadEndError, match=f"by {way}: credits"):
        go_home(monkey.machine.tap("Credits"), way)


def test_books_that_do_not_balance_are_noticed(monkey):
    machine = monkey.machine.tap("Over / Under 7", "right")
    with closing(sqlite3.connect(machine.data_dir / "hitstay.db")) as db, db:
        db.execute("UPDATE accounts SET balance = balance + 1")
    with pytest.raises(AssertionError, match="the ledger"):
        monkey.audit()
