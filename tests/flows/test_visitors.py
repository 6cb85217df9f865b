"""A visitor's own choices end with the visit, and a named player's are kept."""

import pytest

from app.ui.art.cards import CardFace
from app.ui.drawing.sprite import Sprite

PERSONAL = ("more", "settings", "personal")
UNTIL_THE_DEMO = 125


def leave_and_come_back(machine):
    machine.wait(UNTIL_THE_DEMO)
    assert machine.screen == "demo"
    machine.press("hit")
    assert machine.screen == "walk-up"
    return machine


def as_anna(machine):
    players = machine.session.players
    players.seat([players.add("Anna").id])
    return machine.restart()


def names(machine):
    return [player.name for player in machine.session.players.all()]


@pytest.mark.parametrize("by", ["tap", "choose"])
def test_a_visitor_needs_no_pin_and_the_owners_language_comes_back(start, by):
    machine = start(settings='[device]\nlanguage = "de"\n[owner]\npin = "1234"\n')
    getattr(machine, by)(*PERSONAL, "language", "Français", "large_text")
    assert "Langue" in machine.text
    assert machine.app.preferences.large_text
    assert "Wer spielt" in leave_and_come_back(machine).text
    machine.tap("carry-on")
    assert machine.app.preferences == machine.app.setup.default_preferences


def test_without_a_demo_a_visit_ends_after_five_minutes(start):
    machine = start(settings="[display]\ndemo_after = 0\n").tap(*PERSONAL, "language", "Español")
    assert machine.wait(290).app.preferences.language == "es"
    assert machine.wait(20).app.preferences.language == "en"


def test_a_visitors_language_renames_nobody(start):
    machine = start().tap(*PERSONAL, "language", "Deutsch", "back", "back", "back")
    assert (machine.screen, names(machine)) == ("menu", ["Player 1"])


def test_a_named_players_choices_wait_until_they_say_who_they_are(start):
    machine = as_anna(start()).tap(*PERSONAL, "large_text", "language", "Deutsch")
    assert "Anna" in machine.text
    assert leave_and_come_back(machine).app.preferences.language == "en"
    assert machine.tap("carry-on").app.preferences.language == "de"
    assert machine.restart().app.preferences.large_text
    assert not leave_and_come_back(machine).tap("guest").app.preferences.large_text


def test_a_choice_at_the_door_goes_to_whoever_comes_in(start):
    machine = leave_and_come_back(as_anna(start()))
    machine.app.prefer(language="fr")
    assert machine.tap("guest").app.preferences.language == "fr"
    leave_and_come_back(machine).tap("another", "Anna")
    assert machine.app.preferences.language == "en"
    leave_and_come_back(machine).app.prefer(language="es")
    machine.tap("carry-on", "play")
    assert machine.restart().app.preferences.language == "es"


def test_a_choice_on_the_menu_goes_along_to_the_player_who_is_chosen_next(start):
    machine = as_anna(start()).tap("language", "Deutsch")
    machine.tap("players", "Player 1", "switch", "back", "play")
    assert machine.app.preferences.language == "de"
    leave_and_come_back(machine).tap("another", "Anna")
    assert machine.app.preferences.language == "en"


def test_a_named_player_who_sits_down_keeps_a_choice_made_on_the_menu(start):
    machine = as_anna(start()).tap("language", "Deutsch")
    machine.tap("play", "menu", "players", "Player 1", "switch")
    assert machine.app.preferences.language == "en"
    assert leave_and_come_back(machine).tap("another", "Anna").app.preferences.language == "de"


@pytest.mark.parametrize("then", ["leaves", "switches off"])
def test_a_passer_by_changes_nothing_for_the_named_player(start, then):
    machine = as_anna(start()).tap("language", "Deutsch", "play", "menu", "main-menu")
    machine.tap("language", "Français")
    if then == "leaves":
        leave_and_come_back(machine).tap("carry-on")
    else:
        machine.restart()
    assert machine.app.preferences.language == "de"


def test_a_power_cut_ends_a_visit_unless_a_hand_is_waiting(start):
    machine = start(cards="T 9 T 8")
    machine.app.prefer(language="fr", pace="fast")
    preferences = machine.settle().restart().app.preferences
    assert (preferences.language, preferences.pace) == ("en", "fast")
    machine.app.prefer(language="fr")
    machine.tap("tables", ("table", "pocket"), "right")
    assert machine.restart().app.preferences.language == "fr"


def test_the_owners_defaults_can_be_turned_off_for_a_visit(start):
    machine = start(settings="[display]\nlarge_text = true\n").tap(*PERSONAL, "large_text")
    assert not machine.app.preferences.large_text
    assert leave_and_come_back(machine).app.preferences.large_text


def test_the_owner_sees_the_default_that_they_have_just_set(start):
    machine = start().tap(*PERSONAL, "language", "Español", "back")
    machine.tap("owner", "device.language", "Deutsch")
    assert machine.app.preferences.language == "de"


def test_a_slow_press_is_no_hold_once_the_time_is_longer(start):
    machine = start().tap(*PERSONAL, "hold", "2.0 seconds")
    assert machine.press("hit", seconds=1.5).screen == "accessibility"
    assert machine.press("hit", seconds=2.1).screen == "settings"


@pytest.mark.parametrize("portrait", [False, True])
def test_large_text_enlarges_the_table_and_drops_its_decoration(start, portrait):
    machine = start(table="casino", cards="T 9 6 8 K", portrait=portrait).tap("right")

    def sizes():
        return {line.text: line.size for line in machine.lines}

    def sprites():
        return {item.key: item.widget for item in machine.page.items if isinstance(item, Sprite)}

    before = sizes()
    assert "shoe" in sprites()
    machine.app.prefer(large_text=True)
    machine.settle()
    for words in ("16", "9", "Double"):
        assert sizes()[words] >= 1.45 * before[words]
    assert sizes()["HIT"] > before["HIT"]
    assert "shoe" not in sprites()
    assert [one.jumbo for one in sprites().values() if isinstance(one, CardFace)] == [True] * 3
    machine.press("hit")
    assert sizes()["26 is over 21."] == 24


def test_the_exam_clock_and_the_hold_go_back_too(start):
    machine = start().choose(*PERSONAL, "exam_clock", "hold", "1.2 seconds")
    assert not machine.app.preferences.exam_clock
    leave_and_come_back(machine)
    assert (machine.app.preferences.exam_clock, machine.app.inputs.presses.hold_seconds) == (
        True,
        0.6,
    )


def test_only_the_owners_language_renames_a_numbered_player(start):
    machine = start(settings='[device]\nlanguage = "de"\n')
    assert (names(machine), machine.session.setup.is_untouched()) == (["Spieler 1"], True)
    machine.tap("language", "Français")
    assert names(machine) == ["Spieler 1"]
