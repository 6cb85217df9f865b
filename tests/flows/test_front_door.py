"""The main menu, the table list, and the ways from them to everything else."""

import pytest

from app.play.tables import Catalog
from app.ui.screens.table_kinds import kind_of
from deploy.tools.gallery.door import set_a_score

by_either = pytest.mark.parametrize("way", ["tap", "choose"])


@pytest.mark.parametrize("settings", ["", "[buttons]\nstya = 5\n"])
def test_the_menu_has_play_and_at_most_seven_other_things(start, settings):
    machine = start(settings=settings)
    if settings:
        machine.tap("Carry on")
    first, *others = machine.page.focus_order()
    assert (machine.screen, first) == ("menu", "play")
    assert len(others) <= 7


@by_either
def test_all_that_the_menu_leaves_out_is_two_presses_away(start, way):
    go = getattr(start(), way)
    for screen in (
        "stats",
        "scores",
        "challenges",
        "rules",
        "settings",
        "credits",
        "clear",
        "quit",
    ):
        assert go("more", screen).screen == screen
        assert go("back", "back").screen == "menu"


def test_notices_are_counted_on_the_menu_and_read_under_more(start):
    machine = start(settings="[buttons]\nstya = 5\n").tap("Carry on")
    assert "More 1 to check" in machine.text
    assert "Did you mean stay?" in machine.choose("more").press("stay").text


@pytest.mark.parametrize("tile", ["tables", "more"])
def test_a_double_tap_on_the_menu_goes_no_further(start, tile):
    machine = start()
    box = machine.page.targets[tile].box
    point = box.centre[0], box.y + 4
    machine.touch(point)
    assert machine.wait(0.1).page.target_at(point)
    machine.touch(point)
    assert machine.settle().screen == tile


def test_each_table_that_is_shipped_has_its_own_words_and_picture():
    words, pictures = zip(*(kind_of(table.rules) for table in Catalog().tables), strict=True)
    assert len(set(words)) == len(set(pictures)) == len(words) > 1


def test_an_owners_table_is_described_by_its_rules(start):
    own = '[tables]\noffered = ["den"]\n[tables.den]\nbased_on = "casino"\ncharlie = 5\n'
    assert "Den For families: easier to win. Start here" in start(settings=own).tap("tables").text


@by_either
def test_the_table_list_has_figures_only_on_request(start, way):
    go = getattr(start(), way)
    words = go("tables").text
    assert "Casino For everyone: the classic game. Start here" in words
    assert "Each table has its own bankroll." in words
    assert not {"%", "$"} & set(words)
    assert "6 decks · bets $5 to $500 House edge 0.33% · 5 seats" in go("details").text


@by_either
def test_a_match_is_set_up_from_a_table_for_that_table(start, way):
    machine = getattr(start(table="friendly").tap("menu"), way)("match")
    assert machine.screen == "new-match"
    assert "Friendly" in machine.text


def test_clearing_from_stats_comes_back_to_stats(start):
    machine = start(cards="T 9 T 8").tap("play", "right", "right", "menu", "stats")
    assert machine.tap("clear").confirm("clear").screen == "stats"
    assert machine.session.records.stats().games == 0


@by_either
def test_a_visitor_changes_the_language_on_the_menu_without_the_pin(start, way):
    machine = start(settings='[owner]\npin = "2468"')
    assert getattr(machine, way)("language", "Deutsch").screen == "menu"
    assert {"Spielen", "Deutsch"} <= {line.text for line in machine.lines}


@by_either
def test_the_question_after_the_attract_show_offers_the_language(start, way):
    machine = start().wait(124).press("hit")
    assert getattr(machine, way)("language", "Español").screen == "walk-up"
    assert "¿Quién juega?" in machine.text
    assert machine.tap("guest").app.preferences.language == "es"


def test_the_menu_shows_one_goal_and_the_next_when_it_is_reached(start):
    machine = start(cards="A 9 K 8")
    assert "Next goal Be dealt 21 in two cards" in machine.text
    machine.tap("play", "right", "menu", "main-menu")
    assert "Next goal Pass a lesson in Train" in machine.text


def test_a_guest_is_set_no_goal(start):
    machine = start().wait(124).press("hit").tap("guest", "menu", "main-menu")
    assert (machine.screen, "Next goal" in machine.text) == ("menu", False)


@by_either
def test_one_press_starts_the_next_challenge_and_another_carries_it_on(start, way):
    machine = start()
    assert "Challenge 1 Set a record" in machine.text
    assert f"Challenge 1 Beat {set_a_score(machine)}" in machine.text
    go = getattr(machine, way)
    assert (go("challenge").screen, machine.top.data.challenge.number) == ("table", 1)
    cards = machine.tap("right").cards
    assert "Challenge 1 Under way" in machine.tap("menu", "main-menu").text
    assert go("challenge").cards == cards


@by_either
def test_the_attract_show_leads_a_guest_to_the_score_to_beat(start, way):
    machine = start()
    score = set_a_score(machine)
    assert f"Challenge 1 · Beat {score}" in machine.wait(121).text
    assert f"Try a challenge as a guest Beat {score}" in machine.press("hit").text
    state = getattr(machine, way)("challenge").top.data
    assert (state.challenge.number, state.seats[0].player.is_guest) == (1, True)
