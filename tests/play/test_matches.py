"""Matches and high scores, through a Session."""

import pytest

from app.games.dice import Call
from app.games.errors import RefusedError
from app.games.moves import Move
from app.views.seats import Bet
from tests.play.sessions import TABLES, changed, dump, open_saved, play, practice


def one_round(session, bets):
    session.deal(bets)
    return session.stay_on_all().state if session.state().turn else session.state()


def places(state):
    return [(one.player.name, one.place, one.score) for one in state.match.standings]


def test_chips_start_equal_and_never_touch_a_bankroll(tmp_path):
    with open_saved(tmp_path, "T 9 T 9") as session:
        play(session, "casino", {1: 50_000}, "stay")
    session = open_saved(tmp_path, "T T 9 T 7 9")
    ann = session.players.add("Ann")
    state = session.start_match("casino", 1, [1, ann.id])
    assert places(state) == [("Player 1", 1, 100_000), ("Ann", 1, 100_000)]
    state = one_round(session, {1: 1000, ann.id: 2000})
    assert (state.match.over, state.match.rounds_left) == (True, 0)
    assert places(state) == [("Player 1", 1, 101_000), ("Ann", 2, 98_000)]
    with pytest.raises(RefusedError, match="match is over"):
        session.deal({1: 1000})
    assert session.leave_match().seats[0].balance == 150_000
    stats = session.records.stats(1)
    assert (stats.games, stats.net, stats.peak_bankroll) == (2, 50_000, 150_000)
    assert [past.in_match for past in session.records.history()] == [True, False]
    assert session.archive.audit().problems == ()
    session.close()


def test_the_first_to_bet_rotates_past_a_player_who_is_out():
    session = practice("T T T 9 T 7 T 9  T T 9 T T 9  T T 9 T T 9", bankroll=1000)
    session.players.fill_seats(3)
    state, orders = session.start_match("casino", 3), []
    while state.to_bet:
        orders.append([seat.player.id for seat in state.to_bet])
        state = one_round(session, {one: 1000 if one == 2 else 500 for one in orders[-1]})
    assert orders == [[1, 2, 3], [3, 1], [1, 3]]
    assert places(state) == [("Player 1", 1, 2500), ("Player 3", 1, 2500), ("Player 2", 3, 0)]
    assert [(one.out, one.rank) for one in state.match.standings] == [
        (False, 1),
        (False, 1),
        (True, None),
    ]


def test_it_ends_once_only_computers_have_chips():
    session = practice("T T 9 7 T 9", bankroll=500)
    session.start_match("casino", 10, bots=1)
    state = one_round(session, {1: 500})
    assert (state.match.over, state.match.played) == (True, 1)
    assert places(state) == [("Computer 1", 1, 1000), ("Player 1", 2, 0)]
    assert session.scores.lists() == ()


def test_players_take_turns_at_one_seat_and_wins_are_the_score():
    session = practice()
    session.players.fill_seats(2)
    state, turns = session.start_match("chaser", 3, bots=1), []
    while not state.match.over:
        turns += [seat.player.id for seat in state.to_bet]
        state = one_round(session, state.repeat_bets)
    assert turns == [1, 2, -1, 2, -1, 1, -1, 1, 2]
    assert state.match.by_wins
    scores = {one.player.id: one.score for one in state.match.standings}
    assert [scores[one] for one in (1, 2)] == [
        session.records.stats(one).player_wins for one in (1, 2)
    ]
    assert session.records.stats().games == 6


def test_dice_seat_five_on_one_throw():
    session = practice(dice=(3, 4))
    session.players.fill_seats(3)
    session.start_match("dice", 1, bots=2)
    state = session.throw({one: Bet(1000, call=call) for one, call in enumerate(Call, 1)}).state
    assert [seat.roll.net for seat in state.rolls] == [-1000, 4000, -1000, -5000, 20_000]
    assert [one.place for one in state.match.standings] == [1, 2, 3, 3, 5]
    (past,) = session.records.history()
    assert [seat.name for seat in past.seats][2:] == ["Player 3", "Computer 1", "Computer 2"]


