"""The optional buttons, their lamps, and the keys."""

import pytest

from app.games.events import Moved
from app.ui import screens
from tests.ui.machine import WINDOW

BUTTONS = {"double": 5, "split": 6, "surrender": 13, "deal": 26, "menu": 16}
LAMPS = {"hit": 12, "double": 23, "split": 24, "deal": 25}
CABINET = "".join(
    f"{section}.{name} = {pin}\n"
    for section, pins in (("buttons", BUTTONS), ("lamps", LAMPS))
    for name, pin in pins.items()
)
ENTER, LEFT_CTRL = 13, 305
KEYS = {"double": ord("d"), "split": ord("p"), "surrender": ord("r"), "deal": ENTER}


def lit(machine):
    return {name for name, pin in LAMPS.items() if machine.pins.pin(pin).state}


def played(machine):
    (past,) = machine.session.records.history()
    return [event.move for event in past.events if isinstance(event, Moved)]


@pytest.fixture(params=["button", "key"])
def push(request):
    if request.param == "key":
        return lambda machine, name: machine.key(KEYS[name])
    return lambda machine, name: machine.press(name)


def test_a_round_is_dealt_split_and_doubled_with_one_press_each(start, push):
    machine = start(table="casino", cards="8 9 8 8 3 T T", settings=CABINET)
    assert lit(machine) & {"deal", "double", "split"} == {"deal"}
    assert lit(push(machine, "deal")) == {"hit", "double", "split"}
    assert lit(push(machine, "split")) == {"hit", "double"}
    push(machine, "split")
    push(machine, "deal")
    push(machine, "double").press("stay")
    assert played(machine) == ["split", "double", "stay"]


def test_surrender_has_its_button(start, push):
    machine = start(table="casino", cards="T 9 6 8", settings=CABINET)
    push(push(machine, "deal"), "surrender")
    assert "Are you sure?" in machine.text
    push(machine, "surrender")
    assert played(machine) == ["surrender"]


def test_mashing_deal_or_double_never_spends_more_than_meant(start):
    machine = start(table="casino", cards="6 9 5 8 T", settings=CABINET)
    machine.press("deal", settle=False)
    for _ in range(20):
        machine.press("double", settle=False).wait(0.1)
    assert machine.settle().session.state().situation.total == 11
    machine.press("double", settle=False)
    for _ in range(20):
        machine.press("deal", settle=False).wait(0.1)
    assert (played(machine.settle()), machine.session.state().turn) == (["double"], None)


def test_a_slow_press_of_double_is_not_a_hold(start):
    machine = start(table="casino", cards="6 9 5 8 T", settings=CABINET).press("deal")
    assert played(machine.press("double", seconds=1.5)) == ["double"]


def test_menu_pauses_a_hand_and_goes_back_to_it(start):
    machine = start(table="casino", cards="6 9 5 8", settings=CABINET).press("deal")
    table = machine.screen
    assert machine.press("menu").screen == "pause"
    assert machine.press("menu").screen == table


def test_the_self_test_counts_each_button_and_key_and_puts_out_its_lamp(start):
    machine = start(settings=CABINET)
    machine.app.go(screens.ButtonTestScreen)
    machine.settle().press("double", "split", "surrender", "deal")
    for code in (*KEYS.values(), ord(" ")):
        machine.key(code)
    for words in ("DOUBLE 2", "SPLIT 2", "SURRENDER 2", "DEAL 3", "GPIO26 · lamp GPIO25"):
        assert words in machine.text
    machine.pin("split").drive_low()
    assert lit(machine.wait(0.1)) == {"hit", "double", "deal"}
    machine.pin("split").drive_high()
    assert machine.settle().press("menu").screen == "menu"


def test_in_a_menu_deal_chooses_and_menu_goes_back_and_the_moves_do_nothing(start):
    machine = start(settings=CABINET)
    machine.app.go(screens.SettingsScreen)
    pace = machine.settle().app.preferences.pace
    assert machine.press("double", "split", "surrender").app.preferences.pace == pace
    assert machine.press("deal").app.preferences.pace != pace
    assert machine.press("menu").screen == "menu"


def test_a_stuck_button_is_named(start):
    machine = start(settings=CABINET)
    machine.pin("split").drive_low()
    assert "The SPLIT button is stuck" in machine.wait(6).app.presenter.warning


def test_lamps_are_dark_while_the_device_sleeps(start):
    machine = start(settings=CABINET + "display.demo_after = 0")
    assert lit(machine) == {"hit"}
    assert lit(machine.wait(301)) == set()


def test_a_remapped_key_replaces_the_old_one(start):
    machine = start(settings="[keys]\nhit = left ctrl")
    first = machine.top.focus
    assert machine.key(ord("h")).top.focus == first
    assert machine.key(LEFT_CTRL).top.focus != first


def test_an_encoders_key_stays_a_button_where_other_keys_type(start):
    machine = start(settings='[keys]\nhit = 1\n[owner]\npin = "2345"')
    passed = []
    machine.app.go(screens.KeypadScreen, lambda: passed.append(True))
    first = machine.settle().top.focus
    for digit in "12345":
        machine.key(ord(digit), types=digit)
    assert machine.top.focus != first
    machine.key(ENTER, repeats=3)
    assert (passed, machine.screen) == ([True], "menu")


def key_events(machine, *events):
    """Each is (is_down, seconds until the next), for H under a Russian layout."""
    for is_down, seconds in events:
        machine.kivy.sources.note_poll()
        if is_down:
            WINDOW.dispatch("on_key_down", 0x440, 11, None, [])
        else:
            WINDOW.dispatch("on_key_up", 0x440, 11)
        machine.wait(seconds)
    return machine.settle()


@pytest.mark.parametrize(
    ("events", "hits"),
    [
        ([(1, 0), (0, 0)], 1),
        ([(1, 0), (0, 0), (1, 0), (0, 0.025), (1, 0.1), (0, 0.025), (1, 0), (0, 0)], 1),
        ([(1, 0.05), (0, 0.06), (1, 0.05), (0, 0)], 2),
    ],
    ids=["within one frame", "bouncing both ways", "a quick double tap"],
)
def test_a_key_is_debounced_in_any_layout(start, events, hits):
    machine = start().tap("more")
    order = machine.page.focus_order()
    assert key_events(machine, *events).top.focus == order[hits]


def test_a_bouncing_key_can_be_held(start):
    machine = key_events(start().tap("more"), (1, 0), (0, 0.02), (1, 0.7), (0, 0))
    assert machine.screen == "menu"


def test_the_keypads_signs_can_be_buttons(start):
    machine = start(settings="[keys]\nhit = keypad .\nstay = [keypad +]\n").tap("more")
    assert machine.key(266).top.focus == machine.page.focus_order()[1]
    assert machine.key(270).screen != "more"
