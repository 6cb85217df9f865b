"""A first-time player is shown the game once, and is asked before a rash hit for a while."""

from functools import partial

import pytest

from app.games.money import dollars
from app.play.practice import Practice
from app.ui import screens

NINETEEN = "T 9 9 8 "


@pytest.fixture
def newcomer(start):
    return lambda **options: start(beginners=True, **options)


def total(machine):
    return machine.session.state().situation.total


def is_hit_questioned(machine):
    return "Are you sure?" in machine.press("hit").text


@pytest.mark.parametrize("portrait", [False, True])
@pytest.mark.parametrize("way", ["touch", "buttons"])
def test_the_guided_round_teaches_the_game_and_stakes_nothing(newcomer, way, portrait):
    machine = newcomer(portrait=portrait).tap("play")
    press, hit, stay = machine.tap, "left", "right"
    if way == "buttons":
        press, hit, stay = machine.press, "hit", "stay"
    assert "closer to 21 than the dealer, without going over" in machine.text
    assert "Press HIT to take another card." in press(stay).text
    assert press(stay).cards == "9 K 2"
    assert "Press STAY to stand on these cards." in press(hit).text
    assert press(hit).cards == "9 K 2 7"
    assert "draws while below 17" in press(stay).text
    assert machine.cards == "9 5 K 2 7"
    assert "Win 19 beats 18." in press(stay).text
    assert "Place your bet" in press(stay).text
    state = machine.session.state()
    assert (state.seats[0].balance, state.round) == (100_000, None)


@pytest.mark.parametrize(
    "rules",
    [
        'based_on = "proteus"',
        'based_on = "chaser"',
        'based_on = "vegas"',
        'based_on = "casino"\npeek = false',
        'based_on = "casino"\ndeal_order = "dealer_first"',
        'based_on = "casino"\ncard_limit = 3',
    ],
)
def test_it_is_won_by_any_tables_rules(newcomer, rules):
    machine = newcomer(settings=f"[tables.own]\n{rules}\n")
    machine.session.sit("own")
    machine.restart().tap("play", "right", "left")
    while "PLAY on your own" not in machine.text:
        machine.tap("right")
    assert machine.top._view.settlements[0].result == "win"


@pytest.mark.parametrize("presses", [["stay", "stay"], ["stay", "hit", "stay"]])
def test_cards_are_at_most_three_presses_from_power_on(newcomer, presses):
    assert newcomer().press(*presses).cards


def test_it_can_be_left_half_way(newcomer):
    assert newcomer().tap("play", "right").hold().screen == "table"


def test_it_is_offered_once_even_across_a_power_cut_and_cleared_stats(newcomer):
    machine = newcomer(cards=NINETEEN).tap("play")
    assert machine.restart().tap("play").screen == "table"
    machine.tap("right", "right").session.players.clear_stats(None)
    assert machine.restart().tap("play").screen == "table"


def test_each_new_player_and_each_new_guest_has_their_own_offer(newcomer):
    machine = newcomer().tap("play", "left")
    roster = lambda: machine.session.players  # noqa: E731 - a restart opens another session
    roster().seat([roster().add("Ann").id])
    assert machine.restart().tap("play").screen == "guide"
    for _guest in range(2):
        roster().start_guest()
        assert machine.restart().tap("play").screen == "guide"
        assert machine.restart().tap("play").screen == "table"


def test_a_beginners_hit_on_a_hard_19_asks_first_and_the_buttons_keep_their_meaning(newcomer):
    machine = newcomer(cards=NINETEEN * 2 + "A").tap("play", "left", "right")
    for _ in range(4):
        machine.press("hit", settle=False).wait(0.4)
    assert "You have 19. Most cards would take you over 21." in machine.settle().text
    assert "19 beats 17." in machine.press("stay").text
    assert total(machine.press("stay", "hit", "hit")) == 20


@pytest.mark.parametrize(
    ("cards", "asks"), [("T 9 7 8", True), ("T 9 6 8", False), ("A 9 7 8", False)]
)
def test_only_a_hard_17_or_more_is_questioned(newcomer, cards, asks):
    machine = newcomer(cards=f"{cards} 2").tap("play", "left", "right")
    assert is_hit_questioned(machine) == asks


def test_the_question_ends_after_five_rounds(newcomer):
    machine = newcomer(cards=NINETEEN * 6 + "A").tap("play", "left", *["right"] * 9)
    assert is_hit_questioned(machine.restart())
    assert not is_hit_questioned(machine.tap("right", "right"))


@pytest.mark.parametrize("flags", [{}, {"practice": Practice(cards=("T", "9", "9", "8", "A"))}])
def test_a_game_opened_with_flags_does_neither(newcomer, flags):
    machine = newcomer(table="casino", cards=NINETEEN + "A", **flags)
    assert total(machine.press("stay", "hit")) == 20


def test_a_first_timer_is_shown_the_game_before_their_only_ranked_try(newcomer):
    machine = newcomer()
    machine.app.go(screens.StartChallengeScreen)
    assert machine.settle().screen == "guide"
    assert "10 rounds left" in machine.tap("left").text


@pytest.mark.parametrize("way", ["touch", "buttons"])
@pytest.mark.parametrize("table", ["casino", "dice"])
def test_a_guests_table_leads_to_a_challenge_and_its_score_to_beat(start, table, way):
    machine = start(cards=NINETEEN)
    session = machine.session
    state = session.start_challenge(1)
    while not state.match.over:
        step = session.stay_on_all if state.turn else partial(session.deal, state.repeat_bets)
        state = step().state
    best = dollars(state.match.standings[0].score)
    session.players.start_guest()
    session.sit(table)
    machine.restart().tap("play", "right", *["right"] * (table == "casino"))
    assert f"Challenge 1 Beat {best}" in machine.text
    (machine.tap if way == "touch" else machine.hold().choose)("challenge")
    state = machine.session.state()
    assert (state.challenge.number, state.seats[0].player.is_guest) == (1, True)
    assert "challenge" not in machine.page.targets


def test_a_named_players_table_has_no_such_button(start):
    assert "challenge" not in start(cards=NINETEEN).tap("play", "right", "right").page.targets


def test_a_listener_hears_each_total_once(newcomer):
    machine = newcomer(settings="[sound]\nspeech = true").press("stay")
    machine.listen()
    assert machine.press("stay").listen().count("You have 12.") == 1
    assert machine.press("hit").listen().count("You have 19.") == 1
