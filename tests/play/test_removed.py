from random import Random

import pytest

from app.games.dice import Call
from app.games.errors import RefusedError
from app.play.roster import MOST_PLAYERS
from app.store.queries import removed
from app.views.seats import Bet
from app.views.setup import MadeTable, SavedSetup
from app.views.stats import Stats
from tests.play.sessions import (
    TABLES,
    changed,
    open_saved,
    play,
    play_at_random,
    practice,
    sql,
    throw,
)


def listed(session):
    return [(item.kind, item.name, item.size) for item in session.removed.all()]


def bring_back(session, at=0):
    session.removed.bring_back(session.removed.all()[at].id)


def all_records(session):
    records, players = session.records, session.players.all()
    return (
        records.standings(),
        [(past.id, past.seats) for past in records.history(limit=1000)],
        records.side_by_side(sitting=True),
        [records.bankroll_graph(one.id, table) for one in players for table in ("casino", "dice")],
        session.sit("casino").seats,
        [(game.number, game.decisions) for game in session.grades.ungraded(1000)],
    )


@pytest.mark.parametrize("seed", range(4))
def test_stats_that_are_brought_back_are_as_if_they_had_never_been_cleared(seed):
    cleared, untouched, random = practice(), practice(), Random(seed)
    for session in (cleared, untouched):
        session.players.fill_seats(2)
    for turn in range(12):
        table, rounds = random.choice(["casino", "casino", "dice", "pocket"]), random.randint(1, 40)
        for session in (cleared, untouched):
            play_at_random(session, table, rounds, seed=turn)
        cleared.players.clear_stats(random.choice([None, 1, 2]))
        if random.random() < 0.3:
            bring_back(cleared, random.randrange(len(listed(cleared))))
    while items := listed(cleared):
        bring_back(cleared, random.randrange(len(items)))
    assert all_records(cleared) == all_records(untouched)
    assert cleared.archive.audit().problems == ()


def test_twenty_clears_do_not_cost_the_first_history(tmp_path):
    with open_saved(tmp_path) as session:
        play_at_random(session, "casino", 30)
        for _ in range(20):
            session.players.clear_stats(None)
            play_at_random(session, "casino", 1)
    with open_saved(tmp_path) as session:
        assert listed(session) == [("stats", None, 1)] * 19 + [("stats", None, 30)]
        bring_back(session, -1)
        assert (session.records.stats().games, listed(session)) == (50, [])


def test_erasing_leaves_the_others_rounds_and_the_books_in_order(tmp_path):
    with open_saved(tmp_path) as session:
        for rounds in (4, 3):
            play_at_random(session, "casino", rounds)
            session.players.clear_stats(1)
        session.players.fill_seats(2)
        play_at_random(session, "casino", 2)
        session.players.clear_stats(1)
        for item in session.removed.all()[:2]:
            session.removed.erase(item.id)
        bring_back(session)
        assert [past.id for past in session.records.history()] == [9, 8, 4, 3, 2, 1]
        assert session.archive.audit().problems == ()
    assert sql(tmp_path / "hitstay.db", "SELECT count(*) FROM rounds") == [(6,)]


def test_small_removals_cannot_push_out_a_large_one(monkeypatch):
    monkeypatch.setattr(removed, "MOST_OF_A_KIND", 3)
    session = practice()
    for rounds in (5, 1, 2, 1, 1, 1):
        play_at_random(session, "casino", rounds)
        session.players.clear_stats(None)
    session.players.clear_stats(None)
    assert [size for *_, size in listed(session)] == [1, 2, 5]


def test_the_games_kept_are_limited_but_the_largest_history_stays(monkeypatch):
    monkeypatch.setattr(removed, "MOST_GAMES", 6)
    session = practice()
    for rounds in (9, 4, 2, 3):
        play_at_random(session, "casino", rounds)
        session.players.clear_stats(None)
    assert [size for *_, size in listed(session)] == [3, 2, 9]


