"""The owner sets the device up on its screen, and a PIN keeps guests out."""

import pytest

from app.games.dice import Call
from app.ui import screens
from tests.play.sessions import throw

PIN = '[owner]\npin = "1234"\n'


def unlock(machine, pin="1234"):
    assert machine.screen == "pin"
    return machine.type(pin).tap("OK")


@pytest.mark.parametrize("by", ["tap", "choose"])
def test_each_kind_of_setting_is_changed_and_kept(start, by):
    machine = start()
    go = getattr(machine, by)
    go(
        "more",
        "settings",
        "owner",
        "screen-and-sound",
        "theme.felt",
        "Blue",
        "sound.max_volume",
        "60%",
        "back",
        "tables.players_own",
    )
    go("tables.offered", ("table", "casino"), "back", "device.name")
    machine.type(" II").tap("Done")
    settings = machine.restart().app.setup.settings
    assert (settings.theme.felt, settings.sound.max_volume) == ("blue", 60)
    assert not settings.tables.players_own
    assert "Hitstay II" in machine.text
    assert "Play Las Vegas" in machine.text


def test_the_last_table_stays_on_offer(start):
    machine = start()
    machine.app.maintenance.setup.change("tables.offered", ["dice"])
    machine.tap("more", "settings", "owner", "tables.offered", ("table", "dice"))
    assert "At least one table" in machine.text
    assert machine.app.setup.settings.tables.offered == ("dice",)


def test_what_the_file_sets_shows_as_locked(start):
    machine = start(settings='[theme]\nfelt = "red"\n').tap(
        "more", "settings", "owner", "screen-and-sound", "theme.felt"
    )
    assert machine.screen == "screen-and-sound"
    assert "Set in hitstay.toml: Red" in machine.text


def test_a_pin_is_set_by_typing_it_twice_and_can_be_removed(start):
    machine = start().tap("more", "settings", "owner", "owner.pin")
    machine.type("2468").tap("OK").type("2469").tap("OK")
    assert "differ" in machine.text
    assert not machine.app.setup.has_pin
    machine.type("2468").tap("OK").type("2468").tap("OK")
    machine.restart().tap("more", "settings", "owner")
    unlock(machine, "2468").tap("owner.pin", "remove", "back", "owner")
    assert machine.screen == "owner"


@pytest.mark.parametrize(("settings", "screen"), [(PIN, "settings"), ("", "choose")])
def test_left_alone_the_menu_locks_if_there_is_a_pin(start, settings, screen):
    machine = start(settings=settings).tap("more", "settings", "owner")
    if settings:
        unlock(machine)
    assert machine.tap("device.currency").wait(100).screen == screen


def test_the_pin_guards_the_brightness_for_one_visit(start):
    machine = start(settings=PIN).tap("more", "settings", "brightness")
    unlock(machine).tap(("brightness", "minus"))
    assert machine.app.preferences.brightness == 90
    assert ("brightness", "minus") not in machine.wait(60).page.targets
    unlock(machine.tap("brightness")).tap("self-test", "back")
    assert ("brightness", "minus") not in machine.page.targets


def test_the_pin_guards_the_name_of_a_player_who_has_played(start):
    machine = start(settings=PIN).tap("players", ("player", 1), "rename")
    assert machine.screen == "naming"
    machine.session.sit("dice")
    throw(machine.session, Call.OVER, 100)
    assert unlock(machine.tap("back", "rename")).screen == "naming"


def test_the_orientation_is_chosen_by_its_result(start):
    machine = start().tap(
        "more", "settings", "owner", "screen-and-sound", "display.rotation", "Portrait"
    )
    assert machine.page.is_portrait
    assert machine.restart().app.setup.settings.display.rotation == 90
    machine.tap("more", "settings", "owner", "screen-and-sound", "display.rotation", "Landscape")
    assert machine.app.setup.saved.values == {}


def test_the_keypad_times_out(start):
    machine = start(settings=PIN).tap("more", "settings", "owner").type("12")
    assert machine.wait(80).screen == "pin"
    assert machine.wait(15).screen == "settings"


def test_a_keyboard_opened_with_the_pin_closes_but_not_one_opened_afterwards(start):
    machine = start(settings=PIN).tap("more", "settings")
    keyboard = machine.top.opens(screens.TextScreen, "Name", "", 10, print)
    machine.top.as_owner(keyboard)
    assert unlock(machine.settle()).top.takes_text
    assert machine.wait(95).screen == "settings"
    unlock(machine.tap("brightness")).tap("personal")
    assert machine.wait(95).screen == "accessibility"
