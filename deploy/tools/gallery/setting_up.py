"""The rule editor, the owner's menu, and the ways to a table that need a word first."""

from deploy.tools.gallery.owner import PIN
from deploy.tools.gallery.tables import name_players


def too_few_seats(start):
    machine = start(seats=5)
    name_players(machine)
    machine.tap("tables", ("table", "proteus"))
    yield "too-few-seats"


def rule_editor(start):
    machine = start().tap("more", "rules", "edit")
    yield "editor"
    machine.tap(("rule", "decks"))
    yield "editor-decks"
    machine.tap("1", ("rule", "dealer_hits_soft_17"), "next-page")
    yield "editor-changed"
    machine.tap("next-page")
    yield "editor-third-page"
    machine.tap("previous-page", "previous-page", "name")
    yield "editor-name"
    machine.type("W" * 40).tap("Done", "back")
    yield "editor-unsaved"
    machine.tap("cancel", "save", "menu", "Rules").wait(9)
    yield "rules-own-table"
    machine.tap("edit", "previous-page")
    yield "editor-last-page"


def guarded_table(start):
    machine = start(table="pocket", settings=PIN, cards="T 9 T 8")
    machine.tap("menu", "Rules", "edit", "save", "right", "right", "menu", "Rules", "edit").wait(9)
    yield "editor-behind-the-pin"


def owners_menu(start):
    machine = start().tap("more", "settings", "owner")
    yield "owner"
    machine.tap("screen-and-sound")
    yield "owner-screen-and-sound"
    machine.tap("display.rotation")
    yield "owner-orientation"
    machine.tap("back", "theme.felt")
    yield "owner-felt"
    machine.tap("Blue", "theme.card_back")
    yield "owner-card-back"
    machine.tap("Onyx", "sound.max_volume")
    yield "owner-volume"
    machine.tap("back", "back", "tables.offered", ("table", "chaser"))
    yield "owner-offered"
    machine.tap("back", "own-tables")
    yield "owner-tables"
    machine.tap("back", "owner.pin").type("2468").tap("OK")
    yield "owner-new-pin"
    machine.type("2468").tap("OK").wait(9).tap("owner.pin")
    yield "owner-pin"
    machine.tap("cancel", "back", "back", "back")
    yield "menu-blue"


def locked_settings(start):
    machine = start(settings=PIN + f'[device]\nname = "{"W" * 40}"\n[theme]\nfelt = "red"\n')
    machine.tap("more", "settings")
    yield "settings-with-pin"
    machine.tap("owner").type("1234").tap("OK")
    yield "owner-locked"


def accessibility(start):
    machine = start().tap("more", "settings", "personal")
    yield "accessibility"
    machine.tap("language")
    yield "language"
    machine.tap("back", "hold")
    yield "accessibility-hold"


def side_bet_rules(start):
    start().tap("tables", ("table", "vegas"), "menu", "Rules", *["next-page"] * 4)
    yield "rules-side-bets"