def test_a_player_comes_back_with_stats_scores_and_tables_even_if_the_name_is_taken():
    session = practice()
    ann = session.players.add("Ann")
    tables = {"anns": MadeTable({"based_on": "casino", "title": "Ann’s"}, ann.id)}
    session.setup.save(SavedSetup(tables=tables))
    session.players.seat([ann.id])
    play_at_random(session, "casino", 3)
    session.players.clear_stats(ann.id)
    session.start_match("dice", 1)
    throw(session, Call.SEVEN, 100)
    session.players.remove(ann.id)
    assert listed(session) == [("player", "Ann", 4), ("stats", "Ann", 3)]
    assert (session.records.stats(), session.scores.lists()) == (Stats(), ())
    assert session.setup.load().tables == {}
    session.players.add("ann")
    with pytest.raises(RefusedError, match="Bring Ann back first"):
        bring_back(session, 1)
    bring_back(session)
    bring_back(session)
    assert [one.name for one in session.players.all()] == ["Player 1", "Ann 2", "ann"]
    assert session.records.stats(ann.id).games == 3
    assert session.scores.lists()[0].scores[0].name == "Ann 2"
    assert session.setup.load().tables == tables


def test_erasing_a_player_erases_their_cleared_stats_too():
    session = practice()
    play_at_random(session, "casino", 3)
    session.players.clear_stats(1)
    session.players.add("Ann")
    session.players.remove(1)
    session.removed.erase(session.removed.all()[0].id)
    assert (listed(session), session.archive.audit().problems) == ([], ())


def test_a_match_changes_places_with_the_one_at_its_table():
    session = practice()
    session.start_match("dice", 5)
    first = throw(session, Call.SEVEN, 100).state
    session.start_match("dice", 9, bots=1, give_up=True)
    second = throw(session, Call.SEVEN, 200).state
    assert listed(session) == [("match", "Player 1", 1)]
    bring_back(session)
    assert session.state().match == first.match
    assert listed(session) == [("match", "Player 1, Computer 1", 1)]
    bring_back(session)
    assert session.state().match == second.match


def test_a_match_waits_for_its_removed_player():
    session = practice()
    session.players.add("Ann")
    session.start_match("dice", 5)
    throw(session, Call.SEVEN, 100)
    session.leave_match()
    session.players.remove(1)
    with pytest.raises(RefusedError, match="players has been removed"):
        bring_back(session, 1)
    assert len(listed(session)) == 2


def test_a_guests_match_outlasts_the_next_guest_with_its_open_hand():
    session = practice("T 9 6 9")
    session.players.start_guest()
    session.start_match("casino", 5)
    hand = session.deal({-101: 500}).state
    session.players.start_guest()
    session.players.end_guest()
    bring_back(session)
    assert session.overview().last_table.name == "casino"
    assert session.sit("casino") == hand


def test_giving_up_does_not_spare_a_player_a_bad_hand():
    session = practice("T T 6 9")
    session.start_match("casino", 5)
    play(session, "casino", {1: 500})
    session.start_match("casino", 5, give_up=True)
    assert session.records.stats().dealer_wins == 1


def test_starting_anew_leaves_the_match_at_a_table_that_is_no_longer_offered():
    session = practice()
    session.start_match("dice", 5)
    under_way = throw(session, Call.SEVEN, 100).state.match
    session.offer([table for table in TABLES if table.name != "dice"])
    with pytest.raises(RefusedError, match="no longer offered"):
        session.start_match("dice", 5, give_up=True)
    assert session.sit("dice").match == under_way


