"""Hasty, stray and stuck presses, at the real table."""

import threading

import pytest

from app.play.session import Session
from hardware.fingers import Touch
from tests.ui.learner import open_train
from tests.ui.machine import WINDOW

LOW_CARDS = "2 9 2 8 2 2 2 2 2"


@pytest.fixture
def dealt(start):
    return start(table="casino", cards=LOW_CARDS).tap("right")


def hits(machine):
    return len(machine.session.state().situation.cards) - 2


def test_a_bouncing_button_hits_once(dealt):
    for _ in range(2):
        for drive in [dealt.pin("hit").drive_low, dealt.pin("hit").drive_high] * 3:
            drive()
            dealt.wait(0.001)
        dealt.pin("hit").drive_low()
        dealt.wait(0.05)
    dealt.pin("hit").drive_high()
    assert hits(dealt.settle()) == 1


def test_both_buttons_together_do_nothing(dealt):
    dealt.pin("stay").drive_low()
    dealt.press("hit")
    dealt.pin("stay").drive_high()
    assert hits(dealt.settle()) == 0


def test_a_touch_with_a_button_hits_once(dealt):
    dealt.pin("hit").drive_low()
    dealt.wait(0.02).tap("left", settle=False)
    dealt.pin("hit").drive_high()
    assert hits(dealt.settle()) == 1


def test_a_press_during_the_deal_only_finishes_it(start):
    machine = start(table="casino", cards=LOW_CARDS).tap("right", settle=False)
    assert machine.cards == ""
    machine.tap("left", settle=False)
    assert (machine.cards, hits(machine)) == ("9 2 2", 0)


def test_mashing_cannot_place_the_next_bet(dealt):
    for _ in range(40):
        dealt.press("stay", settle=False).wait(0.1)
    assert dealt.session.records.stats().games == 1
    assert dealt.session.state().turn is None


@pytest.mark.parametrize("point", [(300, 55), (200, 407), (390, 440), (600, 476)])
def test_a_tap_that_misses_the_bar_or_the_row_does_nothing(start, point):
    machine = start(table="proteus", cards="2 2")
    machine.app.prefer(coach="off")
    machine.tap("right").touch(point)
    assert hits(machine.settle()) == 0


@pytest.mark.parametrize(("point", "cards"), [((395, 200), "9 2 2 2"), ((405, 200), "9 8 2 2")])
def test_each_half_of_the_felt_is_its_side(dealt, point, cards):
    dealt.touch(point)
    assert dealt.settle().cards == cards


def test_a_stuck_button_is_reported_and_the_game_plays_on(dealt):
    dealt.pin("stay").drive_low()
    dealt.wait(5.1)
    assert "The STAY button is stuck" in dealt.app.presenter.warning
    dealt.hold().press("hit")
    assert hits(dealt) == 1


def test_a_slow_commit_shows_the_press_but_acts_once(dealt, monkeypatch):
    saved, move = threading.Event(), Session.move
    monkeypatch.setattr(Session, "move", lambda *at, **how: saved.wait() and move(*at, **how))
    inputs = dealt.app.inputs
    for _ in range(3):
        inputs.touch_down("finger", dealt.point_of("left"))
        assert dealt.app.presenter.lit is not None
        inputs.touch_up("finger")
        dealt.now += 1
    assert dealt.cards == "9 2 2"
    saved.set()
    assert hits(dealt.settle()) == 1


def test_a_slow_frame_does_not_turn_a_touch_into_a_hold(dealt):
    dealt.kivy.sources.report(Touch("finger", "down", 0.1, 0.9))
    dealt.wait(0.1)
    dealt.kivy.sources.report(Touch("finger", "up", 0.1, 0.9))
    dealt.now += 2
    assert hits(dealt.settle()) == 1


def test_a_slow_frame_does_not_turn_a_key_into_a_hold(dealt):
    from tests.ui.machine import WINDOW

    for event in (("on_key_down", ord("h"), 0, "h", []), ("on_key_up", ord("h"), 0)):
        WINDOW.dispatch(*event)
        dealt.frame()
        dealt.now += 2
    assert hits(dealt.settle()) == 1


def test_a_double_tap_does_not_answer_a_question(dealt):
    dealt.tap("menu").tap("Stay on all the hands left", "Stay on all", settle=False)
    assert dealt.settle().screen == "question"


def test_a_slow_stay_and_another_never_double(dealt):
    dealt.press("stay", seconds=0.62).press("stay")
    assert (dealt.cards, "$995" in dealt.text) == ("9 2 2", True)


@pytest.mark.parametrize(
    ("options", "point"),
    [
        ({"table": "dice"}, (479, 300)),
        ({"table": "dice"}, (560, 361)),
        ({"table": "casino", "seats": 2}, (560, 243)),
    ],
)
def test_a_tap_that_misses_a_tile_places_no_bet(start, options, point):
    machine = start(**options)
    if "seats" in options:
        machine.tap("right")
    machine.touch(point)
    state = machine.settle().session.state()
    assert (state.roll, state.round) == (None, None)


def test_staying_on_all_ends_like_any_round(dealt):
    dealt.tap("menu", "Stay on all the hands left").tap("Stay on all", settle=False)
    for _ in range(12):
        dealt.wait(0.35).tap("right", settle=False)
    assert "17 beats 4." in dealt.text


def test_a_toast_goes_with_the_next_press(start):
    machine = start()
    machine.app.toast("Stats cleared.")
    assert "Stats cleared." in machine.settle().text
    assert "Stats cleared." not in machine.tap("more", "Credits").text


def tap_twice_in_one_frame(machine, target):
    x, y = machine.pixel_of(machine.point_of(target))
    for event in ("on_mouse_down", "on_mouse_up") * 2:
        WINDOW.dispatch(event, x, y, "left", [])
    return machine.settle()


def test_a_second_tap_in_one_frame_cannot_do_what_the_first_has_ended(start):
    machine = open_train(start()).tap("course", "next").wait(4)
    tap_twice_in_one_frame(machine, "right")
    assert machine.screen == "tutorial"
    assert machine.top.play.moves_made == 1


def test_a_second_tap_in_one_frame_still_types(start):
    machine = start().tap("players", "Add a player", "Z")
    tap_twice_in_one_frame(machine, "o").tap("Done")
    assert "Zoo" in machine.text
