"""The course around the chart, the exam's review and Habits, as a learner meets them."""

import re
from random import Random

from app.ui import theme
from app.ui.widgets.basics import Text
from tests.ui.learner import (
    back_to,
    make,
    open_train,
    play_tutorial,
    sit_exam,
    take_step,
    worst_move,
)


def test_a_beginner_learns_the_game_by_the_two_buttons_alone(start):
    machine = open_train(start()).choose("course", "next")
    assert "Get closer to 21 than the dealer" in machine.wait(4).text

    def press(key):
        if key == "double":
            return machine.hold().choose(key)
        return machine.press({"left": "hit", "right": "stay"}[key])

    for title in ("The goal", "Soft and hard", "The dealer", "What it pays"):
        assert title in machine.text
        assert "Lesson done" in play_tutorial(machine, press).text
        machine.press("stay")
    assert "The chart: lesson 1 of 22" in machine.text
    assert machine.session.records.stats().games == 0
    assert "The chart: lesson 1 of 22" in open_train(machine.restart()).text


def test_another_move_is_played_out_and_the_hand_is_then_offered_again(start):
    machine = open_train(start()).tap("course", "next").wait(4).tap("right").wait(4)
    assert "17 beats 8" in machine.text
    assert "You have only 8" in machine.tap("right").wait(4).text


def test_a_child_who_presses_everything_comes_to_the_end_of_a_lesson(start):
    machine, chance = open_train(start()).tap("course", "soft"), Random(1)
    for _ in range(150):
        if "Lesson done" in machine.text:
            break
        machine.press(chance.choice(["hit", "stay"]), settle=False).wait(0.7)
    assert "Lesson done" in machine.text


def test_a_wrong_answer_about_the_casino_is_put_right_with_the_tables_figures(start):
    machine = open_train(start()).tap("course", "casino", "bad-rules", "right")
    assert "Not quite" in machine.text
    assert "Blackjack pays 6 to 5 1.36%" in machine.text


def test_a_lesson_passed_at_one_table_is_passed_at_another(start):
    machine = play_tutorial(open_train(start()).tap("course", "next")).tap("left", "back")
    assert "The game: lesson 2 of 4" in machine.tap("table", "Las Vegas").text


def test_the_exams_review_is_one_page_with_reasons_that_lead_to_lessons(start):
    machine = start()
    machine.app.prefer(reduced_motion=True, mute=True)
    sit_exam(open_train(machine).tap("course"), worst_move)
    assert "next-page" not in machine.page.targets
    shown = [
        pair for at, pair in enumerate(machine.top.data) if ("habit", at) in machine.page.targets
    ]
    assert len(shown) >= 3
    for habit, advice in shown:
        assert f"{habit.text} {advice.reason(habit.worst.move).words}" in machine.text
    assert " more" in machine.text
    assert machine.choose(("habit", 0)).screen == "lesson"


def test_without_the_clock_the_exam_waits(start):
    machine = start(settings="[display]\ndemo_after = 3000")
    machine.app.prefer(exam_clock=False)
    assert "at your own pace" in open_train(machine).tap("course", "exam").text
    make(machine.tap("right"), worst_move(machine))
    assert (machine.wait(500).screen, ":" in machine.text) == ("exam", False)


def after_staying_on_stiff_hands(start):
    machine = start(table="casino", cards="T 7 2 T   T 8 4 T   T 9 3 T")
    return machine.tap(*["right"] * 6, "menu", "Stats")


def test_a_habit_covers_its_cells_and_leads_to_its_lesson_and_back(start):
    machine = after_staying_on_stiff_hands(start).tap("Habits")
    assert "You stay on hard 12–14 against a high card 3 times" in machine.text
    assert "Accuracy by the chart 0.0%" in machine.text
    assert "Hard 12 to 16" in machine.choose(("habit", 0)).text
    assert "Costliest habits" in back_to(machine, "stats").text


def test_a_loss_is_never_green(start):
    machine = after_staying_on_stiff_hands(start)
    for tab in ("Results", "Bankroll", "Luck"):
        texts = [item for item in machine.tap(tab).page.items if isinstance(item, Text)]
        colours = {text.colour for text in texts if text.text.startswith("−$")}
        assert colours == {theme.BAD}


def test_by_ear_each_thing_is_said_once_and_a_passed_lesson_says_so(start):
    machine = start()
    machine.app.prefer(speech=True)
    open_train(machine).tap("course", "soft").wait(4).listen()
    heard = take_step(machine).listen()
    assert (heard.count("Win +$5"), heard.count("20 beats 19")) == (1, 1)
    machine.tap("right").listen()
    assert machine.tap("right").listen().startswith("Correct. With the ace")
    play_tutorial(machine.tap("right")).tap("left").listen()
    machine.press("hit")
    assert "Soft and hard, Passed" in machine.step_to("soft").listen()
    machine.tap("chart", "plain").listen()
    assert re.search(r"The dealer shows \w+\. Hard", machine.tap("start").listen())
