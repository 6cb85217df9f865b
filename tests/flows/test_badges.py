import pytest

from app.coach.systems import HI_LO
from app.ui import screens
from tests.play.sessions import play
from tests.ui.learner import back_to, enter, open_train, sit_exam, watch_cards


@pytest.mark.parametrize("by", ["tap", "choose"])
def test_a_badge_is_announced_once_and_kept_on_the_players_page(start, by):
    machine = start(table="casino", cards="AH 9 KS 8 T 9 T 8").press("stay")
    assert "New badge for Player 1: Natural" in machine.text
    assert "New badge" not in machine.press("stay").text
    assert machine.session.state().turn  # The news took no press.
    assert "New badge" not in machine.press("stay").text
    machine.app.go(screens.PlayerScreen, 1)
    assert "Badges 1 of 20" in machine.settle().text
    assert "Natural Be dealt 21 in two cards" in getattr(machine, by)("badges").text


@pytest.mark.parametrize(
    ("coach", "presses", "earned"),
    [
        ("request", [], {"patience"}),
        ("mistakes", [], {"patience"}),
        ("request", ["hint"], set()),
        ("always", [], set()),
    ],
)
def test_a_good_play_counts_only_without_a_hint(start, coach, presses, earned):
    machine = start(table="casino", cards="T 6 3 T T")
    machine.app.prefer(coach=coach)
    machine.settle().tap("right", *presses, "right")
    assert machine.session.records.stats().player_wins == 1
    assert machine.session.badges.earned(1) == earned


def test_a_listener_hears_both_the_result_and_the_badge(start):
    machine = start(table="casino", cards="AH 9 KS 8", settings="[sound]\nspeech = true")
    machine.listen()
    heard = machine.press("stay").listen() + machine.wait(3).listen()
    assert ("Blackjack +$7.50" in heard, heard.count("New badge")) == (True, 1)


def test_train_announces_its_badges(start):
    machine = open_train(start()).tap("counting", "tags", "deck")
    assert "Counter" in enter(machine, HI_LO.total(watch_cards(machine))).text
    sit_exam(back_to(machine, "train").tap("course"))
    assert "Graduate, Full marks" in machine.text


def test_news_that_a_power_cut_swallowed_comes_with_the_menu_and_its_next_goal(start):
    machine = start(cards="AH 9 KS 8")
    assert "Be dealt 21 in two cards" in machine.text
    play(machine.session, "casino", {1: 500})
    assert "New badge for Player 1: Natural" in machine.restart().text
    assert "Pass a lesson" in machine.text
    assert "New badge" not in machine.restart().text


def test_the_next_goal_opens_the_badges_and_a_listener_hears_which_are_earned(start):
    machine = start(cards="AH 9 KS 8", settings="[sound]\nspeech = true")
    play(machine.session, "casino", {1: 500})
    machine.restart().listen()
    heard = machine.tap("Next goal").listen()
    assert "Badges: 1 of 20" in heard
    assert ("Natural, Earned." in heard, heard.count("Earned")) == (True, 1)
