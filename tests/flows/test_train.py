"""The strategy chart and the drills, as a learner meets them."""

import pytest

from app.coach.counting import tag
from app.coach.drills import MASTERED
from app.play import coaching
from app.ui.drawing.sprite import Sprite
from hardware.patterns import Pattern
from tests.gallery.train import open_train

SIDE_OF = {"hit": "left", "stay": "right", "1": "left", "11": "right"}


def best_move(machine, table="casino"):
    rules = machine.app.options.installation.catalog.find(table).rules
    return coaching.advise(rules, machine.top.question).best


def make(machine, move):
    machine.tap(SIDE_OF.get(move, move.capitalize()))


def chart_row(machine, label):
    """The cells to the right of a row's label, with a * on each that is marked as weak."""
    [y] = [line.box.centre[1] for line in machine.lines if line.text == label]
    squares = [item for item in machine.page.items if hasattr(item, "marks")]
    in_row = [each for each in squares if each.box.y < y < each.box.bottom and each.box.width != 38]
    return " ".join(each.text + "*" * ("weak" in each.marks) for each in in_row)


@pytest.fixture
def after_a_mistake(start):
    """At Train, after staying on two eights against a six."""
    machine = start(table="casino", cards="8H 6 8C T T")
    return open_train(machine.tap("right", "right", "menu", "Main menu"))


def test_a_newcomer_trains_for_the_casino(start):
    machine = open_train(start())
    assert "Casino" in machine.text
    assert "Drill hard totals" in machine.text
    assert "Drill pairs" in machine.text
    assert "None to master" in machine.text
    assert machine.tap("Your mistakes").screen == "train"


def test_after_dice_it_is_the_last_blackjack_table_played(start):
    machine = start(table="chaser", cards="T 9 T 9")
    machine.tap("right", "right", "menu", "Main menu", "Over / Under 7", "menu", "Main menu")
    assert "Chaser" in open_train(machine).text


def test_where_only_dice_are_offered_there_is_still_a_chart(start):
    machine = open_train(start(settings='[tables]\noffered = ["dice"]'))
    assert "Change table" not in machine.text
    assert "Best play at Casino" in machine.tap("Strategy chart").text


def test_training_for_another_table_leaves_the_last_table_alone(after_a_mistake):
    machine = after_a_mistake.choose("Change table", "Proteus")
    assert "Drill aces" in machine.text
    assert "Drill pairs" not in machine.text
    assert "None to master" in machine.text
    assert machine.session.overview().last_table.name == "casino"


def test_the_chart_is_the_tables_own_and_marks_weak_cells(after_a_mistake):
    machine = after_a_mistake.choose("Strategy chart")
    assert chart_row(machine, "Hard 16") == "S S S S S H H Rh Rh Rh"
    assert chart_row(machine, "Hard 5–8") == "H H H H H H H H H H"
    assert "Surrender, or else hit" in machine.text
    machine.choose("pair")
    assert chart_row(machine, "Two 8s") == "P P P P P* P P P P P"
    machine.hold().choose("Change table", "Pocket", "Strategy chart")
    assert chart_row(machine, "Hard 13–16") == "S S S S S H H H H H"


def test_a_weak_cell_takes_its_total_out_of_a_shared_row(start):
    machine = start(table="casino", cards="T 9 8 8 T").tap("right", "left", "menu", "Main menu")
    open_train(machine).tap("Strategy chart")
    assert chart_row(machine, "Hard 18") == "S S S S S S S S* S S"
    assert chart_row(machine, "Hard 19–21") == "S S S S S S S S S S"


def test_a_wrong_answer_shows_why_and_what_it_cost(after_a_mistake):
    machine = after_a_mistake.tap("Your mistakes")
    assert "Two 8s against 6" in machine.text
    assert machine.led is Pattern.YOUR_MOVE
    machine.tap("Surrender", settle=False)
    assert machine.led is Pattern.LOSS
    # Splitting is worth $2.03 of the $5, and surrendering gives up half of it.
    assert "Splitting was best. Surrendering cost $4.53 on average." in machine.text
    assert "two hands from 8s" in machine.text
    assert "0 of 1" in machine.text


