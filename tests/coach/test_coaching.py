import os
from random import Random

import pytest

from app.coach import solutions
from app.coach.coaching import Coach
from app.coach.report import Accuracy, full_accuracy
from app.coach.reviews import MASTERED
from app.coach.shoe_edge import chart_return
from app.coach.standards import Standard
from app.coach.student import Student
from app.games.moves import Move
from app.odds.question import counts_without
from app.play.tables import Catalog
from app.store.cache import Cache
from tests.play.sessions import changed, open_saved, play, play_at_random

CASINO, CHASER = map(Catalog().find, ("casino", "chaser"))
STAY_ON_16 = "T T 6 7"


def graded(session):
    coach = Coach(session.grades)
    while coach.grade_some():
        pass
    return coach


def me(session):
    return session.overview().player.id


def student(session, table=CASINO):
    return Student(session.grades, session.overview().player, table, Random(0))


def test_games_are_graded_later_and_only_once(tmp_path):
    with open_saved(tmp_path, f"{STAY_ON_16} T 7 T T A 9 K 9") as session:
        for moves in (["stay"], ["stay"], []):
            play(session, "casino", {me(session): 10_000}, *moves)
    for _ in range(2):
        with open_saved(tmp_path) as session:
            report = graded(session).report(me(session), CASINO)
        assert (report.decisions, report.accuracy) == (2, 0.5)
        (habit,) = report.habits
        assert (habit.text, habit.worst.best) == ("You stay on hard 16 against 10", "surrender")
        last = report.luck[-1]
        assert habit.cost == report.cost == last.mistakes == pytest.approx(409.54, abs=0.01)
        assert (last.games, last.actual) == (3, 15_000)
        assert last.luck == pytest.approx(15_000 - last.expected + 409.54, abs=0.02)


def test_nothing_played_is_an_empty_report(tmp_path):
    with open_saved(tmp_path) as session:
        coach = graded(session)
        assert coach.report(me(session), CASINO).accuracy is None
        assert student(session).drill("mistakes").question is None


@pytest.mark.parametrize("name", ["casino", "proteus", "chaser", "pocket"])
def test_every_table_is_graded_down_to_its_last_card(tmp_path, name):
    tables = changed(name, "decks=1", "penetration=1")
    table = next(table for table in tables if table.name == name)
    with open_saved(tmp_path, tables=tables) as session:
        play_at_random(session, name, 32)
        assert Coach(session.grades).grade_some()
        coach = graded(session)
        report = coach.report(me(session), table)
        assert report.luck[-1].games == 32
        assert 0 < report.accuracy < 1
        costs = [habit.cost for habit in report.habits]
        assert costs == sorted(costs, reverse=True)

        drill = student(session, table).drill("mistakes")
        topics = drill.left
        while drill.question:
            drill.answer(solutions.chart(table.rules).play(drill.question))
        assert drill.asked == MASTERED * topics > 0


def test_a_mistake_is_drilled_until_mastered_and_returns_if_it_is_made_again(tmp_path):
    with open_saved(tmp_path, f"{STAY_ON_16} {STAY_ON_16}") as session:
        player = me(session)
        play(session, "casino", {player: 500}, "stay")
        coach, before = graded(session), session.records.standings()
        assert student(session).weak_spots() == {"hard 16 v 10"}

        drill = student(session).drill("mistakes")
        for move in ("surrender", "surrender", "hit", "surrender"):
            drill.answer(Move(move))
        drill = student(session).drill("mistakes")
        for _ in range(MASTERED - 1):
            drill.answer(Move.SURRENDER)
        assert (drill.question, student(session).weak_spots()) == (None, set())
        assert session.records.standings() == before
        assert coach.report(player, CASINO).decisions == 1

        play(session, "casino", {player: 500}, "stay")
        graded(session)
        assert student(session).weak_spots() == {"hard 16 v 10"}


def test_each_standard_has_its_own_mistakes_and_they_reach_back(tmp_path):
    """Ten and two against a four is a stay by the chart, and a hit for these very cards."""
    with open_saved(tmp_path, "TS 4D 2H 9C 5D") as session:
        situation = play(session, "casino", {1: 500}).situation
        session.move(Move.STAY)
        advice = graded(session).advise(1, CASINO.rules, situation)
        assert (advice.best, advice.why) == ("stay", "On most hands like this, staying is best.")
        assert advice.note == "Tip: with these very cards, hitting is better."
        assert [move for move in situation.moves if not advice.is_mistake(move)] == ["hit", "stay"]
        assert graded(session).report(1, CASINO).accuracy == 1
        assert not student(session).weak_spots()

        student(session).choose(basis="exact")
        assert graded(session).advise(1, CASINO.rules, situation).is_mistake(Move.STAY)
        assert graded(session).report(1, CASINO).accuracy == 0
        assert student(session).weak_spots() == {"hard 12 v 4"}


def test_a_counter_is_held_to_the_indices(tmp_path):
    with open_saved(tmp_path, "5 6 5 5 6 6 " * 3 + "2 3 4 3 2 4 2 3 4 9 A 9 7") as session:
        for _ in range(4):
            play(session, "casino", {1: 500}, "hit", "stay")
        situation = play(session, "casino", {1: 500}).situation
        for move in ("decline", "stay"):
            session.move(Move(move))
        graded(session)
        assert "insurance" not in student(session).weak_spots()

        student(session).choose(basis="indices")
        assert graded(session).advise(1, CASINO.rules, situation).why == (
            "At a count of +4.8, insure."
        )
        assert "insurance" in student(session).weak_spots()


