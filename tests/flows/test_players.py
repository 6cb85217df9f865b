from unittest import mock

import pytest

from app.store.errors import disk_full
from app.ui.screens.keyboard import ALPHABETS, capital

PIN = '[owner]\npin = "1234"\n'
ENTER, BACKSPACE = 13, 8


def names(machine):
    return [player.name for player in machine.session.players.all()]


def seated(machine):
    return [player.name for player in machine.session.players.seated()]


def key(machine, row, place):
    """Press a key by the buttons alone, counting from the top left."""
    machine.press(*["hit"] * row, "stay", *["hit"] * place, "stay", settle=False)


def test_a_player_is_added_by_touch_and_remembered(start):
    machine = start().tap("players", "Add a player", "Z", "o", "àéï", "ë", "Space", "абв", "Я")
    machine.tap("αβγ", "Shift", "Ω", "123", "7", "Done", "Play as this player")
    assert machine.screen == "players"
    assert "Zoë ЯΩ7" in machine.restart().text
    assert (names(machine), seated(machine)) == (["Player 1", "Zoë ЯΩ7"], ["Zoë ЯΩ7"])


def test_a_player_is_added_and_seated_by_the_buttons_alone(start):
    machine = start().choose("players", "Add a player")
    for row, place in [(0, 0), (1, 6), (1, 6), (3, 4), (3, 4)]:  # Annzz
        key(machine, row, place)
    key(machine, 5, 1)
    machine.press("stay")  # Delete again, as its row stays open.
    machine.press("hit", "stay").choose("Join the table")
    assert seated(machine) == ["Player 1", "Ann"]


def test_a_hold_closes_the_row_before_it_closes_the_keyboard(start):
    machine = start().choose("players", "Add a player").press("hit", "stay").hold()
    assert machine.screen == "naming"
    assert "H 1 of 24" in machine.press("stay", "stay").text
    assert machine.hold().screen == "players"
    assert names(machine) == ["Player 1"]


def test_a_real_keyboard_types_any_script_and_h_and_s_are_letters(start):
    machine = start().tap("players", "Player 1", "Rename", "Clear")
    for letter in "hs":
        machine.key(ord(letter)).type(letter)
    machine.type("山田[b]x").key(BACKSPACE).key(ENTER)
    assert machine.screen == "player"
    assert names(machine) == ["hs山田[b]"]
    assert "hs山田[b]" in machine.text


@pytest.mark.parametrize(
    ("typed", "reason", "saved"),
    [
        ("PLAYER 1", "already a player called Player 1", "PLAYER 12"),
        ("  ", "at least one character", "2"),
    ],
)
def test_a_refused_name_keeps_what_was_typed(start, typed, reason, saved):
    machine = start().tap("players", "Add a player").type(typed).tap("Done")
    assert reason in machine.text
    assert reason not in machine.type("2").text
    assert names(machine.tap("Done")) == ["Player 1", saved]


def test_typing_stops_at_the_longest_name(start):
    machine = start().tap("players", "Add a player").type("W" * 30)
    assert "at most 24" in machine.text
    assert names(machine.tap("Done"))[1] == "W" * 24


def test_the_keyboard_has_whole_alphabets_in_both_cases():
    letters = "".join(row for rows in ALPHABETS.values() for row in rows)
    keys = {*letters, *map(capital, letters)}
    for first, last in ["az", "AZ", "09", "àö", "øÿ", "ÀÖ", "ØÞ", "αω", "ΑΡ", "ΣΩ", "ая", "АЯ"]:  # noqa: RUF001
        assert {chr(code) for code in range(ord(first), ord(last) + 1)} <= keys
    assert {len(key) for key in keys} == {1}


def test_there_are_one_to_five_seats(start):
    machine = start(seats=4)
    for name in ("Eve", "Fay"):
        machine.session.players.add(name)
    machine.tap("players", "Eve", "Join the table", "Fay", "Join the table")
    assert "Every seat is taken" in machine.text
    assert seated(machine) == ["Player 1", "Player 2", "Player 3", "Player 4", "Eve"]
    machine.tap("Back", "Eve", "Play as this player")
    assert seated(machine) == ["Eve", "Player 2", "Player 3", "Player 4", "Player 1"]
    machine.tap(*[("seat", 1), "Leave the table"] * 5)
    assert "Somebody has to be seated" in machine.text
    assert seated(machine) == ["Player 1"]


def test_a_newcomer_to_a_long_list_is_on_the_page_that_shows(start):
    machine = start()
    for number in range(16):
        machine.session.players.add(f"Guest {number}")
    machine.tap("players", "Add a player").type("Last").tap("Done", "Back")
    assert "Last" in machine.text
    assert "Guest 0" in machine.choose("Next page").text


def test_a_waiting_hand_stays_with_its_player(start):
    machine = start(table="casino", cards="T 9 T 8", bet=2500)
    ann = machine.session.players.add("Ann")
    machine.tap("right", "menu", "Players and seats")
    assert "counts from the next round" in machine.text
    machine.tap("Ann", "Play as this player", "Player 1", "Remove", "Remove")
    assert machine.screen == "player"
    assert "Player 1 has a hand waiting at Casino" in machine.text
    machine.tap("Back", "Back", "Back to the table", "right")
    records = machine.session.records
    assert (records.stats().net, records.stats(ann.id).games) == (2500, 0)
    assert seated(machine) == ["Ann"]


@pytest.mark.parametrize("by", ["tap", "choose"])
def test_removing_asks_first_and_needs_the_pin(start, by):
    machine = start(seats=2, settings=PIN)
    go = getattr(machine, by)
    go("players", ("player", 1), "Remove", "Keep", "Remove", "Remove")
    machine.type("4321").key(ENTER)
    assert names(machine) == ["Player 1", "Player 2"]
    machine.type("1234").key(ENTER)
    assert machine.screen == "players"
    assert "Player 1 has been removed" in machine.text
    assert names(machine) == seated(machine) == ["Player 2"]
    go(("player", 2))
    assert "The only player has to stay" in machine.text


def test_the_menu_says_that_others_are_seated(start):
    assert "Player 1 and 3 others" in start(seats=4).text


def test_a_device_set_to_german_starts_with_a_german_player(start):
    assert "Spieler 1" in start(settings='[device]\nlanguage = "de"\n').text


def test_numbered_players_follow_the_language_and_chosen_names_stay(start):
    machine = start(seats=2)
    for name in ("Player 1 Ann", "Joueur 2"):
        machine.session.players.add(name)
    machine.tap("more", "settings", "owner", "device.language", "Deutsch")
    assert names(machine) == ["Spieler 1", "Spieler 2", "Player 1 Ann", "Joueur 2"]
    machine.tap("device.language", "Français")
    assert names(machine) == ["Joueur 1", "Spieler 2", "Player 1 Ann", "Joueur 2"]
    assert names(machine.tap("device.language", "English"))[0] == "Player 1"


def test_a_full_disk_keeps_the_english_name_and_the_menu_opens(start, tmp_path):
    with mock.patch("app.store.queries.players.rename", side_effect=disk_full(tmp_path)):
        machine = start(settings='[device]\nlanguage = "de"\n')
    assert (machine.screen, names(machine)) == ("menu", ["Player 1"])
