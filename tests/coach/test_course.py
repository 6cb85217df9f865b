"""The lessons before and after the chart, and progress across tables."""

from itertools import product
from random import Random
from statistics import stdev

import pytest

from app.coach import solutions
from app.coach.basics import basics
from app.coach.casino import EVENING, casino_lessons, chance_of_a_run, evening
from app.coach.rules_of_thumb import lesson_title
from app.coach.student import Student
from app.coach.tutorials import Question, SetHand, SetRound
from app.games.round import Round
from app.games.rules import BlackjackRules
from app.games.shoe import Shoe
from app.games.wager import Wager
from app.play.tables import Catalog, Table
from app.store.cache import Cache
from tests.games.tables import CASINO, PROTEUS, changed
from tests.odds.any_table import any_rules
from tests.play.sessions import practice

BUILT_IN = [table.rules for table in Catalog().tables if isinstance(table.rules, BlackjackRules)]
ENDINGS = {
    "The dealer plays after you": "win",
    "Over 21 is a bust": "bust",
    "Equal totals tie": "tie",
    "16 was ahead of you": "win",
    "The dealer had to stop": "win",
    "The dealer also draws while below": "win",
    "A win pays": "win",
    "An ace and a ten": "blackjack",
    "A double wins": "win",
}


def steps(rules, name):
    (tutorial,) = (t for t in (*basics(rules), *casino_lessons(rules, "own")) if t.name == name)
    return list(tutorial.steps(rules, Cache()))


def set_hands(rules):
    every = (step for tutorial in basics(rules) for step in tutorial.steps(rules, Cache()))
    return [step for step in every if isinstance(step, SetHand)]


@pytest.mark.parametrize("rules", BUILT_IN + [any_rules(Random(seed)) for seed in range(25)])
def test_each_set_hand_ends_as_its_moral_says_at_any_table(rules):
    for hand in set_hands(rules):
        play = SetRound(rules, hand)
        while play.cue:
            play.play(play.cue.move)
        (settled,) = play.round.settlements
        wanted = [ending for start, ending in ENDINGS.items() if hand.moral.startswith(start)]
        assert play.went_as_asked
        assert [settled.hands[0].outcome] == wanted or hand.moral.startswith("A hand is soft")


@pytest.mark.parametrize("rules", BUILT_IN)
def test_any_other_move_is_played_out_too(rules):
    for hand in filter(lambda hand: hand.cues, set_hands(rules)):
        for move in set(SetRound(rules, hand).moves) - {hand.cues[0].move}:
            play = SetRound(rules, hand)
            play.play(move)
            assert (play.went_as_asked, play.cue, len(play.round.settlements)) == (False, None, 1)


def test_a_table_is_taught_only_what_it_has():
    assert [one.name for one in basics(CASINO)] == ["goal", "soft", "dealer", "payouts"]
    assert [one.name for one in basics(PROTEUS)] == ["goal", "dealer"]
    assert casino_lessons(PROTEUS, "proteus") == ()
    assert "pays 6 to 5" in steps(changed(CASINO, blackjack_pays="6:5"), "payouts")[1].moral


def test_low_cards_are_shown_to_be_the_ones_that_bust_the_dealer():
    question = steps(CASINO, "dealer")[-1]
    assert question.answers[question.right] == "6"
    assert [bar.figure for bar in question.bars] == [
        *("35%", "37%", "40%", "42%", "42%"),
        *("26%", "24%", "23%", "23%", "17%"),
    ]


def test_bad_rules_cost_what_is_published():
    payout, _soft_17, decks = steps(CASINO, "bad-rules")
    assert [bar.size * 100 for bar in payout.bars] == pytest.approx(
        [1.36, 0.2, 0.19, 0.14], abs=0.015
    )
    assert decks.answers[decks.right] == "8 DECKS"


