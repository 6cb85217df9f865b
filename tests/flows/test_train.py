"""The strategy chart and the drills, as a learner meets them."""

import re

import pytest

from app.coach import coaching, solutions
from app.coach.reviews import MASTERED
from app.coach.systems import HI_LO, SYSTEMS
from app.play.practice import Practice
from app.ui.widgets.controls import Mark
from hardware.patterns import Pattern
from tests.ui.appliance import appliance
from tests.ui.learner import (
    back_to,
    bet_by_the_count,
    chart_move,
    enter,
    finish_drill,
    make,
    open_train,
    watch_cards,
    worst_move,
)


def chart_row(machine, label):
    """The cells to the right of a row's label, with a * on each that is marked as weak."""
    [y] = [line.box.centre[1] for line in machine.lines if line.text == label]
    squares = [item for item in machine.page.items if hasattr(item, "marks")]
    left = min(each.box.x for each in squares)
    squares = [each for each in squares if each.box.x < left + 10 * (squares[0].box.width + 2) - 1]
    in_row = [each for each in squares if each.box.y < y < each.box.bottom and each.text]
    return " ".join(each.text + "*" * ("weak" in each.marks) for each in in_row)


@pytest.fixture
def after_a_mistake(start):
    """At Train, after staying on two eights against a six."""
    machine = start(table="casino", cards="8H 6 8C T T")
    return open_train(machine.tap("right", "right", "menu", "Main menu"))


def test_a_newcomer_trains_for_the_casino(start):
    machine = open_train(start())
    assert "Casino" in machine.text
    assert "The chart" in machine.text
    assert "None to master" in machine.text
    assert machine.tap("Your mistakes").screen == "train"


def test_after_dice_it_is_the_last_blackjack_table_played(start):
    machine = start(table="chaser", cards="T 9 T 9")
    machine.tap(
        "right", "right", "menu", "Main menu", "tables", "Over / Under 7", "menu", "Main menu"
    )
    assert "Chaser" in open_train(machine).text


def test_where_only_dice_are_offered_there_is_still_a_chart(start):
    machine = open_train(start(settings='[tables]\noffered = ["dice"]'))
    assert "Best play at Casino" in machine.tap("Strategy chart").text


def test_training_for_another_table_leaves_the_last_table_alone(after_a_mistake):
    machine = after_a_mistake.choose("table", "Proteus")
    assert "None to master" in machine.text
    assert "Aces" in machine.choose("drills").text
    assert "Pairs" not in machine.text
    assert machine.session.overview().last_table.name == "casino"


def test_the_chart_is_the_tables_own_and_marks_weak_cells(after_a_mistake):
    machine = after_a_mistake.choose("Strategy chart")
    assert chart_row(machine, "Hard 16") == "S S S S S H H Rh Rh Rh"
    assert chart_row(machine, "Hard 5–8") == "H H H H H H H H H H"
    assert "Surrender, or else hit" in machine.text
    machine.choose("pair")
    assert chart_row(machine, "Two 8s") == "P P P P P* P P P P P"
    machine.hold().choose("table", "Pocket", "Strategy chart")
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
    assert "Splitting wins often enough to beat giving up half." in machine.text
    assert "0 of 1" in machine.text
    assert "+$2.03" not in machine.text
    assert "Split +$2.03" in machine.settle().hold().choose("Values").text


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
    machine = open_train(start(table=table).tap("menu", "Main menu")).tap("drills", kind)
    for asked in range(1, 7):
        make(machine, chart_move(machine))
        assert "Correct" in machine.text
        assert f"{asked} of {asked}" in machine.text
        machine.tap("right")


def test_the_same_seed_deals_the_same_drill(start):
    machine = start()

    def first_hand(seed):
        question = open_train(machine, seed).tap("drills", "hard").top.question
        back_to(machine, "menu")
        return question

    assert first_hand(1) == first_hand(1) != first_hand(2)


