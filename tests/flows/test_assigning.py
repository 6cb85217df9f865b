"""Gamepads, and the owner's assigning of pins, keys and gamepad buttons by pressing them."""

import pytest

from hardware.gamepads import PadEdge

LEFT_CTRL, LEFT_ALT = 305, 308


def pad(machine, *numbers, seconds=0.08, ending="up"):
    for number in numbers:
        for phase, pause in (("down", seconds), (ending, 0.03)):
            machine.kivy.sources.report(PadEdge("input7", number, phase))
            machine.wait(pause)
        machine.settle()
    return machine


def gpio(machine, *pins):
    for pin in pins:
        machine.pins.pin(pin).drive_low()
        machine.wait(0.08).pins.pin(pin).drive_high()
        machine.settle()
    return machine


def key(machine, *codes):
    for code in codes:
        machine.key(code)
    return machine


def assigning(machine, button):
    return machine.tap("more", "settings", "owner", "buttons", ("assign", button))


def at_a_table(machine):
    return machine.restart().tap("play", "right")


def test_a_gamepad_plays_out_of_the_box_and_its_bounce_is_one_press(start):
    machine = pad(start(cards="2 T 3 7 4 5"), 2, 2)
    for phase in ["down", "up"] * 4 + ["down"]:
        machine.kivy.sources.report(PadEdge("input7", 1, phase))
        machine.wait(0.002)
    assert pad(machine, 1).cards == "T 2 3 4"
    assert pad(machine, 1, ending="lost").cards == "T 2 3 4"
    assert pad(machine, 9).cards == "T 2 3 4"


def test_a_gamepad_holds_and_switches_speech_on(start):
    machine = pad(start().tap("more"), 1, seconds=0.7)
    assert machine.screen == "menu"
    for number in (1, 2):
        machine.kivy.sources.report(PadEdge("input7", number, "down"))
    assert machine.wait(2.1).app.preferences.speech


@pytest.mark.parametrize(
    ("press", "control", "shown"),
    [(pad, 7, "pad 7"), (gpio, 13, "GPIO13"), (key, LEFT_CTRL, "Left Ctrl")],
)
def test_what_is_pressed_twice_becomes_the_button_and_is_saved(start, press, control, shown):
    machine = press(assigning(start(cards="5 T 6 7 9"), "double"), control)
    assert "once more" in machine.text
    assert shown in press(machine, control).text
    assert (machine.screen, machine.app.setup.copied) == ("assign", ())
    assert "20" in press(at_a_table(machine), control).text
    assert machine.session.state().turn is None


def test_it_is_done_by_the_two_buttons_which_can_change_places(start):
    machine = start().choose("more", "settings", "owner", "buttons", ("assign", "hit"))
    buttons = gpio(machine, 27, 27).app.setup.settings.buttons
    assert (buttons.hit, buttons.stay, machine.app.setup.faults) == (27, 17, ())
    assert gpio(machine, 27).top.focus == ("assign", "stay")


@pytest.mark.parametrize(("press", "control"), [(pad, 1), (gpio, 17), (key, ord("h"))])
def test_hit_cannot_be_given_away(start, press, control):
    machine = press(assigning(start(), "menu"), control, control)
    assert "That one is HIT" in machine.text
    assert machine.app.setup.from_saved == {}


def test_an_encoders_key_survives_the_assigning_of_another(start):
    machine = key(assigning(start(), "hit"), LEFT_CTRL, LEFT_CTRL)
    key(machine.tap(("assign", "hit")), LEFT_ALT, LEFT_ALT)
    assert machine.app.setup.settings.keys.hit == ("left", "left_ctrl", "left_alt")


def test_a_control_moves_between_extra_buttons_and_can_be_unassigned(start):
    machine = pad(assigning(start(), "double"), 5, 5)
    pad(machine.tap(("assign", "split")), 5, 5)
    assert machine.app.setup.from_saved == {"pad.split": 5}
    assert machine.tap(("assign", "split")).confirm("reset").app.setup.from_saved == {}


def test_two_different_presses_assign_nothing_and_waiting_lets_go_of_the_spare_pins(start):
    machine = gpio(assigning(start(), "hit"), 5, 6)
    assert (machine.wait(16).screen, machine.app.setup.from_saved) == ("assign", {})
    assert machine.pins.pin(5).when_changed is None


def test_the_settings_file_wins_and_the_pin_guards_the_way_from_the_button_test(start):
    machine = start(settings='[pad]\nhit = 3\n[owner]\npin = "1590"')
    assert machine.tap("more", "settings", "self-test", "buttons", "assign").screen == "pin"
    machine.type("1590").key(13).tap(("assign", "hit"))
    assert "set in hitstay.toml" in pad(machine, 4, 4).text


def test_a_pad_button_that_the_file_gives_twice_is_a_fault(start):
    setup = start(settings="[pad]\nhit = 3\ndeal = 3").app.setup
    assert [fault.keys for fault in setup.faults] == [("pad.hit", "pad.deal")]
