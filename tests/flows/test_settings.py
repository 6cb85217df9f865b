from msgspec import structs

from app.views.preferences import Preferences

CHANGED = Preferences(
    pace="fast",
    coach="always",
    volume=50,
    mute=True,
    brightness=90,
    show_count=True,
    four_colour=True,
    reduced_motion=True,
)
LEVELS = [("volume", "minus"), ("volume", "minus"), "mute", ("brightness", "minus")]
SWITCHES = ["show_count", "four_colour", "reduced_motion"]


def test_every_setting_is_changed_by_touch_and_remembered(start):
    machine = start().tap("more", "Settings", "Fast", "Always", *LEVELS, *SWITCHES)
    assert machine.restart().app.preferences == CHANGED
    machine.tap("more", "Settings", *SWITCHES)
    assert machine.app.preferences == structs.replace(CHANGED, **dict.fromkeys(SWITCHES, False))


def test_every_setting_is_changed_by_the_buttons_alone(start):
    machine = start().choose("more", "Settings", "pace", "coach", "coach", *LEVELS, *SWITCHES)
    assert machine.restart().app.preferences == CHANGED
    assert machine.choose("more", "Settings", "pace", "pace").app.preferences.pace == "relaxed"


def test_levels_stop_at_their_ends_and_keep_the_focus(start):
    machine = start().choose("more", "Settings", ("brightness", "minus")).press(*["stay"] * 11)
    assert machine.app.preferences.brightness == 10
    assert machine.top.focus == ("brightness", "minus")
    assert machine.tap(*[("volume", "plus")] * 5).app.preferences.volume == 100


def test_sound_follows_at_once_and_a_new_volume_unmutes(start):
    machine = start().tap("more", "Settings", "mute")
    sounds = machine.app.device.sounds
    assert sounds.muted
    machine.tap(("volume", "plus"))
    assert (sounds.volume, sounds.muted) == (0.8, False)


def test_a_change_in_mid_hand_shows_at_the_table(start):
    machine = start(table="casino", cards="T 9 6 8", bet=2500).tap("right")
    hand, before = machine.cards, machine.text
    machine.tap("menu", "Settings", "Always", "Back", "Back to the table")
    assert machine.cards == hand
    assert "Surrender" in machine.text
    assert "giving up half" in machine.text
    assert "giving up half" not in before