def test_mashing_neither_skips_the_answer_nor_answers_the_next_hand(start):
    machine = open_train(start()).tap("drills", "hard")
    machine.press(*["stay"] * 10, settle=False)
    assert "NEXT" in machine.text
    machine.settle().press("stay", "stay", settle=False)
    assert "What is the best move" in machine.text
    assert " of 1" in machine.text


def test_a_drill_outlasts_the_demo(start):
    machine = open_train(start()).tap("drills", "hard")
    question = machine.top.question
    assert machine.wait(121).screen == "demo"
    assert machine.press("hit").tap("carry-on").top.question == question


def test_training_touches_no_bankroll_or_figure(after_a_mistake):
    machine, session = after_a_mistake, after_a_mistake.session

    def books():
        player = session.overview().player.id
        report = coaching.Coach(session.grades).report(player, session.overview().last_table)
        return session.overview(), session.records.stats(), session.records.history(), report

    before = books()
    machine.tap("Your mistakes", "left", "right", "Split", "menu", "drills", "hard", "left")
    assert "of 1" in machine.text
    assert books() == before


def test_wrong_answers_in_a_drill_become_weak_cells(start):
    machine = open_train(start()).tap("drills", "pair")
    missed = set()
    while len(missed) < 8:
        is_new = (
            spot := solutions.chart(machine.top.student.rules).spot(machine.top.question)
        ) not in missed
        missed.add(spot)
        make(machine, worst_move(machine) if is_new else chart_move(machine)).tap("right")
    assert "8 to master" in back_to(machine, "train").text


@pytest.mark.parametrize(("basis", "remarks"), [("chart", False), ("exact", True)])
def test_the_coach_at_the_table_follows_the_players_standard(start, basis, remarks):
    machine = start(table="casino", cards="TS 4D 2H 9C 5D")
    machine.app.prefer(coach="mistakes")
    machine.session.grades.choose(1, basis=basis)
    assert ("Hitting was best" in machine.tap("right", "right").text) == remarks


def test_a_practice_game_uses_the_saved_settings(start, tmp_path):
    from tests.ui.machine import Machine

    with Machine(tmp_path) as machine:
        open_train(machine).tap("standard", "Exact play").app.prefer(coach="always", pace="fast")
        machine.step()
    machine = start(table="casino", practice=Practice(seed=1))
    assert (machine.app.preferences.coach, machine.app.preferences.pace) == ("always", "fast")
    assert machine.session.grades.learner(1).basis == "exact"


def test_with_indices_a_drill_shows_the_true_count(start):
    machine = open_train(start()).tap("standard", "The chart with Hi-Lo indices")
    assert "The true count is" in machine.tap("drills", "indices").text


def test_a_lesson_is_not_over_until_its_mistakes_are_put_right(start):
    machine = open_train(start()).choose("course", "chart", "plain", "start")
    assert "Always hit." in machine.text
    assert "3 to go" in machine.text
    assert "3 to go" in machine.press("stay", "stay").text
    finish_drill(machine).press("hit")
    assert "The chart: lesson 2 of 22" in machine.text


def test_the_exam_shows_no_totals_and_prices_its_errors(start):
    machine = open_train(start()).tap("course", "exam", "right")
    assert not re.search(r"Hard|Soft|Two|against", machine.text)
    assert "6:39" in machine.text or "6:40" in machine.text
    make(machine, worst_move(machine))
    assert "Not quite" not in machine.text
    assert "Out of time: 0 of 50" in machine.wait(400).text
    assert re.search(r"Betting \$5, these errors would cost \$\S+ per 100 hands", machine.text)
    assert "1 to master" in machine.press("hit").choose("mistakes").text


def test_the_chart_is_saved_on_a_stick(start):
    with appliance() as device:
        machine = open_train(start()).tap("chart", "save")
        assert machine.screen == "not-done"
        stick = device.plug_in()
        machine.press("stay").tap("save")
        (page,) = stick.iterdir()
        assert page.name in machine.text.replace(" ", "")
        assert "<h1>Best play at Casino</h1>" in page.read_text("utf-8")


