import pytest

from app.coach import solutions
from app.coach.coaching import Coach
from app.coach.course import lesson_for, lessons
from app.coach.habits import Slip, habits_of
from app.coach.rules_of_thumb import lesson_rule, lesson_title
from app.games.moves import Move
from app.play.tables import Catalog
from tests.games.tables import CASINO, changed
from tests.play.sessions import play, practice


def habits(*mistakes):
    """Each is a move and a spot, and costs more than the one before."""
    made = (mistake.split(" ", 1) for mistake in mistakes)
    slips = (Slip(spot, None, Move(move), None, cost) for cost, (move, spot) in enumerate(made, 1))
    return [(habit.text, habit.times) for habit in habits_of(slips)]


def reviewed(slips):
    return [(habit.text, habit.worst.best) for habit in habits_of(slips, solutions.chart(CASINO))]


def test_the_cells_of_one_habit_are_one_line():
    assert habits(
        "hit hard 13 v 5", "stay hard 12 v 7", "stay hard 16 v 10", "stay hard 14 v A",
        "stay hard 12 v 2", "stay hard 12 v 3",
    ) == [
        ("You stay on hard 12 against 2, 3", 2),
        ("You stay on hard 12–16 against a high card", 3),
        ("You hit hard 13 against 5", 1),
    ]  # fmt: skip


def test_hands_with_different_right_moves_never_share_a_reason():
    slips = [
        Slip("pair 8 v 4", None, Move.DOUBLE, Move.SPLIT, 3),
        Slip("pair 10 v 2", None, Move.DOUBLE, Move.STAY, 2),
        Slip("pair 10 v 3", None, Move.DOUBLE, Move.STAY, 2),
    ]
    assert len(habits_of(slips)) == 1
    assert reviewed(slips) == [
        ("You double 10-10 against 2, 3", Move.STAY),
        ("You double 8-8 against 4", Move.SPLIT),
    ]


def test_a_review_never_names_a_cell_that_is_played_otherwise():
    """10 against a 10 is a hit, so "hard 10–11 against 9, 10" must not be told to double."""
    slips = [
        Slip("hard 11 v 10", None, Move.STAY, Move.DOUBLE, 5),
        Slip("hard 10 v 9", None, Move.STAY, Move.DOUBLE, 4),
        Slip("hard 13 v 2", None, Move.HIT, Move.STAY, 1),
        Slip("hard 16 v 3", None, Move.HIT, Move.STAY, 1),
    ]
    assert reviewed(slips) == [
        ("You stay on hard 11 against 10", Move.DOUBLE),
        ("You stay on hard 10 against 9", Move.DOUBLE),
        ("You hit hard 13–16 against 2, 3", Move.STAY),
    ]


@pytest.mark.parametrize(
    ("mistakes", "texts"),
    [
        (["double hard 8 v 5", "double hard 17 v 5"], ["hard 17 against 5", "hard 8 against 5"]),
        (
            ["hit hard 9 v 3", "hit hard 10 v 4", "hit hard 11 v 6"],
            ["hard 9–11 against a low card"],
        ),
        (["hit pair A v 9", "hit pair 8 v 9"], ["You hit 8-8, A-A against 9"]),
        (["insure insurance"], ["You take insurance"]),
        (["11 ace 5"], ["You fix an ace as 11 on 5"]),
        (["stay hard 12", "stay hard 13"], ["You stay on hard 12–13"]),
    ],
)
def test_what_a_habit_is_called(mistakes, texts):
    found = [text for text, _times in habits(*mistakes)]
    assert all(text.endswith(wanted) for text, wanted in zip(found, texts, strict=True)), found


def test_two_wrong_moves_in_one_cell_are_counted_apart():
    session = practice("T T 6 7 " * 2 + "T T 6 7 K")
    for move in ("stay", "stay", "hit"):
        play(session, "casino", {1: 500}, move)
    while Coach(session.grades).grade_some():
        pass
    found = Coach(session.grades).report(1, Catalog().find("casino")).habits
    assert [(habit.text, habit.times) for habit in found] == [
        ("You stay on hard 16 against 10", 2),
        ("You hit hard 16 against 10", 1),
    ]


@pytest.mark.parametrize(
    ("spot", "moves", "title", "rule"),
    [
        ("hard 16 v 10", "stay hit", "Hard 13–16", "Stay against 2–6. Otherwise hit."),
        ("hard 16 v 10", "hit surrender", "Hard 16", "Surrender against 9–A."),
        ("hard 13 v 10", "surrender hit", "Hard 13–16", "Stay against 2–6. Otherwise hit."),
        ("insurance", "insure decline", "Insurance", "Unless you count cards, always decline."),
    ],
)
def test_a_mistake_leads_to_the_lesson_that_puts_it_right(spot, moves, title, rule):
    lesson = lesson_for(lessons(solutions.chart(CASINO)), spot, *map(Move, moves.split()))
    assert (lesson_title(lesson), lesson_rule(lesson)) == (title, rule)


def test_a_hand_near_a_charlie_is_a_habit_of_its_own():
    chart = solutions.chart(changed(CASINO, charlie=5))
    assert lesson_for(lessons(chart), "hard 13 in 4 v 5", Move.STAY).unit.key == "charlie"
    assert habits("stay hard 13 v 5", "stay hard 13 in 4 v 5") == [
        ("You stay on hard 13 near a Charlie against 5", 1),
        ("You stay on hard 13 against 5", 1),
    ]
