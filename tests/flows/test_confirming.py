"""The one confirmation for what cannot be taken lightly: hold until it is full, then let go."""

import pytest

from tests.ui.appliance import appliance
from tests.ui.machine import WINDOW


@pytest.fixture
def device():
    with appliance() as device:
        yield device


@pytest.fixture
def asked(start, device):
    from app.ui import screens

    machine = start()
    machine.app.go(screens.QuitScreen)
    return machine.settle()


def requests(device):
    return [file.name for file in device.requests.iterdir()]


@pytest.mark.parametrize("by", ["touch", "buttons"])
def test_a_full_hold_powers_off(asked, device, by):
    asked.confirm("power-off", by)
    assert requests(device) == ["poweroff"]


@pytest.mark.parametrize("seconds", [0.08, 0.7, 1.4])
def test_a_shorter_press_only_says_what_to_do(asked, device, seconds):
    asked.step_to("power-off").press("stay", seconds=seconds)
    assert "Hold it down until it is full" in asked.text
    asked.touch(asked.point_of("restart"), seconds)
    assert (asked.settle().screen, requests(device)) == ("quit", [])


def test_it_fills_visibly_and_says_when_to_let_go(asked, device):
    def held_button():
        return next(one for one in asked.app.presenter.items() if getattr(one, "filled", None))

    asked.step_to("power-off").pin("stay").drive_low()
    assert "Hold STAY: confirm" in asked.wait(0.75).text
    assert (held_button().filled, held_button().note) == (pytest.approx(0.5), "Keep holding")
    asked.wait(1)
    assert (held_button().filled, held_button().note, requests(device)) == (1, "Now let go", [])


def test_sliding_off_calls_it_off(asked, device):
    WINDOW.dispatch("on_mouse_down", *asked.pixel_of(asked.point_of("power-off")), "left", [])
    asked.wait(2)
    WINDOW.dispatch("on_mouse_move", 5, 200, [])
    WINDOW.dispatch("on_mouse_up", 5, 200, "left", [])
    assert (asked.settle().screen, requests(device)) == ("quit", [])


def test_a_jammed_button_does_not_confirm_and_hit_still_goes_back(asked, device):
    asked.step_to("power-off").press("stay", seconds=8)
    assert (asked.hold("hit").screen, requests(device)) == ("menu", [])


def test_two_short_presses_with_the_release_between_them_lost_do_not_confirm(asked, device):
    from hardware.buttons import Edge

    asked.step_to("power-off")
    for pressed, seconds in ((True, 1.6), (True, 0.1), (False, 0.1)):
        asked.app.inputs.edge(Edge("stay", pressed, asked.now))
        asked.wait(seconds)
    assert requests(device) == []


def test_a_key_that_repeats_while_it_is_held_confirms(asked, device):
    asked.step_to("power-off").key(ord("s"), seconds=0.05, repeats=40)
    assert requests(device) == ["poweroff"]
