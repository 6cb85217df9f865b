"""Removing things and bringing them back, by touch and by the two buttons."""

import pytest

from app.ui import screens
from deploy.tools.gallery.match import end_match, go
from tests.play.sessions import play_at_random

FILE_PIN = '[owner]\npin = "2468"'


def cleared(machine, rounds=3):
    play_at_random(machine.session, "casino", rounds)
    machine.session.players.clear_stats(None)
    return machine


def own_table(machine):
    """Make the player a table, from Train's list."""
    return machine.tap("table", "Your own casino", "save")


@pytest.mark.parametrize("way", ["tap", "choose"])
def test_cleared_stats_come_back_with_what_was_played_since(start, way):
    machine = start()
    play_at_random(machine.session, "casino", 3)
    go(machine, screens.ClearStatsScreen).confirm("clear")
    play_at_random(machine.session, "casino", 2)
    use = getattr(machine.restart(), way)
    assert "Everyone’s stats 3 games" in use("more", "settings", "owner", "bring-back").text
    assert "Nothing has been removed" in use(("item", 1), "bring-back").text
    assert machine.session.records.stats().games == 5
    assert use("backups").screen == "backups"


def test_a_pin_set_on_the_screen_erases_nothing(start):
    machine = cleared(start())
    go(machine, screens.NewPinScreen).tap(*"1111", "OK", *"1111", "OK")
    assert machine.app.setup.has_pin
    go(machine, screens.BringBackScreen).tap(("item", 1), "erase")
    assert "takes a PIN that is set in hitstay.toml" in machine.text
    assert "erase" not in machine.page.targets


def test_the_pin_of_the_settings_file_erases_for_good(start):
    machine = cleared(start(settings=FILE_PIN))
    go(machine, screens.BringBackScreen).tap(("item", 1), "erase").confirm("erase")
    assert (machine.screen, len(machine.session.removed.all())) == ("pin", 1)
    assert "Nothing has been removed" in machine.tap(*"2468", "OK").text


def test_one_rude_score_is_removed_and_the_others_stay(start):
    machine = end_match(start(), "casino", 1, [1], guests=1)
    machine.tap("name").type("Rude").tap("Done", "main-menu")
    go(machine, screens.ScoresScreen).tap("remove", "Rude").confirm("remove")
    assert (machine.screen, "Rude" in machine.text) == ("scores", False)
    assert "Player 1" in machine.text


def test_presses_of_stay_leave_a_walk_up_guests_match_alone(start):
    machine = start()
    machine.session.players.start_guest()
    machine.session.start_match("casino", 10)
    play_at_random(machine.session, "casino", 2)
    assert machine.restart().wait(124).press("stay").screen == "walk-up"
    assert machine.press("stay").session.sit("casino").match.played == 2


def test_a_second_own_casino_leaves_the_first_and_a_removed_one_comes_back(start):
    machine = own_table(own_table(start().tap("train")))
    first, second = machine.app.setup.made
    table = machine.app.setup.catalog.find(first)
    go(machine, screens.RuleEditorScreen, table)
    while "remove" not in machine.page.targets:
        machine.tap("next-page")
    machine.tap("remove").confirm("remove")
    assert list(machine.app.setup.made) == [second]
    go(machine, screens.BringBackScreen).tap(("item", 1), "bring-back")
    assert machine.app.setup.catalog.find(first) == table
    assert first in machine.session.offered


def test_clearing_the_stats_does_not_unlock_a_players_table_or_name(start):
    machine = own_table(start(settings=FILE_PIN).tap("train"))
    (name,) = machine.app.setup.made
    play_at_random(machine.session, name, 1)
    machine.session.players.clear_stats(None)
    go(machine, screens.RuleEditorScreen, machine.app.setup.catalog.find(name))
    assert machine.tap("save").screen == "pin"
    assert go(machine, screens.PlayerScreen, 1).tap("rename").screen == "pin"


def test_matches_that_guests_left_do_not_bury_the_cleared_stats(start):
    machine = cleared(start())
    for _ in range(20):
        machine.session.start_match("dice", 5, give_up=bool(machine.session.overview().matches))
        play_at_random(machine.session, "dice", 1)
    assert "Everyone’s stats" in go(machine, screens.BringBackScreen).text