def test_counting_by_the_buttons_with_a_change_of_speed_that_is_kept(start):
    machine = open_train(start()).choose("counting", "cards")
    machine.press("stay", "stay", settle=False)
    assert "every 0.7 s" in machine.text
    count = HI_LO.total(watch_cards(machine))
    machine.press(*["stay" if count > 0 else "hit"] * abs(count))
    assert "Correct" in machine.hold().text
    assert "every 0.7 s" in machine.hold().choose("pairs").text


def test_only_a_right_count_of_the_deck_sets_a_personal_best(start):
    machine = open_train(start()).tap("counting", "deck")
    assert "Not " in enter(machine, HI_LO.total(watch_cards(machine)) + 1).text
    assert "Only a right count" in machine.tap("right").text
    machine.tap("right")
    assert "personal best" in enter(machine, HI_LO.total(watch_cards(machine))).tap("right").text
    assert "Your best: 1" in machine.tap("left").text


def test_the_tags_can_be_hidden(start):
    machine = open_train(start()).tap("counting", "cards")
    assert "+1" in machine.text
    assert "+1" not in machine.hold().tap("tags", "cards").text


def test_the_demo_never_cuts_into_a_run_of_cards(start):
    machine = open_train(start(settings="[display]\ndemo_after = 10"))
    assert machine.tap("counting", "cards").wait(14).screen == "counting"


def play_until_asked(machine):
    """Stay on every hand. Returns the cards that were seen."""
    for _ in range(60):
        if machine.tap("right").screen == "count-check":
            rounds = machine.session.records.history(limit=99)
            events = [event for past in rounds for event in past.events]
            return len(rounds), [event.card for event in events if hasattr(event, "card")]
    return None


def test_at_the_table_the_count_is_asked_until_the_player_says_stop(start):
    machine = open_train(start()).tap("counting", "system", "Zen", "table")
    machine.app.prefer(pace="instant")
    rounds, seen = play_until_asked(machine)
    assert 5 <= rounds <= 9
    assert sum(seat.player.is_bot for seat in machine.session.state().seats) == 2
    assert "Correct" in enter(machine, SYSTEMS["zen"].total(seen)).text
    assert machine.tap("stop").screen == "table"
    assert play_until_asked(machine) is None
    machine.tap("menu", "Main menu")
    assert "Right 1 of 1 times" in open_train(machine).tap("counting").text


def test_stats_says_how_well_the_bets_followed_the_edge(start):
    machine = start()
    bet_by_the_count(machine.session, 40)
    machine.app.grading.catch_up()
    found = re.search(
        r"followed the edge by (\d+)%, which is worth \+", machine.tap("more", "Stats", "Luck").text
    )
    assert int(found[1]) > 60


def test_a_learner_trains_at_their_own_casino(start):
    machine = open_train(start()).tap("table")
    machine.tap("Your own casino", ("rule", "dealer_hits_soft_17"), "save")
    assert (machine.screen, "Player 1's casino" in machine.text) == ("train", True)
    assert chart_row(machine.tap("chart"), "Hard 11") == " ".join(["Dh"] * 10)


def test_a_guests_mistakes_are_not_the_last_players(start):
    machine = start()
    machine.session.players.start_guest()
    open_train(machine).tap("drills", "pair")
    assert "1 to master" in back_to(make(machine, worst_move(machine)), "train").text
    machine.session.players.end_guest()
    assert "None to master" in open_train(back_to(machine, "menu")).text


def test_a_guest_is_not_promised_count_checks_that_the_table_cannot_make(start):
    machine = start()
    machine.session.players.start_guest()
    assert "Only under your own name" in open_train(machine).tap("counting").text
    assert machine.page.targets["table"].action is None


def test_a_whole_deck_says_where_its_count_starts(start):
    machine = open_train(start()).tap("counting", "system", "KO", "lesson")
    assert "Start at −20" in machine.text
    assert "The count is 0." in machine.tap("back", "deck").text
    assert "Correct" in enter(machine, SYSTEMS["ko"].total(watch_cards(machine))).text


def test_the_exam_opens_under_a_clock(start):
    machine = open_train(start()).tap("course", "exam")
    assert [item.status for item in machine.page.items if isinstance(item, Mark)] == ["timed"]
