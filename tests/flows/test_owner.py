"""The PIN, long work, Quit and the self-test."""

from threading import Event

import pytest

from app.games.errors import RefusedError
from app.store.errors import StorageError
from app.ui import screens
from app.ui.shell.startup import LANDING_SECONDS
from hardware.patterns import Pattern
from tests.ui.appliance import appliance

PIN = '[owner]\npin = "1590"\n'
ENTER, ESCAPE = 13, 27
CORNERS = ["top-left", "top-right", "bottom-left", "bottom-right"]


def run_long(machine, job, then):
    machine.wait(LANDING_SECONDS).app.go(
        screens.WorkingScreen, "Counting", job, then, machine.top.refused
    )


@pytest.fixture
def device():
    with appliance() as device:
        yield device


def test_quit_asks_first(start):
    machine = start().choose("more", "Quit").press("stay")
    assert (machine.screen, machine.app.is_running) == ("more", True)
    assert not machine.choose("Quit", "Quit").app.is_running


def test_a_double_tap_does_not_quit(start):
    machine = start().tap("more")
    point = machine.point_of("quit")
    for _ in range(2):
        machine.touch(point)
    assert (machine.screen, machine.app.is_running) == ("quit", True)


def test_the_pin_is_typed_by_touch_and_never_shown(start):
    machine = start(settings=PIN).tap("more", "Quit", "Quit")
    blank = machine.text
    assert machine.tap(*"15977", "Delete", "Delete", "0").text == blank
    assert machine.app.is_running
    assert not machine.tap("OK").app.is_running


def test_the_pin_is_typed_by_the_buttons_alone(start):
    machine = start(settings=PIN).choose("more", "Quit", "Quit")
    for row, place in [(0, 0), (1, 1), (2, 2), (3, 1), (3, 2)]:
        assert machine.app.is_running
        machine.press(*["hit"] * row, "stay", *["hit"] * place, "stay", settle=False)
    assert not machine.settle().app.is_running


@pytest.mark.parametrize("disk_works", [True, False])
def test_guessing_is_slowed_also_after_leaving_the_keypad(start, tmp_path, disk_works):
    if not disk_works:
        (tmp_path / "data").write_text("A file in the folder's place.")
    machine = start(settings=PIN).tap(*["more"] * disk_works, "Quit", "Quit")
    assert "at least 4 digits" in machine.tap("1", "OK", "Delete").text
    for guess in ("1111", "2222", "3333"):
        machine.type(guess).key(ENTER)
    machine.tap("Back", "Quit").type("1590").key(ENTER)
    assert "Too many wrong PINs" in machine.text
    assert machine.app.is_running
    assert "Too many" not in machine.wait(10).text
    assert not machine.type("1590").key(ENTER).app.is_running


def test_a_pin_that_cannot_be_read_lets_nobody_through(start):
    machine = start(settings='[owner]\npin = "12"\n').tap("Carry on", "more", "Quit", "Quit")
    assert "Fix the settings file" in machine.type("0012").key(ENTER).text
    assert machine.press("stay").screen == "quit"
    assert machine.app.is_running


@pytest.mark.parametrize(("answer", "asked"), [("Power off", "poweroff"), ("Restart", "reboot")])
def test_the_appliance_asks_the_system_to_stop_and_waits(start, device, answer, asked):
    machine = start(settings=PIN).choose("more", "Quit", answer)
    assert not list(device.requests.iterdir())
    machine.type("1590").key(ENTER).hold().press("stay")
    assert [file.name for file in device.requests.iterdir()] == [asked]
    assert (machine.screen, machine.app.is_running) == ("leaving", True)
    assert "did not stop" in machine.wait(58).text
    assert machine.screen == "quit"


def test_a_system_that_cannot_be_asked_is_reported(start, device):
    device.requests.rmdir()
    machine = start().tap("more", "Quit", "Power off")
    assert machine.screen == "quit"
    assert "could not be asked to stop" in machine.text


