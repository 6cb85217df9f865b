"""The strategy chart and the drills."""

from random import Random
from unittest import mock

from tests.gallery.tables import HIGH_STAKES

OWN_TABLES = HIGH_STAKES + "dealer_hits_soft_17 = true"


def open_train(machine, seed=0):
    """From the main menu, with drills that deal the same hands every time."""
    with mock.patch("app.ui.screens.train.menu.SystemRandom", return_value=Random(seed)):
        return machine.tap("Train")


def weak_at(spots):
    return mock.patch("app.play.coaching.Coach.weak_spots", return_value=frozenset(spots))


def answer_well(machine):
    machine.tap("Split" if "Split" in machine.text else "right", "right")


def train_casino(start):
    machine = start(table="casino", cards="8H 6 8C T T   T 6 4 T T   T A 9 7")
    machine.tap("right", "right", "right", "left", "right", "left", "right", "right")
    open_train(machine.tap("menu", "Main menu"))
    yield "train"
    machine.tap("Strategy chart")
    yield "chart-hard"
    machine.tap("Soft")
    yield "chart-soft"
    machine.tap("back", "pair")
    yield "drill"
    machine.tap("Surrender")
    yield "drill-wrong"
    machine.tap("left")
    yield "chart-pairs-asked"
    machine.tap("back", "menu", "Your mistakes")
    while "Insurance" not in machine.text:
        answer_well(machine)
    yield "drill-insurance"
    while machine.top.question:
        answer_well(machine)
    yield "drill-mastered"


def train_proteus(start):
    machine = open_train(start()).tap("Change table", "Proteus")
    yield "train-two-kinds"
    machine.tap("Strategy chart", "Aces")
    yield "chart-one-column"
    with weak_at(f"hard {total}" for total in range(4, 22)):
        machine.tap("back", "Strategy chart")
    yield "chart-one-column-all-weak"
    machine.tap("back", "ace", "left")
    yield "drill-ace"


def train_long_hand(start):
    machine = start(table="casino", cards="A T A 7  A A A A 6 A A A A T")
    machine.app.prefer(four_colour=True)
    machine.tap("right", *["left"] * 10, "menu", "Main menu")
    open_train(machine).tap("Your mistakes")
    while len(machine.top.question.cards) < 11:
        machine.tap("right", "right")
    machine.tap("left")
    yield "drill-long-hand"


def train_high_stakes(start):
    machine = start(table="whale", settings=OWN_TABLES)
    open_train(machine.tap("menu", "Main menu"))
    yield "train-long-title"
    with weak_at(f"hard {total} v {2 + total % 9}" for total in range(5, 22)):
        machine.tap("Strategy chart")
    yield "chart-weak-in-every-row"
    machine.tap("back", "pair", "Double")
    yield "drill-high-stakes"
    machine.tap("menu", "Change table")
    yield "train-tables"


def counting(start):
    machine = open_train(start()).tap("Card counting", ("length", 30))
    yield "counting-lesson"
    machine.tap("Start")
    yield "counting-ready"
    machine.wait(7)
    yield "counting-card"
    machine.wait(45)
    yield "counting-question"
    machine.tap("right")
    yield "counting-review"
