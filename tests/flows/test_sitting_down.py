"""From the menu to a seat."""

import pytest


def test_the_first_play_and_rules_are_the_casinos(start):
    machine = start(settings='[tables]\noffered = ["proteus", "casino"]\n')
    assert "Rules of Casino" in machine.tap("more", "rules").text
    assert machine.tap("back", "back", "play").session.state().table.name == "casino"


def test_the_list_opens_on_the_current_table(start):
    offered = '[tables]\noffered = ["proteus", "chaser", "dice"]\n'
    machine = start(table="chaser", settings=offered).tap("menu", "Tables")
    assert machine.top.focus == ("table", "chaser")
    chosen = [item.box for item in machine.page.items if getattr(item, "style", "") == "chosen"]
    assert chosen == [machine.page.targets["table", "chaser"].box]


@pytest.mark.parametrize("way", [["play"], ["tables", ("table", "proteus")]])
def test_a_table_with_too_few_seats_says_who_sits_out(start, way):
    machine = start(settings='[tables]\noffered = ["proteus"]\n')
    machine.session.players.fill_seats(3)
    machine.restart().tap(*way)
    assert "Proteus has 1 seat. Playing: Player 1 Sitting out: Player 2, Player 3" in machine.text
    assert machine.tap("cancel").session.overview().last_table is None
    assert machine.tap(way[-1], "Play anyway").screen == "table"


@pytest.mark.parametrize("by", ["tap", "choose"])
def test_an_empty_seat_takes_a_player_a_newcomer_or_a_computer(start, by):
    machine = start()
    go = getattr(machine, by)
    machine.session.players.add("Ann")
    machine.tap("players", ("seat", 2))
    go("Ann").tap(("seat", 3))
    go("add").type("Bob").tap("Done", ("seat", 4))
    assert "Ann" not in machine.text
    assert go("computer").screen == "players"
    go("back", "play")
    seated = [seat.player.name for seat in machine.session.state().seats]
    assert seated == ["Player 1", "Ann", "Bob", "Computer 1"]


def test_the_players_screen_seats_and_unseats_computers(start):
    machine = start().choose("players", "computers", "In 2 free seats")
    assert "Computer 2 Seat 3 Empty Seat 4" in machine.text
    assert "Computer 1" not in machine.tap(("seat", 2), "Off").text


def test_a_player_takes_over_from_a_guest(start):
    machine = start()
    machine.session.players.start_guest()
    assert "A guest is playing" in machine.tap("players").text
    machine.tap(("player", 1), "switch")
    assert machine.session.overview().guest is None
