"""The players, the keyboard and the settings."""

from deploy.tools.gallery.tables import LONG_NAMES, name_players


def one_player(start):
    machine = start()
    machine.tap("players")
    yield "players"
    machine.tap("Player 1")
    yield "player-only"
    machine.tap("Back", "Add a player")
    yield "naming"
    machine.tap("Z", "o", "àéï", "ë").choose(("row", 1))
    yield "naming-accents"
    machine.tap("ñöü", "Shift")
    yield "naming-capitals"
    machine.tap("αβγ")
    yield "naming-greek"
    machine.tap("123", "Done")
    yield "player-new"
    machine.tap("Join the table")
    yield "players-two"
    machine.tap(("player", 2), "seat", ("seat", 2))
    yield "seat-someone"
    machine.tap("computer")
    yield "players-computer"
    machine.tap("computers")
    yield "computers"


def many_players(start):
    machine = start(table="casino", seats=5, cards="T 8 2 5 9 6  7 8 K 6 9 T")
    name_players(machine)
    for number in range(12):
        machine.session.players.add(f"Guest {number + 1}")
    machine.tap(*["right"] * 5, "menu", "Players and seats")
    yield "players-many"
    machine.tap("Previous page")
    yield "players-last-page"
    machine.tap("Guest 12")
    yield "player-no-seat"
    machine.tap("Rename", "Clear", "абв").type(LONG_NAMES[0]).tap("Done")
    yield "naming-refused"
    machine.tap("Back", "Back", ("seat", 1))
    yield "player-long-name"
    machine.tap("Remove")
    yield "player-remove"
    machine.tap("Remove")
    yield "player-remove-refused"


def settings(start):
    machine = start()
    machine.tap("more", "Settings")
    yield "settings"
    machine.tap("After mistakes", "mute", "four_colour", "show_count")
    yield "settings-changed"
