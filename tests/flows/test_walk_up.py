"""After the attract show, the machine asks who has come."""

import pytest


@pytest.fixture
def woken(start):
    """Player 1 has left a 19 against a 6, and somebody has ended the attract show."""
    machine = start(table="casino", cards="T 6 9 T  2 7 3 T", settings="[display]\ndemo_after = 5")
    return machine.tap("right").wait(5).press("hit")


def test_one_press_starts_a_guest_and_the_open_hand_waits(woken):
    assert woken.screen == "walk-up"
    assert woken.press("stay").screen == "table"
    state = woken.session.sit("casino")
    assert (state.seats[0].player.is_guest, state.seats[0].balance) == (True, 100_000)
    assert state.turn is None
    assert woken.press("stay").session.sit("casino").round.players[0].is_guest
    woken.wait(5).press("hit").choose("another", "Player 1", "play")
    assert sorted(woken.cards.split()) == ["6", "9", "T"]


@pytest.mark.parametrize("way", ["tap", "choose"])
def test_the_last_player_carries_on_with_the_same_hand(woken, way):
    assert "Your hand is waiting at Casino" in woken.text
    assert getattr(woken, way)("Carry on as Player 1").screen == "table"
    assert sorted(woken.cards.split()) == ["6", "9", "T"]


def test_a_newcomer_makes_a_player(woken):
    woken.tap("another", "A new player").type("Ann").tap("Done")
    assert (woken.screen, woken.session.overview().player.name) == ("menu", "Ann")


def test_the_question_is_asked_once_however_often_the_show_returns(woken):
    woken.tap("another").wait(5).press("hit").wait(5).press("hit")
    assert woken.tap("carry-on").screen == "table"


def test_the_taps_that_wake_the_machine_do_not_answer(woken):
    guest = woken.point_of("guest")
    woken.wait(5)
    for _ in range(4):
        woken.touch(guest)
        woken.wait(0.15)
    assert woken.settle().screen == "walk-up"
