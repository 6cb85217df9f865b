import pytest

from app.games.errors import RefusedError
from tests.play.sessions import open_saved, play, play_at_random, practice


def seated(session):
    return [player.name for player in session.players.seated()]


def test_names_in_any_script_are_kept_as_typed(tmp_path):
    names = ["Zoe\u0308", "李雷", "علی\u200cرضی", "👩\u200d🚀", "[b]=1+1'; --", "A  B", "007"]
    with open_saved(tmp_path) as session:
        for name in names:
            session.players.add(f" {name} ")
    with open_saved(tmp_path) as session:
        assert [player.name for player in session.players.all()] == ["Player 1", *names]
        assert session.records.find_player("ZOË").name == "Zoe\u0308"
        with pytest.raises(RefusedError, match='no player "Bo"'):
            session.records.find_player("Bo")


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("", "at least one"),
        (" \u200d\u3000", "at least one"),
        ("x" * 25, "at most 24"),
        ("player  1", "already a player called Player 1"),
        ("a\x1b[2J", "control"),
        ("a\nb", "control"),
        ("a\0", "control"),
        ("a\u202eb", "control"),
        ("a\udcff", "control"),
    ],
)
def test_a_bad_name_is_refused_for_a_new_player_and_an_old_one(name, reason):
    players = practice().players
    ann = players.add("Ann")
    with pytest.raises(RefusedError, match=reason):
        players.add(name)
    with pytest.raises(RefusedError, match=reason):
        players.rename(ann.id, name)
    assert [player.name for player in players.all()] == ["Player 1", "Ann"]


def test_a_renamed_player_keeps_their_history():
    session = practice()
    play_at_random(session, "casino", 1)
    session.players.rename(1, "PLAYER 1")
    assert session.records.history()[0].seats[0].name == "PLAYER 1"


def test_switching_takes_the_first_seat_or_swaps_with_it():
    session = practice()
    session.players.fill_seats(3)
    session.players.switch(3)
    assert seated(session) == ["Player 3", "Player 2", "Player 1"]
    session.players.switch(session.players.add("Ann").id)
    assert seated(session) == ["Ann", "Player 2", "Player 1"]


def test_filling_seats_uses_known_players_before_new_ones():
    session = practice()
    session.players.add("player 3")
    session.players.fill_seats(4)
    assert seated(session) == ["Player 1", "player 3", "Player 4", "Player 5"]
    assert len(session.sit("chaser").seats) == 1


@pytest.mark.parametrize("ids", [[], [1, 1], [1, 99], [1, 2, 3, 4, 5, 6]])
def test_impossible_seating_is_refused(ids):
    session = practice()
    session.players.fill_seats(5)
    session.players.add("Six")
    with pytest.raises(RefusedError):
        session.players.seat(ids)
    assert len(seated(session)) == 5


def test_nobody_is_removed_in_a_round_nor_the_last_player():
    session = practice("TS 9H 6D KC")
    with pytest.raises(RefusedError, match="only player"):
        session.players.remove(1)
    play(session, "casino", {1: 500})
    session.players.switch(session.players.add("Ann").id)
    with pytest.raises(RefusedError, match="hand waiting at Casino"):
        session.players.remove(1)


def test_removing_a_player_leaves_shared_rounds_to_the_others(tmp_path):
    with open_saved(tmp_path) as session:
        play_at_random(session, "casino", 2)
        session.players.fill_seats(2)
        play_at_random(session, "casino", 3)
        session.players.seat([1])
        kept = session.records.stats(2)
        session.players.remove(1)
        assert seated(session) == ["Player 2"]
        assert session.records.stats() == kept
        assert [past.id for past in session.records.history()] == [5, 4, 3]
        assert session.state().round.names == ("Seat 1", "Player 2")
        assert session.archive.audit().problems == ()
