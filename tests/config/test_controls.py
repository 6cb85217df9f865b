"""The settings for more buttons, their lamps, and keys."""

import pytest

from app.owner.wiring import key_bindings, key_names, wiring_of


def test_only_the_buttons_and_lamps_that_have_a_pin_are_wired(load):
    loaded = load("[buttons]\ndouble = GPIO 5\nsplit = off\ndeal = 0\n[lamps]\nhit = 6\nlit = low")
    wiring = wiring_of(loaded.settings)
    assert wiring.buttons == {"hit": 17, "stay": 27, "double": 5, "deal": 0}
    assert (wiring.lamps, wiring.lamps_lit, loaded.faults) == ({"hit": 6}, "low", ())


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        ("[buttons]\ndouble = 22", ("buttons.double", "led.pins")),
        ("[lamps]\nhit = 17", ("buttons.hit", "lamps.hit")),
        ("[lamps]\npin = none", ("lamps.pin",)),
        ("[keys]\nhit = banana", ("keys.hit",)),
    ],
)
def test_a_wiring_mistake_is_named_and_leaves_the_defaults(load, text, keys):
    loaded = load(text)
    assert ([fault.keys for fault in loaded.faults], loaded.settings) == ([keys], load("").settings)


@pytest.mark.parametrize(
    ("spellings", "names"),
    [
        (["Left Ctrl", "LCTRL", '"left-ctrl"', "[leftctrl]"], ("left_ctrl",)),
        (["1, Return", '[1, "enter"]', "1 enter"], ("1", "enter")),
        (["Esc"], ("escape",)),
        (['[","]', "comma"], ("comma",)),
        (["none", "[]"], ()),
    ],
)
def test_keys_go_by_their_usual_names(load, spellings, names):
    for written in spellings:
        loaded = load(f"[keys]\nhit = {written}")
        assert (loaded.settings.keys.hit, loaded.faults) == (names, ()), written


def test_a_default_key_gives_way_to_a_remapped_one(load):
    loaded = load("[keys]\nhit = space")
    keys = loaded.settings.keys
    assert (key_bindings(keys)[ord(" ")].button, loaded.faults) == ("hit", ())
    assert key_names(keys, "deal") == ["enter"]


def test_two_buttons_cannot_be_given_one_key(load):
    loaded = load("[keys]\nhit = ctrl\nstay = left ctrl")
    assert [fault.keys for fault in loaded.faults] == [("keys.hit", "keys.stay")]
    assert (loaded.settings.keys.hit, loaded.settings.keys.stay) == (("ctrl",), ("s", "right"))


def test_a_missing_value_is_filled_in_from_its_own_section(load):
    assert load("[keys]\ndouble =").faults[0].correction == 'double = ["d"]'
