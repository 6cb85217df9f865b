"""The course, the strategy chart, the drills and card counting."""

from unittest import mock

from app.coach.systems import HI_LO
from app.ui import screens
from deploy.tools.gallery.tables import HIGH_STAKES
from tests.ui.learner import (
    back_to,
    bet_by_the_count,
    chart_move,
    enter,
    finish_drill,
    make,
    open_train,
    sit_exam,
    watch_cards,
)

OWN_TABLES = HIGH_STAKES + "dealer_hits_soft_17 = true"


def weak_at(spots):
    return mock.patch("app.coach.student.Student.weak_spots", return_value=frozenset(spots))


def train_casino(start):
    machine = start(table="casino", cards="8H 6 8C T T   T 6 4 T T   T A 9 7")
    machine.tap("right", "right", "right", "left", "right", "left", "left", "right")
    open_train(machine.tap("menu", "Main menu"))
    yield "train"
    machine.tap("standard")
    yield "train-standards"
    machine.tap("back", "chart")
    yield "chart-hard"
    machine.tap("soft")
    yield "chart-soft"
    machine.tap("back", "drills")
    yield "drills"
    machine.tap("pair")
    yield "drill"
    machine.tap("surrender")
    yield "drill-wrong"
    machine.tap("left")
    yield "chart-pairs-asked"
    back_to(machine, "train").tap("mistakes")
    while "Insurance" not in machine.text:
        make(machine, chart_move(machine)).tap("right")
    yield "drill-insurance"
    finish_drill(machine)
    yield "drill-mastered"


def train_proteus(start):
    machine = open_train(start()).tap("table", "Proteus", "chart", "ace")
    yield "chart-one-column"
    with weak_at(f"hard {total}" for total in range(4, 22)):
        machine.tap("back", "chart")
    yield "chart-one-column-all-weak"
    machine.tap("back", "drills", "ace", "left")
    yield "drill-ace"
    back_to(machine, "train").tap("course", "chart", "aces")
    yield "lesson-aces"
    sit_exam(machine.tap("back"))
    yield "exam-passed"


def train_charlie(start):
    machine = open_train(start()).tap("table", "Friendly", "chart", "charlie")
    yield "chart-charlie"
    machine.tap("back", "course", "chart", "charlie")
    yield "lesson-charlie"


def train_long_hand(start):
    machine = start(table="casino", cards="A T A 7  A A A A 6 A A A A T")
    machine.app.prefer(four_colour=True)
    machine.tap("right", *["left"] * 10, "menu", "Main menu")
    open_train(machine).tap("standard", "Exact play", "mistakes")
    while len(machine.top.question.cards) < 11:
        machine.tap("right", "right")
    machine.tap("left")
    yield "drill-long-hand"


def train_high_stakes(start):
    machine = start(table="whale", settings=OWN_TABLES)
    open_train(machine.tap("menu", "Main menu"))
    yield "train-long-title"
    with weak_at(f"hard {total} v {2 + total % 9}" for total in range(5, 22)):
        machine.tap("chart")
    yield "chart-weak-in-every-row"
    machine.tap("back", "drills", "pair", "double")
    yield "drill-high-stakes"
    back_to(machine, "train").tap("table")
    yield "train-tables"


def counting(start):
    machine = open_train(start()).tap("counting")
    yield "counting-menu"
    machine.tap("lesson")
    yield "counting-lesson"
    machine.tap("back", "pairs").wait(2)
    yield "counting-pairs"
    machine.hold().tap("deck")
    yield "counting-deck-ready"
    count = HI_LO.total(watch_cards(machine))
    yield "counting-question"
    enter(machine, count)
    yield "counting-review"
    machine.tap("right")
    yield "counting-personal-best"
    machine.tap("left", "tray")
    yield "counting-tray"
    enter(machine, 0.5)
    yield "counting-tray-wrong"
    machine.tap("left", "true")
    yield "counting-true"
    with mock.patch("app.coach.student.Student.work_on_indices", side_effect=[0.4]) as work:
        enter(machine, 3).tap("left")
        with mock.patch("app.ui.screens.train.solving.SolvingScreen.loaded"):
            machine.tap("indices")
        assert work.called
    yield "indices-solving"
    machine.tap("back", "indices")
    yield "indices"
    machine.tap("drill")
    yield "counting-index"
    enter(machine, 9)
    yield "counting-index-wrong"
    machine.tap("left", "back", "system")
    yield "counting-systems"
    machine.tap("Omega II", "tables").wait(2)
    yield "counting-table"
    machine.app.go(screens.CountCheckScreen, machine.top.student, (20,) * 9 + (90,), HI_LO, None)
    machine.settle()
    yield "count-check"
    enter(machine, -4)
    yield "count-check-wrong"


def counters_luck(start):
    machine = start()
    bet_by_the_count(machine.session, 40)
    machine.app.grading.catch_up()
    machine.tap("more", "Stats", "Luck")
    yield "stats-luck-of-a-counter"
