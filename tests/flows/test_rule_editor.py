"""A learner and an owner make tables on the screen."""

import pytest

from app.coach.solutions import house_edge
from app.games.explain import edge_words


def edge_at(machine, name, *changes):
    table = machine.app.setup.catalog.find(name).with_rules(changes)
    return edge_words(-house_edge(table.rules))


def editing(start, **options):
    """At the one-deck table, which is quick to solve."""
    return start(table="pocket", **options).tap("menu", "Rules", "edit")


@pytest.mark.parametrize("by", ["tap", "choose"])
def test_the_edge_follows_each_change_and_the_table_can_be_played(start, by):
    machine = editing(start)
    go = getattr(machine, by)
    before, after = edge_at(machine, "pocket"), edge_at(machine, "pocket", "decks=2")
    assert before in machine.text
    go(("rule", "decks"), "2")
    assert f"{after} Before: {before}" in machine.text
    go("save")
    table = machine.session.state().table
    assert (machine.screen, table.title) == ("table", "Player 1's casino")
    assert table.rules.decks == 2
    assert table in machine.restart().session.overview().tables


def test_leaving_asks_before_it_drops_a_change(start):
    machine = editing(start).tap(("rule", "dealer_hits_soft_17"), "back", "Keep editing")
    assert "Before:" in machine.text
    assert machine.tap("back", "Discard").screen == "rules"
    assert not machine.app.setup.made


def test_a_change_names_the_rules_that_it_turns_off(start):
    machine = start().tap("more", "rules", "edit", "next-page", ("rule", "peek"))
    assert "This also changed: Surrender" in machine.text


def test_a_name_that_is_taken_is_refused_and_the_draft_stays(start):
    machine = editing(start).tap("name", "Clear", "Done")
    assert "at least one character" in machine.text
    machine.type("casino").tap("Done", "save")
    assert machine.screen == "rule-editor"
    assert "already a table called Casino" in machine.text


def test_a_player_changes_and_removes_their_own_table(start):
    machine = editing(start).tap("save", "menu", "Rules", "edit", "name").type("!")
    machine.tap("Done", "save")
    assert len(machine.app.setup.made) == 1
    assert machine.session.state().table.title == "Player 1's casino!"
    machine.tap("menu", "Rules", "edit", "previous-page", "remove", "remove")
    assert (machine.screen, machine.app.setup.made) == ("menu", {})


def test_another_players_table_is_copied_and_not_changed(start):
    machine = editing(start).tap("save")
    ann = machine.session.players.add("Ann")
    machine.session.players.switch(ann.id)
    machine.tap("menu", "Rules", "edit", "save")
    assert [table.maker for table in machine.app.setup.made.values()] == [1, ann.id]


def test_a_guest_is_told_before_editing(start):
    machine = start(table="pocket").tap("menu", "Rules")
    machine.session.players.start_guest()
    assert machine.tap("edit").screen == "rules"
    assert "A guest cannot keep a table" in machine.text


def test_the_owner_can_turn_players_tables_off_and_still_make_one(start):
    machine = start(table="pocket").tap("menu", "Settings", "owner", "tables.players_own")
    machine.tap("own-tables", "Pocket", "save")
    assert machine.screen == "owner"
    assert [table.maker for table in machine.app.setup.made.values()] == [None]
    assert "edit" not in machine.tap("back", "back", "Rules").page.targets


@pytest.mark.parametrize(
    ("change", "titles"),
    [(("name", "Clear", "A", "Done", "save"), ["A"]), (("previous-page", "remove", "remove"), [])],
)
def test_a_players_table_that_has_been_played_at_is_behind_the_pin(start, change, titles):
    def made():
        return [table.section["title"] for table in machine.app.setup.made.values()]

    machine = editing(start, settings='[owner]\npin = "1234"\n', cards="T 9 T 8")
    machine.tap("save", "menu", "Rules", "edit", "save")
    assert machine.screen == "table"
    machine.tap("right", "right", "menu", "Rules", "edit", *change)
    assert (machine.screen, made()) == ("pin", ["Player 1's casino"])
    machine.type("1234").tap("OK")
    assert made() == titles
