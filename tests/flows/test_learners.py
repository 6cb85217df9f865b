"""Simulated learners, who prove that the teaching works."""

import re

import pytest

from app.coach import solutions
from app.coach.counting import DecksLeft, RunningCount, TrueCount
from app.coach.report import full_accuracy
from app.coach.reviews import MASTERED
from app.coach.standards import CHART
from app.coach.systems import SYSTEMS
from app.games.money import smallest_bet
from app.games.rules import BlackjackRules
from app.ui.drawing.sprite import Sprite
from tests.play.sessions import TABLES, practice
from tests.ui.learner import (
    back_to,
    chart_move,
    chart_of,
    enter,
    finish_drill,
    make,
    open_train,
    play_tutorial,
    sit_exam,
    watch_cards,
    worst_move,
)

CARD_TABLES = [table for table in TABLES if isinstance(table.rules, BlackjackRules)]


@pytest.fixture
def machine(start):
    machine = start()
    machine.app.prefer(reduced_motion=True, mute=True)
    return open_train(machine)


def spot(machine):
    return chart_of(machine).spot(machine.top.question)


@pytest.mark.parametrize("table", CARD_TABLES, ids=lambda table: table.name)
def test_a_perfect_chart_player_scores_100_percent(table):
    session, chart = practice(bankroll=10**7), solutions.chart(table.rules)
    session.sit(table.name)
    for _ in range(100):
        state = session.deal({1: smallest_bet(table.rules)}).state
        while state.turn:
            state = session.move(chart.play(state.situation)).state
    (standing,) = session.records.standings()
    tally = full_accuracy(session.grades, standing, CHART)
    assert (tally.share, tally.decisions > 80) == (1, True)


def test_five_bad_cells_are_drilled_until_mastered_and_then_the_exam_is_passed(machine):
    """The learner needs to be corrected twice before a cell sinks in."""
    corrections, asked = {}, []

    def learner(machine):
        if len(corrections) < 5:
            corrections.setdefault(spot(machine), 0)
        asked.append(spot(machine))
        if corrections.get(spot(machine), 2) >= 2:
            return chart_move(machine)
        corrections[spot(machine)] += 1
        return worst_move(machine)

    machine.tap("drills", "mixed")
    while len(corrections) < 5:
        make(machine, learner(machine)).tap("right")
    assert "5 to master" in back_to(machine, "train").text

    at_first = len(asked)
    assert "All mastered" in finish_drill(machine.tap("mistakes"), learner).text
    assert set(asked[at_first:]) == set(corrections)
    assert all(asked.count(cell) == 2 + MASTERED for cell in corrections)
    assert "to master" not in machine.tap("right").text.replace("None to master", "")

    asked.clear()
    assert "Passed: 50 of 50" in sit_exam(machine.tap("course"), learner).text
    assert set(asked) >= set(corrections)
    assert "Passed in" in open_train(machine.restart()).tap("course").text


def test_a_beginner_goes_through_a_whole_course(machine):
    machine.tap("table", "Proteus", "course", "next")
    for _basics in range(2):
        assert "Lesson done" in play_tutorial(machine).text
        machine.tap("right")
    machine.tap("next")
    for lesson in range(1, 8):
        assert f"The chart: lesson {lesson} of 7" in machine.text
        assert "Lesson done" in finish_drill(machine.tap("start")).text
        machine.tap("right")
    assert machine.screen == "course"
    assert "Only the exam is left" in open_train(machine.restart()).tap("table", "Proteus").text


def counters_answer(machine, system):
    """From what is on the screen, but for an index, which has to be known."""
    question = machine.top.question
    if isinstance(question, RunningCount):
        return system.total(watch_cards(machine))
    if isinstance(question, DecksLeft):
        [tray] = [item.widget for item in machine.page.items if isinstance(item, Sprite)]
        return round((tray.total - tray.cards) / 26) / 2
    if isinstance(question, TrueCount):
        running, decks = re.search(r"count: (\S+) Decks left: (\S+)", machine.text).groups()
        return int(int(running.replace("−", "-")) / float(decks))
    return question.index.rounded


@pytest.mark.parametrize(
    ("system", "kind"),
    [
        ("hilo", "cards"),
        ("hiopt1", "pairs"),
        ("hiopt2", "tables"),
        ("omega2", "deck"),
        ("hilo", "tray"),
        ("zen", "true"),
        ("hilo", "indices"),
    ],
)
def test_a_perfect_counter_passes_every_counting_drill(machine, system, kind):
    machine.tap("counting", "system", SYSTEMS[system].title, kind)
    if kind == "indices":
        machine.tap("drill")
    while machine.top.phase != "over":
        assert "Correct" in enter(machine, counters_answer(machine, SYSTEMS[system])).text
        machine.tap("right")
    assert "Passed" in machine.text
    assert machine.top.student.counting_record()[kind].passes == 1