def test_long_work_shows_its_progress_and_cannot_be_left(start):
    machine, results, begun, finish = start(), [], Event(), Event()

    def job(maintenance, progress):
        progress(0.4)
        begun.set()
        finish.wait(60)
        return "counted"

    run_long(machine, job, lambda result: results.append((result, machine.screen)))
    begun.wait(60)
    machine.app.step()
    machine.app.inputs.key_down(ESCAPE)
    machine.app.inputs.key_up(ESCAPE)
    machine.now += 200
    machine.app.step()
    seen = machine.screen, "40%" in machine.text
    finish.set()
    machine.step()
    assert seen == ("working", True)
    assert results == [("counted", "menu")]


@pytest.mark.parametrize(
    ("error", "screens", "words"),
    [
        (RefusedError("Not now."), ["menu"], "Not now."),
        (StorageError("No disk."), ["storage"], "No disk."),
        (KeyError(), ["error"], "KeyError"),
    ],
)
def test_long_work_that_fails_closes_its_screen(start, error, screens, words):
    machine, results = start(), []
    machine.crashes_are_expected = True

    def job(maintenance, progress):
        raise error

    run_long(machine, job, results.append)
    assert words in machine.settle().text
    assert [screen.name for screen in machine.app.stack.screens] == screens
    assert machine.app.inputs.is_listening
    assert not results


def test_buttons_on_test_light_up_and_count_and_go_nowhere(start):
    machine = start().choose("more", "Settings", "Self-test", "Buttons")
    machine.press("hit", "stay", "stay").hold("hit").press("stay", seconds=2.5).wait(200)
    assert (machine.screen, "STAY 2 presses" in machine.text) == ("button-test", True)
    machine.pin("stay").drive_low()
    text = machine.wait(0.1).text
    assert "HIT 1 press GPIO17 · pad 1 · keys H, Left STAY Pressed GPIO27" in text
    machine.wait(3.2).pin("stay").drive_high()
    assert machine.settle().screen == "self-test"
    assert machine.tap("Buttons").key(ESCAPE).screen == "self-test"


def test_the_button_test_can_be_left_with_one_button_stuck(start):
    machine = start().tap("more", "Settings", "Self-test", "Buttons")
    machine.pin("hit").drive_low()
    machine.wait(0.1).pin("stay").drive_low()
    machine.wait(6).pin("stay").drive_high()
    machine.app.prefer(speech=False)  # Two that are down at once switch it on.
    assert machine.settle().hold("stay").wait(4).screen == "button-test"
    assert machine.press("stay", seconds=3.3).screen == "self-test"


def test_by_ear_an_ordinary_hold_leaves_the_button_test(start):
    machine = start(settings="[sound]\nspeech = true").choose("more", "Settings", "Self-test")
    machine.choose("Buttons").listen()
    assert "HIT, 1 press" in machine.press("hit").listen()
    assert machine.hold().screen == "self-test"


def test_every_led_pattern_can_be_tried(start):
    machine, shown = start().choose("more", "Settings", "Self-test", "LED"), set()
    for _ in Pattern:
        shown.add(machine.press("stay", settle=False).led)
        machine.press("hit")
    assert shown == set(Pattern)
    assert machine.tap("Fault").wait(30).led is Pattern.FAULT
    assert machine.hold().led is Pattern.IDLE


def test_the_touch_corners_are_counted_once_each(start):
    machine = start().tap(
        "more", "Settings", "Self-test", "Touch corners", *CORNERS[:3], CORNERS[0]
    )
    assert "3 of 4" in machine.text
    machine.touch((machine.page.box.width - 2, 478))
    assert "All four corners work" in machine.text
    assert machine.press("stay").screen == "self-test"


def test_the_self_test_shows_the_findings_and_changes_nothing(start, monkeypatch):
    machine = start(table="proteus", cards="T 9 T 8").tap("right", "right", "menu", "Settings")
    records = machine.session.records
    before = records.stats(), records.history()
    machine.tap("Self-test")
    assert "Hitstay" in machine.text
    assert "too low" not in machine.text
    monkeypatch.setattr("hardware.power.undervoltage", lambda root: True)
    assert "voltage is too low" in machine.choose("Check again").text
    assert "no sound on this device" in machine.choose("Play a sound").text
    assert "Power: a fault" in machine.choose("All findings").text
    assert "official power supply" in machine.text
    assert (records.stats(), records.history()) == before
    assert before[0].games == 1
