"""The menu and the tables."""

from app.play.errors import StorageError
from app.play.practice import Practice

LONG_NAMES = [
    "W" * 24,
    "Максимилиан Фёдорович",
    "Zoë [b]&amp;[/b]",
    "山田太郎",
    "Bartholomew Fitzgerald",
]
HIGH_STAKES = """
[tables.whale]
based_on = "casino"
title = "The very high rollers' private room"
bankroll = 1000000
min_bet = 100000
max_bet = 500000
"""


def name_players(machine):
    roster = machine.session.players
    for player, name in zip(roster.seated(), LONG_NAMES, strict=False):
        roster.rename(player.id, name)
    machine.restart()


def first_start(start):
    machine = start()
    yield "menu-first-start"
    machine.tap("Tables")
    yield "tables"
    machine.tap("Casino")
    yield "betting"
    machine.tap("menu")
    yield "pause"
    machine.tap("Main menu")
    yield "menu"
    machine.tap("Rules")
    yield "rules"
    machine.tap("Previous page")
    yield "rules-last-page"
    machine.tap("Back", "Credits")
    yield "credits"


def casino(start):
    machine = start(table="casino", cards="8H K 8C 9 3 K T  A 9 K 7  T A 6 4 9", bet=2500)
    machine.app.prefer(coach="always", show_count=True)
    machine.tap("right", settle=False)
    machine.wait(0.55)
    yield "shuffle"
    machine.settle()
    yield "table"
    machine.hold()
    yield "table-more"
    machine.choose("Split")
    yield "table-split"
    machine.tap("Double", "right")
    yield "result-split"
    machine.tap("right").wait(1)
    yield "result-blackjack"
    machine.tap("right")
    yield "insurance"
    machine.tap("left")
    yield "insurance-confirm"
    machine.tap("right", "left")
    yield "result-bust"


def proteus(start):
    machine = start(table="proteus", cards="A 5 A T 9")
    yield "ready"
    machine.tap("right")
    yield "ace"
    machine.tap("right", "Hint")
    yield "hint-without-betting"
    machine.tap("left", "right")
    yield "ace-confirm"
    machine.tap("right", "left", "right")
    yield "result-loss"


def chaser(start):
    machine = start(table="chaser", cards="4 2 A 5 9 3 A T 2")
    machine.tap("right", "left")
    yield "ace-drops"
    machine.tap("left", "right")
    yield "chaser-steps"


def twelve_cards(start):
    cards = "2 T 2 7 2 2 9 A A A A A A A A 2 2"
    machine = start(table="casino", practice=Practice(cards=tuple(cards.split())))
    machine.app.prefer(four_colour=True)
    machine.tap("right", "Split", "Split", "Split", "right", *["left"] * 2)
    yield "four-hands"
    machine.tap(*["left"] * 7)
    yield "four-hands-long"


def five_seats(start):
    cards = "T 8 A 5 9 6  7 8 K 6 9 T   8 8 T T 9 T  2 3 4   T"
    machine = start(table="whale", settings=HIGH_STAKES, seats=5, cards=cards)
    name_players(machine)
    machine.tap("right", "right")
    yield "five-seats-betting"
    machine.tap("right", "right", "right")
    yield "five-seats"
    machine.tap("right", "Split", "Split", "Split", "right")
    yield "five-seats-split"
    machine.tap("right", "right", "right", "left", "left", "left")
    yield "five-seats-later"
    machine.tap("right", "right")
    yield "five-seats-result"
    machine.tap("menu", "Main menu")
    yield "menu-long-names"
    machine.tap("Tables")
    yield "tables-own"


def out_of_money(start):
    machine = start(table="pocket", practice=Practice(cards=("T", "T", "6", "9"), bankroll=2500))
    machine.tap("right", "right")
    yield "out-of-money"


def a_broke_seat(start):
    practice = Practice(cards=("6", "A", "T", "T", "K", "9", "K"), bankroll=2500)
    machine = start(table="pocket", seats=2, practice=practice)
    machine.tap("right", "right", "left")
    yield "two-seats-result"
    machine.tap("right")
    yield "two-seats-broke"


def even_money(start):
    machine = start(table="casino", seats=5, cards="A T 9 A 5 A K 9 9 K 6 K")
    machine.tap(*["right"] * 5)
    yield "even-money"
    machine.tap("left", "right", "right", "left", "right", "right", "right")
    yield "even-money-result"


def dice(start):
    machine = start(table="dice", dice="6 1")
    yield "dice"
    machine.tap("left", "right")
    yield "dice-result"


def left_alone(start):
    machine = start(cards="T 9 7 8", table="dice")
    machine.wait(124)
    yield "demo"


def faults(start):
    machine = start(settings="[buttons]\nhit = 27\nstya = 5\n[display]\nrotation = 45\n")
    yield "notices"
    machine.tap("Carry on")
    yield "menu-with-notices"
    machine.crashes_are_expected = True
    machine.app.fail(ZeroDivisionError())
    machine.settle()
    yield "error"
    machine.app.fail(StorageError("The disk is full, so hitstay.db was not saved."))
    machine.settle()
    yield "storage-fault"
