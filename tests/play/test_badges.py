"""What earns a badge, what does not, and what becomes of it."""

import shutil
import sqlite3
from contextlib import closing
from itertools import combinations_with_replacement, product
from random import Random

import pytest

from app.coach import solutions
from app.coach.student import Student
from app.games.dice import Call
from app.games.hand import Hand
from app.games.moves import Move
from app.odds.question import situation_of
from app.views.badges import BADGES, SeatPlayed, are_fair, earned_by
from app.views.players import guest
from app.views.seats import Bet
from deploy.tools.format_fixture import FIXTURES
from tests.owner.cabinets import Cabinet
from tests.play.sessions import TABLES, changed, open_saved, play, practice, sql, throw

ROUNDS = [
    # The cards go to the player, the dealer, the player, the hole, and then as they are drawn.
    ("AH 9 KS 8", "", {"natural"}),
    ("AS 9 JS 8", "", {"natural", "black_jack"}),
    ("T 6 3 T T", "stay", {"patience"}),
    ("T 6 3 T 5", "stay", set()),
    ("T T 3 6 T", "stay", set()),
    ("8 6 8 T T", "stay", set()),
    ("6 9 5 8 T", "double", {"double"}),
    ("T 7 6 T 5", "hit stay", {"nerve"}),
    ("8 7 8 T T T", "split stay stay", {"eights"}),
    ("8 7 8 T T 2", "split stay stay", set()),
    ("A 6 6 T 3 T", "double", {"soft_double"}),
    ("2 T 3 7 4 5 6", "hit hit hit stay", {"five_cards"}),
    ("7 T 7 T 7", "hit stay", {"sevens"}),
]


def student(session):
    casino = next(table for table in TABLES if table.name == "casino")
    return Student(session.grades, session.overview().player, casino, Random(0))


def play_out(session, table, moves):
    state = play(session, table, {1: 1000})
    for move in moves.split():
        state = session.move(Move(move)).state if state.turn else state
    assert state.turn is None


@pytest.mark.parametrize(("cards", "moves", "earned"), ROUNDS)
def test_a_round_earns_its_badges_with_the_move_that_ends_it(tmp_path, cards, moves, earned):
    with open_saved(tmp_path, cards) as session:
        play_out(session, "casino", moves)
    with open_saved(tmp_path) as session:
        assert session.badges.earned(1) == earned
        assert {new.badge.key for new in session.badges.take_news()} == earned
        assert session.badges.take_news() == []


def test_five_wins_in_a_row_and_a_double_six(tmp_path):
    with open_saved(tmp_path, "T 9 T 8 " * 5, "6 6 6 6") as session:
        for wins in range(1, 6):
            play_out(session, "casino", "stay")
            assert ("streak" in session.badges.earned(1)) == (wins == 5)
        session.sit("dice")
        for call in (Call.UNDER, Call.OVER):
            throw(session, call, 100)
            assert ("sixes" in session.badges.earned(1)) == (call == Call.OVER)


@pytest.mark.parametrize(
    ("rounds", "bets", "champions"),
    [
        (5, {1: 500, 2: 1000}, [2]),
        (5, {1: 500, 2: 500}, []),
        (4, {1: 500, 2: 1000}, []),
        (5, {1: 500}, []),
    ],
)
def test_a_champion_beats_somebody_over_five_rounds(tmp_path, rounds, bets, champions):
    with open_saved(tmp_path, dice="5 6 " * rounds) as session:
        session.players.add("Ada")
        session.start_match("dice", rounds, list(bets))
        for _ in range(rounds):
            session.throw({one: Bet(stake, call=Call.OVER) for one, stake in bets.items()})
        assert [one for one in bets if "champion" in session.badges.earned(one)] == champions


def test_a_hint_costs_that_hands_good_play_even_after_a_power_cut(tmp_path):
    with open_saved(tmp_path, "6 9 5 8 T " * 2) as session:
        play(session, "casino", {1: 1000})
        session.note_hint()
    with open_saved(tmp_path) as session:
        session.sit("casino")
        session.move(Move.DOUBLE)
        assert session.badges.earned(1) == set()
        play_out(session, "casino", "double")
        assert session.badges.earned(1) == {"double"}


def test_easy_rules_earn_nothing(tmp_path):
    with open_saved(
        tmp_path, "AH 9 KS 8", tables=changed("casino", "dealer_stays_on=19")
    ) as session:
        play_out(session, "casino", "")
        assert session.badges.earned(1) == set()


def test_every_built_in_table_can_earn_badges():
    assert all(are_fair(table.rules) for table in TABLES)


@pytest.mark.parametrize(("maker", "earned"), [(1, set()), (None, {"natural"})])
def test_a_players_own_table_earns_nothing_and_the_owners_does(tmp_path, maker, earned):
    with closing(Cabinet(tmp_path)) as cabinet:
        cabinet.edit.save_table("Mine", cabinet.setup.catalog.find("casino").rules, maker=maker)
        tables = cabinet.setup.catalog.offered
    with open_saved(tmp_path / "data", "AH 9 KS 8", tables=tables) as session:
        play_out(session, "mine", "")
        assert session.badges.earned(1) == earned