def test_insurance_and_side_bets_are_priced_for_the_table():
    insurance, side_bets = steps(CASINO, "extra-bets")
    assert "its chance is 30.9%" in insurance.moral
    assert {bar.label: bar.figure for bar in side_bets.bars}.items() >= {
        ("Your hand", "0.3%"),
        ("Insurance", "7.4%"),
        ("Pairs", "6.1%"),
    }
    assert "is 31.4%" in steps(changed(CASINO, decks=1), "extra-bets")[0].moral


def test_doubling_after_each_loss_meets_the_tables_limit():
    assert "After 7 losses you are $635 down, chasing $5" in steps(CASINO, "systems")[1].moral
    runs = sum("LLL" in "".join(tosses) for tosses in product("WL", repeat=10))
    assert chance_of_a_run(3, 10) == runs / 2**10


def test_an_evening_is_as_the_real_game_plays_it():
    chance, chart, shoe, nets = Random(1), solutions.chart(CASINO), Shoe(CASINO.decks), []
    for _ in range(8000):
        game = Round.deal(CASINO, shoe, [Wager(500, 5000)], chance)
        while game.turn:
            game.play(chart.play(game.situation()), chance)
        nets.append(game.settlements[0].net)
    result = evening(CASINO)
    assert result.stdev == pytest.approx(stdev(nets) * EVENING**0.5, rel=0.03)
    assert result.mean == pytest.approx(-0.0033 * 500 * EVENING, rel=0.02)
    assert "between −$160 and +$150" in steps(CASINO, "evening")[1].moral


@pytest.mark.parametrize("seed", range(6))
def test_any_table_has_questions_with_two_different_answers(seed):
    rules = any_rules(Random(seed), betting=True, two_card_21="blackjack", fixed_aces=False)
    for tutorial in casino_lessons(rules, "own"):
        for step in tutorial.steps(rules, Cache()):
            assert isinstance(step, Question)
            assert len(set(step.answers)) == 2


def students(*names):
    session = practice()
    player = session.overview().player
    return [Student(session.grades, player, Catalog().find(name), Random(0)) for name in names]


def still_to_do(student):
    course = student.course()
    waiting = [lesson for lesson in course.lessons if lesson.key not in course.passed]
    return [lesson_title(one) if one in course.chart else one.name for one in waiting]


def test_progress_carries_over_wherever_the_lesson_is_the_same():
    casino, vegas, proteus = students("casino", "vegas", "proteus")
    for lesson in casino.course().lessons:
        casino.pass_lesson(lesson)
    assert still_to_do(casino) == []
    left = still_to_do(vegas)
    assert {"dealer", "Hard 11", "Soft 18", "Soft 19", "evening"} <= set(left)
    assert not {"goal", "soft", "payouts", "Hard 13–16", "Two 9s", "signals"} & set(left)
    assert "goal" not in still_to_do(proteus)
    assert not vegas.course().exam.passes


def test_a_lesson_that_covers_more_hands_at_another_table_is_still_to_do_there():
    (casino,) = students("casino")
    one_deck = Table("own", "Own", changed(CASINO, decks=1))
    own = Student(casino.book, casino.player, one_deck, Random(0))
    (wide,) = (one for one in own.course().chart if lesson_title(one) == "Soft 13–16")
    (narrow,) = (one for one in casino.course().chart if one.key == wide.key)
    casino.pass_lesson(narrow)
    assert (lesson_title(narrow), "Soft 13–16" in still_to_do(own)) == ("Soft 15–16", True)
    own.pass_lesson(wide)
    assert "Soft 13–16" not in still_to_do(own)


def test_lessons_passed_with_a_release_stay_passed_and_the_course_goes_on_from_there():
    (student,) = students("casino")
    for key in ("hard 5 v 2 H H H H H H H H H H", "hard 17 v 2 S S S S S S S S S S"):
        student.book.add_try(student.player.id, "course casino", key, passed=True)
    course = student.course()
    assert (len(course.passed), lesson_title(course.next_lesson)) == (2, "Hard 13–16")
