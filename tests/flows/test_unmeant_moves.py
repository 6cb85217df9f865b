"""A second press on the heels of the first never makes a move, and costs a calm player no time."""

import pytest

NINETEEN = "T 9 9 8 2"


def hand(machine):
    return machine.session.state().situation


def test_a_double_tap_on_a_dimmed_screen_only_wakes_it(start):
    machine = start(table="casino", cards=NINETEEN, settings="[display]\ndim_after = 5")
    machine.tap("right").wait(6)
    machine.tap("left", settle=False).wait(0.08).tap("left")
    assert (machine.app.idleness.dimmed, hand(machine).total) == (False, 19)


@pytest.mark.parametrize("pace", ["relaxed", "normal", "fast", "instant"])
@pytest.mark.parametrize("presses", [4, 30])
def test_a_run_of_quick_presses_deals_and_no_more(start, pace, presses):
    machine = start(table="casino", cards="2 9 3 8")
    machine.app.prefer(pace=pace)
    for _ in range(presses):
        machine.press("stay", settle=False).wait(0.2)
    assert hand(machine.settle()).total == 5
    assert hand(machine.press("stay")) is None


def test_a_double_tap_on_the_list_only_opens_the_dice(start):
    machine = start(dice="6 1").tap("tables", "Over / Under 7", "right", "menu", "tables")
    entry = machine.point_of(("table", "dice"))
    machine.touch(entry)
    machine.wait(0.35).touch(entry)
    assert machine.settle().screen == "dice"
    assert machine.session.records.stats(table="dice").games == 1


def test_the_next_seat_is_called_by_name_before_it_takes_a_press(start):
    machine = start(table="casino", seats=2, cards="T T 9 9 8 8").press("stay", "stay")
    machine.press("stay", settle=False).wait(0.6)
    assert "Your turn, Player 2" in machine.text
    machine.press("stay")
    assert (machine.session.state().turn.seat, "Your turn" in machine.text) == (1, False)
    assert machine.press("stay").session.state().turn is None


def test_a_double_press_does_not_place_the_next_seats_bet(start):
    machine = start(table="casino", seats=2).press("stay", settle=False).wait(0.6).press("stay")
    assert machine.session.state().round is None


def test_a_press_whose_release_is_lost_is_a_tap(start):
    machine = start(table="casino", cards="2 9 3 8 4").tap("right")
    pin = machine.pin("hit")
    pin.drive_low()
    machine.wait(0.06)
    listener, pin.when_changed = pin.when_changed, None
    pin.drive_high()
    pin.when_changed = listener
    machine.wait(6)
    assert (hand(machine).total, machine.app.status.held) == (9, set())
    assert "stuck" not in machine.text
    assert not machine.page.shows_focus


RASH_MOVES = [
    ("casino", "T K 6 8", [], "surrender", "right", "18 beats 16."),
    ("casino", "T A 9 K", [], "left", "right", "Dealer wins −$10"),
    ("proteus", "T 5 A", ["left"], "right", "left", "STAY"),
]


@pytest.mark.parametrize(("table", "cards", "lead_up", "rash", "other", "said"), RASH_MOVES)
def test_a_question_leaves_every_button_its_meaning(
    start, table, cards, lead_up, rash, other, said
):
    machine = start(table=table, cards=cards, bet=1000).tap("right", *lead_up)
    before = machine.session.state()
    for _ in range(5):
        machine.tap(rash, settle=False).wait(0.4)
    assert machine.session.state() == before
    assert "Are you sure?" in machine.settle().text
    assert said in machine.tap(other).text


def test_surrender_takes_a_second_press(start):
    machine = start(table="casino", cards="T K 6 8", bet=1000).tap("right")
    machine.hold().choose("surrender")
    assert "get $5 back" in machine.text
    assert "Half the bet returns." in machine.press("stay").text


def test_a_practised_player_is_not_slowed(start):
    """0.3 s after each card, and 0.7 s after a result, a press counts."""
    machine = start(table="casino", cards="2 9 2 8 2 2 2 T 9 T 8")
    machine.app.prefer(pace="instant")
    for button, pause in [("stay", 0.3), *[("hit", 0.3)] * 3, ("stay", 0.7), ("stay", 0.3)]:
        machine.press(button, settle=False).wait(pause + 0.01)
    assert (machine.session.records.stats().games, hand(machine).total) == (1, 20)