@pytest.mark.parametrize(
    ("tags", "passed", "seconds", "earned"),
    [
        (False, True, 30, {"counter", "quick_count"}),
        (False, True, 31, {"counter"}),
        (False, False, 20, set()),
        (True, True, 20, set()),
    ],
)
def test_a_deck_counts_only_with_the_tags_hidden(tags, passed, seconds, earned):
    session = practice()
    student(session).choose(shows_tags=tags)
    student(session).note_count("deck", passed, seconds)
    assert session.badges.earned(1) == earned


@pytest.mark.parametrize(
    ("slips", "earned"), [(0, {"graduate", "full_marks"}), (1, {"graduate"}), (2, set())]
)
def test_the_exam(slips, earned):
    session = practice()
    learner = student(session)
    exam = learner.exam()
    while exam.question:
        best = learner.chart().play(exam.question)
        wrong = Move.HIT if best == Move.STAY else Move.STAY
        may_slip = len(exam.result.errors) < slips and wrong in exam.question.moves
        exam.answer(wrong if may_slip else best)
    learner.hand_in(exam, 100)
    assert session.badges.earned(1) == earned


def play_challenge(session, number):
    state = session.start_challenge(number)
    while not state.match.over:
        state = session.deal({1: 5000}).state
        while state.turn:
            state = session.move(solutions.chart(state.table.rules).play(state.situation)).state


def test_five_challenges_by_the_chart():
    session = practice()
    for number in range(1, 6):
        play_challenge(session, number)
        assert {"par", "three_stars"} <= session.badges.earned(1)
        assert ("constellation" in session.badges.earned(1)) == (number == 5)
    assert "champion" not in session.badges.earned(1)


def test_a_second_try_at_a_challenge_earns_nothing(tmp_path):
    with open_saved(tmp_path) as session:
        play_challenge(session, 1)
        assert session.badges.earned(1) > {"par", "three_stars"}
        sql(tmp_path / "hitstay.db", "DELETE FROM badges")
        play_challenge(session, 1)
        assert session.badges.earned(1) == set()


def test_practice_and_guests_have_no_goal_and_no_news(tmp_path):
    session = practice("AH 9 KS 8")
    play_out(session, "casino", "")
    assert (session.badges.next_goal(session.overview().player), session.badges.take_news()) == (
        None,
        [],
    )
    with open_saved(tmp_path, "AH 9 KS 8") as session:
        session.players.start_guest()
        play(session, "casino", {guest().id: 1000})
        assert (session.badges.next_goal(guest()), session.badges.take_news()) == (None, [])


def test_badges_outlast_a_clear_and_go_and_come_with_their_player_and_a_backup(tmp_path):
    with open_saved(tmp_path / "data", "AH 9 KS 8") as session:
        player = session.overview().player
        session.players.add("Ada")
        session.archive.backup(tmp_path / "before.db")
        assert session.badges.next_goal(player).key == "natural"
        play_out(session, "casino", "")
        session.players.clear_stats(None)
        assert session.badges.next_goal(player).key == "first_lesson"
        session.players.remove(1)
        assert session.badges.take_news() == []
        session.removed.bring_back(session.removed.all()[0].id)
        assert session.badges.earned(1) == {"natural"}
        replaced = session.restore(tmp_path / "before.db")
        assert session.badges.earned(1) == set()
        session.restore(replaced)
        assert session.badges.earned(1) == {"natural"}


def test_an_upgrade_gives_the_badges_that_the_records_prove(tmp_path):
    db = shutil.copy(FIXTURES / "format_2.db", tmp_path / "hitstay.db")
    sql(db, "UPDATE accounts SET blackjacks = 1, win_streak = 5 WHERE player_id = 1")
    for task, passes in (("hard", 1), ("exam", 0)):
        sql(db, "INSERT INTO attainments VALUES (2, 'course casino', ?, 1, ?, NULL)", task, passes)
    with open_saved(tmp_path) as session:
        assert [session.badges.earned(one) for one in (1, 2)] == [
            {"natural", "streak"},
            {"first_lesson"},
        ]
        assert session.badges.take_news() == []


@pytest.mark.parametrize("table", ["casino", "vegas", "european", "friendly"])
def test_every_good_play_that_is_rewarded_is_the_charts(table):
    rules = next(one.rules for one in TABLES if one.name == table)
    chart, rewarded = solutions.chart(rules), set()
    ranks = [f"{rank}S" for rank in "A23456789T"]
    for cards, upcard in product(combinations_with_replacement(ranks, 2), ranks):
        at = situation_of(rules, cards, upcard)
        for move in at.moves:
            for badge in earned_by(SeatPlayed([Hand.of(cards)], [True], 0, (at, move))):
                if badge.family == "play":
                    assert chart.play(at) == move, (badge.key, cards, upcard)
                    rewarded.add(badge.key)
    assert {"patience", "double", "nerve", "eights"} <= rewarded


def test_reading_badges_touches_no_table_that_grows_with_play(tmp_path):
    def note(action, table, *_):
        if action == sqlite3.SQLITE_READ:
            read.add(table)
        return sqlite3.SQLITE_OK

    with open_saved(tmp_path) as session:
        read, player = set(), session.overview().player
        session._store._db.set_authorizer(note)
        session.badges.next_goal(player)
        session.badges.take_news()
        assert read == {"badges", "players"}


def test_no_two_badges_share_a_key_or_an_emblem():
    assert len({one.key for one in BADGES}) == len({one.emblem for one in BADGES}) == len(BADGES)
