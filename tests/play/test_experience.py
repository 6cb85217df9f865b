"""Who is new to blackjack, and what a fresh bankroll forgets."""

import pytest

from app.games.dice import Call
from app.views.seats import Bet
from deploy.tools.benchmarks.upgrade_kills import old_folder
from tests.play.sessions import open_saved, play, play_at_random, practice, throw


def experience(session):
    return session.sit("casino").seats[0].experience


def test_a_player_is_a_beginner_for_five_rounds_at_any_blackjack_tables(tmp_path):
    with open_saved(tmp_path) as session:
        play_at_random(session, "dice", 6)
        assert experience(session) == "new"
        play_at_random(session, "proteus", 4)
        assert experience(session) == "beginner"
    with open_saved(tmp_path) as session:
        play_at_random(session, "casino", 1)
        assert experience(session) == "practised"


def test_whoever_played_before_the_upgrade_is_not_new(tmp_path):
    with open_saved(old_folder(tmp_path, "old")) as session:
        assert experience(session) == "practised"


@pytest.mark.parametrize("is_guest", [False, True])
def test_a_fresh_bankroll_starts_from_the_smallest_bet(is_guest):
    session = practice("TS 9H 6D KC", bankroll=20_000)
    if is_guest:
        session.players.start_guest()
    who = session.sit("casino").seats[0].player.id
    play(session, "casino", {who: 20_000}, "stay")
    assert session.start_afresh(who).state.repeat_bets == {who: (Bet(500),)}


def test_fresh_coins_start_from_the_smallest_stake():
    session = practice(dice=(6, 1), bankroll=82_500)
    session.sit("dice")
    throw(session, Call.OVER, 82_500)
    assert session.start_afresh(1).state.seats[0].last_bet == 100
