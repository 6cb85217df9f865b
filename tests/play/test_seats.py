"""Several hands, side bets, computer players and guests, through a Session."""

import pytest

from app.games.errors import RefusedError
from app.games.events import Moved
from app.games.moves import Move
from app.views.seats import BankrollRun, Bet
from tests.play.sessions import open_saved, play, play_at_random, practice

PAIRS = Bet(1000, {"pairs": 500})


def test_each_hand_is_a_game_and_one_bankroll_pays_for_all():
    session = practice("T T 9 T 6 9 T")
    state = play(session, "casino", {1: [Bet(1000), Bet(2000)]})
    assert (state.round.names, state.seats[0].balance) == (("Player 1",) * 2, 97_000)
    session.move(Move.STAY)
    state = session.move(Move.HIT).state
    assert state.repeat_bets == {1: (Bet(1000), Bet(2000))}
    stats = session.records.stats()
    assert (stats.games, stats.busts, stats.net, stats.peak_bankroll) == (2, 1, -1000, 100_000)
    assert state.seats[0].run == BankrollRun(1, 100_000, 1000, ("TS", "TC"))
    decisions = [[move for _, move in game.decisions] for game in session.grades.ungraded(9)]
    assert decisions == [["stay"], ["hit"]]
    assert session.archive.audit().problems == ()


def test_a_fourth_hand_is_refused():
    with pytest.raises(RefusedError, match="at most 3 hands"):
        play(practice(), "casino", {1: [Bet(500)] * 4})


def test_side_bets_are_in_the_net_the_stats_and_the_export(tmp_path):
    with open_saved(tmp_path, "8H TS 8H TD  TH 9S 9H 9C") as session:
        state = play(session, "vegas", {1: [PAIRS]})
        assert state.seats[0].balance == 111_500
    with open_saved(tmp_path) as session:
        assert session.sit("vegas") == state
        play(session, "vegas", session.move(Move.STAY).state.repeat_bets, "stay")
        stats = session.records.stats()
        assert (stats.side_bets, stats.side_staked, stats.side_net) == (2, 1000, 12_000)
        assert (stats.dealer_wins, stats.net, stats.biggest_win) == (1, 12_000, 11_500)
        assert session.archive.audit().problems == ()
        session.archive.export(tmp_path / "a.csv", "csv")
    rows = (tmp_path / "a.csv").read_text().splitlines()
    assert [row.split(",")[13] for row in rows] == ["side_bets", "pairs:5:125", "pairs:5:-5"]


def test_computers_play_the_chart_and_stay_out_of_the_records():
    session = practice("T 6 T 6 9 5 3 T  9 9")
    session.prefer(bots=2)
    assert [seat.next_bet for seat in session.sit("casino").seats] == [None, Bet(5000), Bet(5000)]
    session.deal({1: 500})
    update = session.move(Move.STAY)
    moves = [(event.seat, event.move) for event in update.events if isinstance(event, Moved)]
    assert moves == [(0, "stay"), (1, "double"), (2, "stay")]
    assert [seat.balance for seat in update.state.seats] == [100_500, 110_000, 105_000]
    assert (session.records.stats().games, len(session.players.all())) == (1, 1)
    (past,) = session.records.history()
    assert [seat.name for seat in past.seats] == ["Player 1", "Computer 1", "Computer 2"]
    assert len(past.seats_of(None)) == 1


def test_computers_give_way_to_a_persons_hands():
    session = practice()
    state = session.sit("casino", bots=4)
    assert state.most_hands(state.seats[0]) == 3
    names = session.deal({1: [Bet(500)] * 3}).state.round.names
    assert names == (*["Player 1"] * 3, "Computer 1", "Computer 2")


def test_a_broke_computer_starts_afresh():
    session = practice("T T 9 T 7 9", bankroll=500)
    session.sit("casino", bots=1)
    session.deal({1: 500})
    state = session.move(Move.STAY).state
    assert (state.round.balances, state.seats[1].balance) == ((1000, 0), 500)


def test_a_guest_leaves_the_last_players_hand_and_shoe_untouched(tmp_path):
    with open_saved(tmp_path, "TS 9H 6D KC 5S") as session:
        waiting = play(session, "casino", {1: 1000})
        session.players.start_guest()
        assert session.overview().waiting == frozenset()
        play_at_random(session, "casino", 3)
        theirs = play_at_random(session, "pocket", 1)
    with open_saved(tmp_path) as session:
        menu = session.overview()
        assert (menu.guest.name, menu.last_table.name) == ("Guest", "pocket")
        assert session.sit("pocket") == theirs
        session.players.start_guest()
        assert (session.sit("pocket").round, session.state().seats[0].balance) == (None, 20_000)
        session.players.end_guest()
        assert session.overview().last_table.name == "casino"
        assert session.sit("casino") == waiting
        assert session.move(Move.HIT).state.seats[0].balance == 101_000
        assert (session.records.stats().games, len(session.records.history())) == (1, 1)


@pytest.mark.parametrize("as_guest", [False, True])
def test_going_broke_shows_the_run_and_a_fresh_bankroll_begins_another(as_guest):
    session = practice("AS 9 KH 9  T 9 T 9  T 9 7 9", bankroll=1000)
    if as_guest:
        session.players.start_guest()
    player = session.sit("casino").seats[0].player.id
    play(session, "casino", {player: 1000})
    play(session, "casino", {player: 500}, "stay")
    state = play(session, "casino", {player: 3000}, "stay")
    assert state.is_broke(state.seats[0])
    assert state.seats[0].run == BankrollRun(3, 3000, 1500, ("AS", "KH"))
    assert session.start_afresh(player).state.seats[0].run == BankrollRun(0, 100_000)
