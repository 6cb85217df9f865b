"""Challenges, by touch and by the two buttons."""

import pytest

from app.ui import screens
from deploy.tools.gallery.challenge import by_chart, play_rounds, timidly
from deploy.tools.gallery.match import go


@pytest.mark.parametrize("portrait", [False, True])
def test_one_button_plays_a_challenge_through_with_no_hint_and_no_bet(start, portrait):
    machine = start(portrait=portrait)
    machine.app.prefer(coach="always", pace="instant")
    go(machine, screens.StartChallengeScreen)
    assert "Challenge 1" in machine.text
    while machine.screen == "table":
        assert "hint" not in machine.page.targets
        assert machine.top.betting is machine.top.advisor.best is None
        machine.press("stay")
    assert "8 moves differed from the chart." in machine.text
    assert "You: Stay Chart:" in machine.choose("review").text
    assert "Challenge 2" in machine.choose("done", "next").text


def test_a_friends_number_is_typed_and_its_best_score_shown(start):
    machine = start()
    machine.session.start_challenge(42, player="Ann")
    play_rounds(machine.session, 10, by_chart)
    machine.session.players.switch(1)
    assert "No score yet" in go(machine, screens.ChallengesScreen).text
    assert "by Ann" in machine.tap("0", "4", "2").text
    assert "Challenge 42" in machine.choose(("row", 3), ("key", 3, 2)).text


def test_the_scores_of_any_challenge_can_be_chosen(start):
    machine = start()
    for number in (1, 2, 30):
        machine.session.start_challenge(number)
        play_rounds(machine.session, 10, by_chart)
    assert "Challenge 1" in go(machine, screens.ScoresScreen).text
    assert "Challenge 30" in machine.tap("lists", "Challenge 30").text
    assert machine.screen == "scores"
    assert "Challenge 2" in machine.tap("lists", "Challenge 2").text


def test_a_power_cut_comes_back_to_the_same_hand(start):
    machine = go(start(), screens.StartChallengeScreen, 7).tap("right")
    cards = machine.cards
    assert (machine.restart().screen, machine.cards) == ("table", cards)


def test_giving_up_leads_to_the_menu_and_the_next_challenge(start):
    machine = go(start(), screens.StartChallengeScreen).tap("menu", "end-match")
    assert "counts as your try" in machine.text
    assert machine.confirm("confirm").screen == "menu"
    assert "Challenge 2" in go(machine, screens.StartChallengeScreen).text


def test_a_guest_signs_and_a_second_try_is_not_ranked(start):
    machine = start()
    machine.session.players.start_guest()
    machine.session.start_challenge()
    play_rounds(machine.session, 10, timidly)
    go(machine, screens.ChallengeResultScreen, "Challenge").tap("name").type("Dee")
    assert "A new record for Dee!" in machine.tap("Done").text
    machine.tap("review", "again")
    play_rounds(machine.session, 10, by_chart)
    go(machine, screens.ChallengeResultScreen, "Challenge")
    assert "Only a first try is ranked." in machine.text


@pytest.mark.parametrize("entry", ["tables", "match", "train"])
def test_a_waiting_challenge_upsets_no_other_way_from_the_menu(start, entry):
    machine = go(start(), screens.StartChallengeScreen).tap("right", "menu", "main-menu")
    assert machine.tap(entry).screen != "menu"
    assert machine.session.challenges.next().is_under_way


def test_a_challenge_is_never_called_a_match(start):
    machine = go(start(), screens.StartChallengeScreen)
    play_rounds(machine.session, 1, by_chart)
    seen = [machine.restart().tap("menu").text, machine.tap("end-match").text]
    seen += [machine.tap("cancel", "stats", "history").text]
    seen += [machine.wait(125).press("hit").text]
    assert "Your challenge is waiting" in seen[-1]
    assert "Play Your challenge is waiting" in go(machine, screens.MenuScreen).text
    play_rounds(machine.session, 9, by_chart)
    seen += [machine.tap("play").text]
    assert [text for text in seen if "match" in text.lower()] == []


def test_the_list_of_tables_leaves_a_waiting_challenge_out_and_opens_on_the_first(start):
    machine = go(start(), screens.StartChallengeScreen).tap("right", "menu", "tables")
    assert machine.top.focus == ("table", "casino")
    assert "Challenge" not in machine.text
    assert "next-page" not in machine.page.targets


def test_a_challenge_that_was_put_aside_is_listed_as_one(start):
    machine = start()
    machine.session.start_challenge(7)
    play_rounds(machine.session, 1, by_chart)
    machine.session.start_challenge(8)
    seen = go(machine, screens.BringBackScreen).text
    assert "Challenge 7: Player 1" in seen
    assert "match" not in (seen + machine.choose(("item", 1)).text).lower()


@pytest.mark.parametrize(("play", "celebrates"), [(timidly, False), (by_chart, True)])
def test_a_first_score_without_a_star_gets_no_confetti(start, play, celebrates):
    machine = start()
    machine.session.start_challenge()
    play_rounds(machine.session, 10, play)
    go(machine, screens.ChallengeResultScreen, "Challenge")
    assert (machine.top.match.standings[0].rank, machine.top.is_celebration) == (1, celebrates)
