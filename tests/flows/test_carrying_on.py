"""Restarts, faults, other tables and an empty room: the hand is still there afterwards."""

import logging

import pytest

from app.play.session import Session
from app.store.errors import StorageError
from hardware.patterns import Pattern


@pytest.fixture
def mid_hand(start):
    return start(cards="T 9 4 8 2 5").tap("Tables", "Casino", "right", "left")


def finish(machine):
    assert (machine.screen, machine.cards) == ("table", "9 T 4 2")
    assert "21 beats 17." in machine.tap("left").text
    assert machine.session.records.stats().games == 1


def test_a_restart_returns_to_the_hand_and_later_to_its_result(mid_hand):
    finish(mid_hand.restart())
    mid_hand.restart()
    assert "$1,005" in mid_hand.text
    assert "21 beats 17." in mid_hand.tap("Play").text


def test_a_hand_waits_while_another_table_is_played(mid_hand):
    mid_hand.tap("menu", "Tables")
    assert "Your hand is waiting" in mid_hand.text
    finish(mid_hand.tap("Proteus", "menu", "Tables", "Casino"))


def test_a_hand_stays_with_its_player(mid_hand):
    roster = mid_hand.session.players
    roster.switch(roster.add("Ana").id)
    assert "Player 1 $995" in mid_hand.restart().text
    finish(mid_hand)
    assert "Ana $1,000" in mid_hand.tap("right").text


def test_the_menu_offers_to_stay_on_all_the_hands_left(mid_hand):
    mid_hand.tap("menu", "Stay on all the hands left", "Stay on all")
    assert "17 beats 16." in mid_hand.text


def test_an_unexpected_error_is_shown_and_logged_and_play_resumes(mid_hand, monkeypatch, caplog):
    mid_hand.crashes_are_expected = True
    with monkeypatch.context() as patch:
        patch.setattr(Session, "move", lambda session, move: 1 / 0)
        mid_hand.tap("left")
    assert (mid_hand.screen, mid_hand.led) == ("error", Pattern.FAULT)
    [entry] = [record for record in caplog.records if record.levelno == logging.ERROR]
    assert entry.exc_info[0] is ZeroDivisionError
    finish(mid_hand.choose("Carry on"))


def test_a_move_that_cannot_be_saved_is_not_shown(mid_hand, monkeypatch):
    def full(session, move):
        raise StorageError("The disk is full.")

    with monkeypatch.context() as patch:
        patch.setattr(Session, "move", full)
        mid_hand.tap("left")
    assert "The disk is full." in mid_hand.text
    finish(mid_hand.tap("Try again"))


def test_without_storage_there_is_labelled_unsaved_play(start, tmp_path):
    (tmp_path / "data").write_text("a file where the folder should be")
    machine = start(cards="T 9 T 8")
    assert (machine.screen, machine.led) == ("storage", Pattern.FAULT)
    machine.choose("unsaved", "Tables", "Casino").press("stay", "stay")
    assert "Win +$5" in machine.text
    assert "Not saving" in machine.text


def test_a_damaged_database_is_explained(start, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data/hitstay.db").write_bytes(b"not a database" * 500)
    machine = start()
    assert "damaged" in machine.text
    assert machine.choose("Carry on").screen == "menu"


def test_a_fault_in_the_settings_is_shown_and_the_game_starts(start):
    machine = start(settings="[buttons]\nstya = 5\n")
    assert "hitstay.toml: buttons.stya: There is no such key. Did you mean stay?" in machine.text
    assert "1 to check" in machine.choose("Carry on").text


def test_the_demo_saves_nothing_and_the_press_that_ends_it_does_nothing_else(mid_hand):
    mid_hand.wait(200)
    assert "Demo" in mid_hand.text
    assert mid_hand.app.game.demo.records.stats().games > 5
    finish(mid_hand.press("stay").tap("carry-on"))


def test_after_the_demo_the_screen_dims_until_a_press(mid_hand):
    mid_hand.wait(301)
    assert mid_hand.app.device.veil > 0.5
    mid_hand.tap("guest")
    assert mid_hand.app.device.veil == 0
    finish(mid_hand.tap("carry-on"))


def test_an_idle_table_is_not_drawn_again(mid_hand):
    assert mid_hand.frame()
    mid_hand.wait(30)
    assert not mid_hand.frame()


def test_a_path_that_is_not_utf_8_can_be_shown(mid_hand):
    mid_hand.app.fail(StorageError("/caf\udce9 is read-only."))
    assert "is read-only." in mid_hand.settle().text


@pytest.mark.parametrize(("driver", "levels"), [("kmsdrm", [1, 0.1, 1]), ("x11", [])])
def test_only_a_display_of_its_own_is_dimmed_by_its_backlight(start, monkeypatch, driver, levels):
    asked = []
    monkeypatch.setenv("SDL_VIDEODRIVER", driver)
    monkeypatch.setattr("app.ui.shell.device.set_backlight", lambda share: not asked.append(share))
    machine = start(settings="[display]\ndim_after = 5").wait(6)
    assert bool(machine.app.device.veil) != bool(levels)
    machine.press("hit")
    assert asked == levels