def test_the_chart_opens_at_the_hand_and_the_drill_waits(after_a_mistake):
    machine = after_a_mistake.tap("Your mistakes", "right", "left")
    assert "The hand just asked" in machine.text
    assert "Two 8s" in machine.text
    assert "Splitting was best" in machine.tap("back").text


def test_a_mistake_is_dealt_until_it_is_mastered_by_the_buttons_alone(after_a_mistake):
    machine = after_a_mistake.choose("Your mistakes")
    for answers in (["Split", "Split", "Double"], ["Split"] * MASTERED):
        assert "1 to master" in machine.text
        for answer in answers:
            machine.hold().choose(answer).press("stay")
    assert "All mastered" in machine.text
    assert "None to master" in machine.press("stay").text
    machine.restart().tap("menu", "Main menu")
    assert "*" not in chart_row(open_train(machine).tap("Strategy chart", "Pairs"), "Two 8s")


@pytest.mark.parametrize(
    ("table", "kind"),
    [("casino", "hard"), ("casino", "soft"), ("casino", "pair"), ("proteus", "ace")],
)
def test_the_best_move_is_marked_right(start, table, kind):
    machine = open_train(start(table=table).tap("menu", "Main menu")).tap(kind)
    for asked in range(1, 7):
        make(machine, best_move(machine, table))
        assert "Correct" in machine.text
        assert f"{asked} of {asked}" in machine.text
        machine.tap("right")


def test_the_same_seed_deals_the_same_drill(start):
    machine = start()

    def first_hand(seed):
        question = open_train(machine, seed).tap("hard").top.question
        machine.tap("menu", "back")
        return question

    assert first_hand(1) == first_hand(1) != first_hand(2)


def test_mashing_neither_skips_the_answer_nor_answers_the_next_hand(start):
    machine = open_train(start()).tap("hard")
    machine.press(*["stay"] * 10, settle=False)
    assert "NEXT" in machine.text
    machine.settle().press("stay", "stay", settle=False)
    assert "What is the best move" in machine.text
    assert " of 1" in machine.text


def test_a_drill_outlasts_the_demo(start):
    machine = open_train(start()).tap("hard")
    question = machine.top.question
    assert machine.wait(121).screen == "demo"
    assert machine.press("hit").top.question == question


def test_training_touches_no_bankroll_or_figure(after_a_mistake):
    machine, session = after_a_mistake, after_a_mistake.session

    def books():
        player = session.overview().player.id
        report = coaching.Coach(session.grades).report(player, session.overview().last_table)
        return session.overview(), session.records.stats(), session.records.history(), report

    before = books()
    machine.tap("Your mistakes", "left", "right", "Split", "menu", "hard", "left", "menu")
    machine.tap("Card counting", "Start").wait(20).tap("right")
    assert "of 1" in machine.text
    assert books() == before


def watch_cards(machine):
    """Each card that goes by, and when it came."""
    seen = {}
    while "What is the count?" not in machine.text:
        for item in machine.page.items:
            if isinstance(item, Sprite) and item.key[0] == "counted":
                seen.setdefault(item.widget.card, machine.now)
        machine.wait(0.1)
    machine.settle()
    return seen


def test_counting_by_touch(start):
    machine = open_train(start()).tap("Card counting", "0.5", "20", "Start")
    seen = watch_cards(machine)
    times = list(seen.values())
    assert len(seen) == 20
    assert times[-1] - times[0] == pytest.approx(19 * 0.5, abs=0.11)
    assert "Correct" in machine.tap(("count", sum(map(tag, seen)))).text


def test_counting_by_the_buttons_with_a_change_of_speed(start):
    machine = open_train(start()).choose("Card counting", "Start")
    machine.press("stay", "stay", settle=False)
    assert "every 0.7 s" in machine.text
    count = sum(map(tag, watch_cards(machine)))
    for _ in range(machine.top.run.choices.index(count) + 1):
        machine.press("hit")
    assert "Not quite" in machine.press("stay").text
    assert "Get ready" in machine.press("stay").text
    assert machine.hold().screen == "counting-lesson"


def test_the_demo_never_cuts_into_a_run_of_cards(start):
    machine = open_train(start(settings="[display]\ndemo_after = 10"))
    assert machine.tap("Card counting", "Start").wait(14).screen == "counting"
