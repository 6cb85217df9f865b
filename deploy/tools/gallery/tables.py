"""The menu and the tables."""

from pathlib import Path

from app.play.practice import Practice
from app.store.errors import disk_full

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
    machine.tap("more", "Rules")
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
    machine.tap("coach")
    yield "table-values"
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
    machine.tap("left", "left")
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
    machine.tap("left", "right")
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
    machine.tap("left", "left", "right", "left", "left", "right", "right")
    yield "even-money-result"


def dice(start):
    machine = start(table="dice", dice="6 1")
    yield "dice"
    machine.tap("left", "right")
    yield "dice-result"


def crowded(start):
    machine = start(table="casino", seats=5, cards="T J Q K T 6 " + "T J Q K " * 10)
    machine.app.prefer(pace="instant")
    machine.tap(*["right"] * 5, *["Split", "Split", "Split", *["right"] * 4] * 5)
    yield "twenty-hands"
    machine.tap(("hand", 2))
    yield "close-up-of-splits"


def side_bets(start):
    machine = start(table="vegas", cards="9H 9C 9D T")
    machine.tap(("chip", 2500), ("chip", 10000), ("side bet", 0, "pairs"), ("chip", 500))
    machine.tap(("side bet", 0, "three_card"), ("chip", 100))
    yield "side-bets"
    machine.hold().press("hit")
    yield "bet-by-buttons"
    machine.hold().tap("right")
    yield "side-bets-won"
    machine.tap("right")
    yield "side-bets-result"


def three_hands_and_computers(start):
    machine = start(table="vegas", cards="2 T 5 9 T 6  3 T 6 9 6 T  2 4 T  9 4")
    machine.app.prefer(bots=2)
    machine.restart().tap("hands", "hands")
    yield "three-hands-betting"
    machine.tap("right", "left", "left", "left")
    yield "three-hands"
    machine.tap(("hand", 0))
    yield "close-up"
    machine.tap("close", "right", "Double")
    yield "five-card-21"


def a_match(start):
    machine = start(table="casino", seats=3, cards="T 9 5 T 8 7  9 9 6 7 4 T")
    machine.session.start_match("casino", 10, bots=2)
    machine.restart().tap(("chip", 10000), "right", "right")
    yield "match-betting"
    machine.tap("right", "right").tap("right", settle=False).wait(0.5)
    yield "match-handover"
    machine.settle().tap("right")
    yield "match-result"


def dice_for_five(start):
    machine = start(table="dice", seats=5, dice="6 1")
    machine.tap("right", "left", ("chip", 10000), "right", "left", "left", "right")
    yield "dice-five-betting"
    machine.tap("right", "right")
    yield "dice-five-result"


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
    machine.app.fail(disk_full(Path("/var/lib/hitstay/hitstay.db")))
    machine.settle()
    yield "storage-fault"


def coach_at_a_full_table(start):
    machine = start(table="casino", seats=5, cards="T 9 8 7 T 6 5 4 3 2 6 7")
    machine.app.prefer(coach="mistakes")
    machine.tap(*["right"] * 5, "left")
    yield "five-seats-mistake"
    machine.tap("hint")
    yield "five-seats-hint"
    machine.tap("coach")
    yield "five-seats-values"