def test_the_luck_graph_goes_by_the_shoe_at_each_bet(tmp_path):
    small_round = "5 6 5 5 6 6 "
    with open_saved(tmp_path, small_round * 3) as session:
        for bet in (500, 500, 50_000):
            play(session, "casino", {1: bet}, "hit", "stay")
        report = graded(session).report(1, CASINO)
    *_, before, last = report.luck
    gone = counts_without(CASINO.rules, (small_round * 2).split())
    exactly = chart_return(solutions.chart(CASINO.rules), gone)
    assert exactly > 0.009
    assert (last.expected - before.expected) / 50_000 == pytest.approx(exactly, abs=0.001)
    assert report.bets.correlation > 0.8
    assert report.bets.gain == pytest.approx(last.expected - 17_000 * report.bets.edges)


def test_rounds_with_money_and_without_are_never_added_up(tmp_path):
    plain = changed("chaser")
    staked = changed("chaser", "betting=true")
    for tables, bet in ((plain, 0), (staked, 500), (plain, 0)):
        with open_saved(tmp_path, "T T 7 2", tables=tables) as session:
            play(session, "chaser", {1: bet}, "stay")
            table = session.state().table
            report = graded(session).report(1, table)
        assert report.luck[-1].actual == -500 if bet else -2 <= report.luck[-1].actual < 0
    assert (report.decisions, report.luck[-1].actual) == (3, -2)
    assert 0 < report.cost < 2


def test_a_long_solve_goes_by_steps_and_is_then_read_from_the_cache(tmp_path):
    def work():
        yield 0.5
        return 7

    first, saved = solutions.Solution("key", int, work), Cache(tmp_path)
    assert [first.step(saved) for _ in range(3)] == [0.5, 1, 1]
    assert solutions.Solution("key", int, None).finish(saved) == 7
    (file,) = (tmp_path / "cache").iterdir()
    file.write_bytes(b"\xff{")
    assert solutions.Solution("key", int, work).step(saved) == 0.5


def test_a_cached_figure_is_never_taken_for_another_of_the_same_checksum(tmp_path, monkeypatch):
    monkeypatch.setattr("zlib.crc32", lambda _: 0)
    saved = Cache(tmp_path)
    saved.put("key", 7)
    assert (saved.get("key", int), saved.get("another", int)) == (7, None)


def test_a_full_cache_makes_room_and_leaves_the_pictures_alone(tmp_path):
    (pictures := tmp_path / "cache" / "pictures").mkdir(parents=True)
    os.utime(pictures, (0, 0))
    for number in range(250):
        (pictures.parent / f"{number}.jsonl").touch()
    Cache(tmp_path).put("key", 7)
    assert Cache(tmp_path).get("key", int) == 7
    assert pictures.is_dir()
    assert len(list(pictures.parent.glob("*.jsonl"))) == 201


def test_a_house_edge_is_read_back_after_a_restart_unless_the_solver_is_new(tmp_path, monkeypatch):
    def after_a_restart():
        solutions._best_return.cache_clear()
        with open_saved(tmp_path) as session:
            return Coach(session.grades).house_edge(CHASER.rules)

    edge = after_a_restart()
    monkeypatch.delattr("app.odds.full_shoe.FullShoe")
    assert after_a_restart() == edge == pytest.approx(0.090979501)
    monkeypatch.setattr(solutions, "SOLVER_VERSION", 99)
    with pytest.raises(ImportError):
        after_a_restart()


def test_a_house_edge_that_cannot_be_saved_is_still_told(tmp_path):
    solutions._best_return.cache_clear()
    (tmp_path / "cache").write_text("A file is in the way.")
    assert solutions.house_edge(CHASER.rules, Cache(tmp_path)) == pytest.approx(0.090979501)


@pytest.mark.parametrize("basis", ["chart", "exact"])
def test_accuracy_is_the_same_however_far_grading_has_come(tmp_path, monkeypatch, basis):
    monkeypatch.setattr("app.coach.gradebook._PAGE", 7)
    monkeypatch.setattr("app.store.queries.grades.REACH", 2)
    with open_saved(tmp_path) as session:
        play_at_random(session, "casino", 30)
        student(session).choose(basis=basis)
        book, (standing,) = session.grades, session.records.standings()
        decisions = sum(len(game.decisions) for game in book.ungraded(99))
        shares = []
        found = {full_accuracy(book, standing, Standard(basis), shares.append)}
        while Coach(book).grade_some():
            found.add(full_accuracy(book, standing, Standard(basis)))
        on_screen = Coach(book).report(1, CASINO).graded
    assert found == {on_screen}
    assert 0 < on_screen.mistakes < on_screen.decisions == decisions
    assert shares == [done / 30 for done in range(30)]


def test_only_flawless_play_is_shown_as_100_percent():
    assert [Accuracy(9999, wrong).text for wrong in (0, 1, 2330)] == ["100.0%", "99.9%", "76.7%"]
