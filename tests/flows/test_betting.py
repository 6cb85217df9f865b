"""Building a bet, by touch and by the two buttons."""

import re

import pytest

from app.play.practice import Practice

WINS = "T 9 T 8 " * 4


def chips(*values):
    return [("chip", value * 100) for value in values]


def on_the_felt(machine):
    return machine.top.betting.slip.stakes


@pytest.fixture
def casino(start):
    return start(table="casino", cards=WINS)


def test_chips_build_a_bet_and_one_press_repeats_it(casino):
    casino.tap(*chips(25, 10, 1), "right", "right")
    assert "$36 again" in casino.text
    assert "$1,072" in casino.tap("right", "right").text


def test_undo_takes_back_one_change_at_a_time(casino):
    casino.tap(*chips(25, 10), "double-bet", "clear")
    amounts = [on_the_felt(casino.tap("undo")).amount for _ in range(4)]
    assert amounts == [7000, 3500, 2500, 500]
    assert casino.page.targets["undo"].action is None


def test_repeat_brings_back_the_last_bet(casino):
    casino.tap(*chips(25), "right", "right", ("bet", 0), *chips(100))
    assert on_the_felt(casino).amount == 10000
    assert on_the_felt(casino.tap("repeat")).amount == 2500


def test_a_bet_cannot_be_doubled_past_the_limit(casino):
    casino.tap(*chips(500))
    assert casino.page.targets["double-bet"].action is None


def test_by_buttons_the_bet_goes_up_and_down(casino):
    casino.press("hit", "hit", "hit")
    assert on_the_felt(casino).amount == 5000
    assert on_the_felt(casino.hold().press("hit", "stay", "stay")).amount == 1000
    assert casino.session.state().round is None
    assert "Win +$10" in casino.hold().press("stay", "stay").text


def test_hit_alone_reaches_every_usual_bet_but_mashing_it_stops_at_the_top(casino):
    for _ in range(20):
        casino.press("hit", settle=False).wait(0.1)
    assert "LOWER to $5" in casino.settle().text
    assert on_the_felt(casino).amount == 50000
    assert on_the_felt(casino.press("hit")).amount == 500


@pytest.mark.parametrize("table", ["casino", "vegas", "dice"])
def test_whatever_is_pressed_while_betting_the_right_side_still_starts_the_round(start, table):
    machine = start(table=table).tap(*chips(25))
    label = "ROLL" if table == "dice" else "DEAL"
    for key in ["left", *machine.page.focus_order()]:
        if key != "menu":
            assert machine.tap(key).top.choices().right.label == label, key


def test_no_button_of_the_bet_has_the_name_of_a_move(casino):
    assert "Bet ×2" in casino.text
    assert "Double" not in casino.text


def test_bets_that_are_being_made_outlast_the_menu(casino):
    casino.tap("right", "right", "left", *chips(100))
    assert on_the_felt(casino.tap("menu", "Back")).amount == 10000


def test_a_seat_sits_out_without_stopping_the_other(start):
    machine = start(table="pocket", seats=2, cards="T 9 T 8")
    machine.hold().choose("lower").hold().press("stay", "stay", "stay")
    assert "Win +$25" in machine.text
    assert "Player 2 $225" in machine.text


def test_nobody_betting_is_refused(start):
    machine = start(table="pocket", seats=2).tap("clear", "right", "clear", "right")
    assert "Somebody must bet" in machine.text
    assert machine.session.state().round is None


@pytest.mark.parametrize("way", ["touch", "buttons"])
def test_a_side_bet_has_its_circle_and_its_pay_table(start, way):
    machine = start(table="vegas", cards="9H 6 9H T T")
    circle = ("side bet", 0, "pairs")
    if way == "touch":
        assert "25:1" in machine.tap(circle).text
        machine.tap(*chips(5))
    else:
        machine.hold().choose(circle).press("hit", "hit")
    assert "$1,115" in machine.press("stay").text
    machine.press("stay")
    assert machine.session.records.stats().side_net == 12500


def test_a_side_bet_never_exceeds_the_main_bet(start):
    machine = start(table="vegas").tap(*chips(25), ("side bet", 0, "pairs"), *chips(25, 25))
    assert on_the_felt(machine).side == {"pairs": 2500}
    machine.tap(("bet", 0), "lower")
    assert on_the_felt(machine).side == {"pairs": 1000}


def test_one_player_plays_three_hands_from_one_bankroll(start):
    machine = start(table="casino", cards="T T T 9 T T 6 8").tap("hands", "hands", "right")
    assert "Your turn" not in machine.text
    assert "$985" in machine.text
    assert "$15 again" in machine.tap("right", "right", "right").text
    assert machine.session.state().seats[0].balance == 100500


def test_another_hand_is_offered_only_if_the_bankroll_covers_it(start):
    machine = start(table="casino", practice=Practice(bankroll=1200)).tap("hands")
    assert on_the_felt(machine).hands == 2
    assert on_the_felt(machine.tap("hands")).hands == 1


def test_five_players_each_make_their_own_call_at_dice(start):
    machine = start(table="dice", seats=5, dice="6 6")
    machine.press("stay", "hit", "stay", "hit", "hit", "stay", "stay", "stay")
    nets = [each.roll.net for each in machine.session.state().rolls]
    assert nets == [-1000, -1000, 1000, -1000, -1000]
    assert "Over wins." in machine.text


def with_both_side_bets(machine):
    return machine.tap(
        ("side bet", 0, "pairs"), *chips(5), ("side bet", 0, "three_card"), *chips(5)
    )


def test_every_side_bet_that_wins_is_announced_although_the_dealer_peeks(start):
    machine = with_both_side_bets(start(table="vegas", cards="8H KH 8H 7S")).tap("right")
    assert "One-suit pair! The side bet wins $125." in machine.text
    assert "Flush! The side bet wins $25." in machine.text


@pytest.mark.parametrize("portrait", [False, True])
def test_each_of_several_hands_shows_what_its_side_bets_came_to(start, portrait):
    machine = start(table="vegas", cards="8H 7S TS 9H 8H 8D KC TD", portrait=portrait)
    with_both_side_bets(machine).tap("hands", "hands", "right")
    assert re.findall(r"Side\D* ([+−]\$\d+)", machine.text) == ["+$150", "+$45"]
    machine.tap("right", "right", "right")
    shown = re.findall(r"[+−]\$\d+", machine.text)
    assert shown == ["−$10", "+$150", "−$10", "+$45", "+$10", "−$10", "+$175"]
    assert machine.session.state().seats[0].balance == 117_500