def test_a_match_comes_back_and_the_open_hand_waits_behind_it(tmp_path):
    with open_saved(tmp_path, "TS 9H 6D KC 2S") as session:
        waiting = play(session, "casino", {1: 1000}, "hit")
        session.start_match("casino", 2, guests=1)
        one_round(session, {1: 500, -101: 500})
        before = session.deal({1: 700, -101: 900}).state
    with open_saved(tmp_path, tables=changed("casino", "decks=2")) as session:
        assert session.overview().matches == {"casino"}
        assert session.sit("casino") == before
    with open_saved(tmp_path, tables=TABLES[1:]) as session:
        assert not session.sit("casino").closed
        assert session.stay_on_all().state.match.over
        with pytest.raises(RefusedError, match="no longer offered"):
            session.rematch()
        assert session.leave_match().round == waiting.round
        session.move(Move.STAY)
        assert [move for _, move in session.grades.ungraded(9)[-1].decisions] == ["hit", "stay"]


@pytest.mark.parametrize(
    ("intent", "reason"),
    [
        (lambda s: s.deal({1: 500}), "Nobody sits out"),
        (lambda s: s.deal({1: 500, 2: 500, -1: 500}), "seated"),
        (lambda s: s.deal({1: [Bet(500)] * 3, 2: [Bet(500)] * 2}), "1 to 5 seats"),
        (lambda s: s.start_afresh(1), "no fresh bankroll"),
        (lambda s: s.rematch(), "under way"),
        (lambda s: s.start_match("casino", 10), "under way"),
        (lambda s: s.start_match("dice", 0), "1 to 100"),
        (lambda s: s.start_match("dice", 101), "1 to 100"),
        (lambda s: s.start_match("dice", 10, bots=4), "1 to 5"),
        (lambda s: s.start_match("dice", 10, [], bots=2), "not only computers"),
        (lambda s: s.start_match("dice", 10, [1, 1]), "one seat"),
        (lambda s: s.start_match("dice", 10, [9]), "no such player"),
        (lambda s: s.players.remove(2), "in a match at Casino"),
    ],
)
def test_a_refusal_changes_nothing(tmp_path, intent, reason):
    with open_saved(tmp_path) as session:
        session.players.fill_seats(2)
        state, saved = session.start_match("casino", 10, bots=1), dump(tmp_path / "hitstay.db")
        with pytest.raises(RefusedError, match=reason):
            intent(session)
        assert (session.state(), dump(tmp_path / "hitstay.db")) == (state, saved)


def throw_seven(session, stake):
    (seat,) = session.state().to_bet
    return session.throw({seat.player.id: Bet(stake, call=Call.SEVEN)}).state.match.standings[0]


def test_the_ten_best_are_kept_for_each_length_and_set_of_rules(tmp_path):
    with open_saved(tmp_path, dice="3 4 " * 14) as session:
        ranks = []
        for stake in (*range(2, 12), 1, 11):
            session.start_match("dice", 1)
            ranks.append(throw_seven(session, 100 * stake).rank)
        assert ranks == [1] * 10 + [None, 1]
        session.start_match("dice", 2)
        throw_seven(session, 100)
        throw_seven(session, 100)
        short, long = session.scores.lists()
        assert [one.score // 100 for one in short.scores] == [1044, *range(1044, 1011, -4)]
        assert (short.rounds, long.rounds, len(long.scores)) == (1, 2, 1)
    with open_saved(tmp_path, tables=changed("dice", "seven_pays=5")) as session:
        assert session.scores.lists() == ()
    with open_saved(tmp_path) as session:
        session.players.clear_stats(None)
        assert session.scores.lists("dice", 2) == (long,)
        session.scores.clear()
        assert session.scores.lists() == ()


def test_a_guest_who_makes_the_list_enters_a_name_even_after_a_restart(tmp_path):
    with open_saved(tmp_path) as session:
        session.players.start_guest()
        session.start_match("dice", 1)
        throw_seven(session, 100)
    with open_saved(tmp_path) as session:
        (place,) = session.sit("dice").match.standings
        assert session.scores.lists()[0].scores[0].name == "Guest"
        with pytest.raises(RefusedError, match="control"):
            session.scores.name(place.unnamed_score, "a\x1b")
        session.scores.name(place.unnamed_score, " Zoë ")
        assert session.scores.lists()[0].scores[0].name == "Zoë"
        assert session.state().match.standings[0].unnamed_score is None
        assert session.rematch().match.rounds_left == 1


def test_a_score_follows_its_players_name_and_goes_with_them():
    session = practice()
    ann = session.players.add("Ann")
    session.start_match("dice", 1, [ann.id])
    throw_seven(session, 100)
    session.players.rename(ann.id, "Anna")
    assert session.scores.lists()[0].scores[0].name == "Anna"
    session.players.remove(ann.id)
    assert (session.scores.lists(), session.state().match) == ((), None)