def test_one_score_or_all_are_removed_and_come_back_among_newer_ones():
    def ranking():
        return [(one.rank, one.score // 100) for one in session.scores.lists()[0].scores]

    def win(stake):
        session.start_match("dice", 1)
        return throw(session, Call.SEVEN, stake * 100).state.match.standings[0]

    session = practice(dice=(3, 4) * 4)
    win(1)
    session.scores.remove(win(3).score_id)
    assert ranking() == [(1, 1004)]
    session.scores.clear()
    win(2)
    assert listed(session) == [("scores", None, 1), ("scores", "Player 1", 1)]
    bring_back(session)
    bring_back(session)
    assert win(2).rank == 2
    assert ranking() == [(1, 1012), (2, 1008), (2, 1008), (4, 1004)]


def test_a_finished_match_keeps_its_own_list_after_a_rule_change():
    session = practice()
    session.start_match("dice", 1)
    state = throw(session, Call.SEVEN, 100).state
    session.offer(changed("dice", "seven_pays=5"))
    assert session.scores.lists() == ()
    (score,) = session.scores.list_of(session.state().table, 1).scores
    assert score.id == state.match.standings[0].score_id


def test_of_those_who_go_broke_the_one_who_lasted_longer_is_placed_higher():
    session = practice(dice=(1, 1) * 4)
    session.players.fill_seats(3)
    session.start_match("dice", 10)
    for stakes in ((500, 250, 500), (500, 250, 500), (0, 250, 0), (0, 250, 0)):
        bets = {who: Bet(100 * one, call=Call.OVER) for who, one in enumerate(stakes, 1) if one}
        match = session.throw(bets).state.match
    assert [(one.player.id, one.place) for one in match.standings] == [(2, 1), (1, 2), (3, 2)]


def test_a_players_own_table_is_in_no_shared_ranking_even_once_removed():
    session = practice(dice=(3, 4) * 3)
    session.setup.save(SavedSetup(tables={"proteus": MadeTable({}, maker=1)}))
    for table in ("proteus", "dice"):
        session.start_match(table, 1)
        play_at_random(session, table, 1)
    session.removed.add_table("proteus")
    assert session.records.side_by_side() == ()
    assert session.records.side_by_side("proteus")[0].games == 1
    assert [(one.table, one.players_own) for one in session.scores.lists()] == [
        ("dice", False),
        ("proteus", True),
    ]


def test_players_are_limited_but_none_is_lost_to_the_limit():
    session = practice()
    for number in range(1, MOST_PLAYERS):
        session.players.add(f"No. {number}")
    for add in (session.players.add, lambda name: session.sit("casino", player=name)):
        with pytest.raises(RefusedError, match="room for 100"):
            add("Ann")
    session.players.remove(2)
    session.players.add("Ann")
    bring_back(session)
    assert len(session.players.all()) == MOST_PLAYERS + 1


def test_an_evening_of_removals_erases_no_real_player_or_match():
    session = practice()
    learner = session.players.add("Ann")
    session.players.remove(learner.id)
    session.start_match("dice", 5)
    throw(session, Call.SEVEN, 100)
    session.leave_match()
    real = set(session.removed.all())
    for _ in range(120):
        session.players.remove(session.players.add("Nobody").id)
        session.start_match("dice", 5)
        for _ in range(2):
            throw(session, Call.SEVEN, 100)
        session.leave_match()
    assert real < set(session.removed.all())


def test_erasing_a_player_erases_the_matches_that_waited_for_them():
    session = practice()
    ann = session.players.add("Ann")
    for player_id in (ann.id, 1):
        session.start_match("dice", 5, [player_id])
        throw(session, Call.SEVEN, 100)
        session.leave_match()
    session.players.remove(ann.id)
    session.removed.erase(session.removed.all()[0].id)
    assert listed(session) == [("match", "Player 1", 1)]


def test_a_table_changes_places_with_one_that_has_taken_its_name():
    ours, copied = (MadeTable({"based_on": "casino", "title": title}) for title in ("Club", "CLUB"))
    session = practice()
    session.setup.save(SavedSetup(tables={"club": ours}))
    session.removed.add_table("club")
    session.setup.save(SavedSetup(tables={"club": copied}))
    bring_back(session)
    assert session.setup.load().tables == {"club": ours}
    assert listed(session) == [("table", "CLUB", 0)]
