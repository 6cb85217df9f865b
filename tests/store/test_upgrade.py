"""Each `release_N.db` was written by the release of format N, and `release_N.json` is what that
said about it. Matches and the course came with format 2."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest
from msgspec import to_builtins

from app.coach.coaching import Coach
from app.coach.student import Student
from app.games.dice import Call
from app.play.session import Session
from app.play.tables import Catalog
from app.views.seats import Bet
from deploy.tools.benchmarks.upgrade_kills import RELEASES, old_folder
from tests.play.sessions import TABLES, open_saved, play, sql

REPO = Path(__file__).parents[2]
SAID = {
    release: json.loads(path.with_suffix(".json").read_text(encoding="utf-8"))
    for release, path in RELEASES.items()
}
MOVES = {"casino": "stay", "pocket": "stay", "proteus": "11\nstay", "vegas": "stay\nstay"}
OPEN_ROUNDS = [(release, table) for release in RELEASES for table in SAID[release]["play"]]


@pytest.fixture
def old(tmp_path):
    return old_folder(tmp_path, "old")


def python(*arguments, stdin="", code=REPO):
    return subprocess.run(
        [sys.executable, "-m", *map(str, arguments)],
        input=stdin,
        text=True,
        stdout=subprocess.PIPE,
        check=True,
        cwd=code,
        env={**os.environ, "PYTHONPATH": f"{code}:{REPO}"},
    ).stdout


def play_on(folder, table, code=REPO):
    flags = "--json", "--table", table, "--data-dir", folder
    lines = python("app.main", "play", *flags, stdin=MOVES[table], code=code).splitlines()
    return [json.loads(line) for line in lines]


def like(new, old):
    """`new`, without the keys that have been added since `old`."""
    if isinstance(old, dict):
        return {key: like(new[key], value) for key, value in old.items()}
    if isinstance(old, list):
        return [like(*pair) for pair in zip(new, old, strict=True)]
    return new


def without_grades(said):
    """The release gave these for only those decisions that it had graded so far."""
    if isinstance(said, dict):
        kept = said.keys() - {"decisions", "accuracy"}
        return {key: without_grades(said[key]) for key in kept}
    return list(map(without_grades, said)) if isinstance(said, list) else said


@pytest.mark.parametrize("release", RELEASES)
def test_the_figures_and_the_history_are_as_the_release_gave_them(tmp_path, release):
    old = old_folder(tmp_path, "old", release)
    open_saved(old).close()
    for command, *flags in (["stats"], ["history", "--limit", 100]):
        said = json.loads(python("app.main", command, *flags, "--json", "--data-dir", old))
        wanted = without_grades(SAID[release][command])
        assert like(said, wanted) == wanted


def test_every_decision_of_the_release_is_graded(old):
    said = json.loads(python("app.main", "stats", "--json", "--data-dir", old))
    assert (SAID[1]["stats"]["decisions"], said["decisions"]) == (41, 46)


def test_games_that_format_2_left_out_of_the_charts_grades_are_graded(tmp_path):
    def graded(folder):
        with open_saved(folder) as session:
            while Coach(session.grades).grade_some():
                pass
        sums = "SELECT account_id, sum(seen), sum(mistakes) FROM grades WHERE standard = 'chart'"
        return sql(folder / "hitstay.db", f"{sums} GROUP BY 1")

    whole, lacking = old_folder(tmp_path, "whole", 2), old_folder(tmp_path, "lacking", 2)
    reviews = "SELECT * FROM reviews WHERE standard = 'chart'"
    for folder in (whole, lacking):
        sql(folder / "hitstay.db", "UPDATE reviews SET streak = 2")
    sql(lacking / "hitstay.db", "DELETE FROM grades WHERE standard = 'chart' AND NOT mistakes")
    assert graded(lacking) == graded(whole) != []
    assert sql(lacking / "hitstay.db", reviews) == sql(whole / "hitstay.db", reviews) != []


@pytest.mark.parametrize(("release", "table"), OPEN_ROUNDS)
def test_an_open_round_ends_as_it_would_have(tmp_path, release, table):
    """The one at vegas is the last of a match."""
    wanted = SAID[release]["play"][table]
    assert like(play_on(old_folder(tmp_path, "old", release), table), wanted) == wanted


def test_high_scores_are_as_the_release_gave_them(tmp_path):
    old = old_folder(tmp_path, "old", 2)
    said = json.loads(python("app.main", "scores", "--json", "--data-dir", old))
    assert like(said, SAID[2]["scores"]) == SAID[2]["scores"]


def test_a_match_between_rounds_plays_on_to_its_end(tmp_path):
    with open_saved(old_folder(tmp_path, "old", 2)) as session:
        assert session.sit("dice").match.played == 2
        match = session.throw({player: Bet(1000, call=Call.OVER) for player in (1, 2)}).state.match
        assert match.over
        assert {place.player.name for place in match.standings} == {"Ann", "李雷", "Computer 1"}
        assert session.archive.audit().problems == ()


def student(session, name, table):
    (player,) = {one.player for one in session.records.standings() if one.player.name == name}
    return Student(session.grades, player, Catalog().find(table), Random(0))


@pytest.mark.parametrize(("table", "wanted"), SAID[2]["train"].items(), ids=SAID[2]["train"])
def test_progress_in_train_is_as_the_release_had_it(tmp_path, table, wanted):
    with open_saved(old_folder(tmp_path, "old", 2)) as session:
        learner = student(session, wanted["player"], table)
        course = learner.course()
        progress = {
            "player": learner.player.name,
            "lessons": [lesson.key in course.passed for lesson in course.chart],
            "exam": course.exam,
            "weak_spots": sorted(learner.weak_spots()),
            "reviews_due": learner.reviews_due(),
            "counting": learner.counting_record(),
            "learner": learner.learner(),
        }
    assert like(to_builtins(progress), wanted) == wanted
    assert course.next_lesson not in course.basics


def test_the_mistakes_of_format_1_wait_in_train(old):
    query = "SELECT spot FROM spots WHERE account_id = 1 AND mistakes"
    missed = {spot for (spot,) in sql(old / "hitstay.db", query)}
    with open_saved(old) as session:
        learner = student(session, "Ann", "casino")
        learner.choose(basis="exact")  # The only standard that there was.
        assert learner.weak_spots() == missed != set()


def test_renaming_a_field_of_the_engine_harms_no_database(old, tmp_path):
    code = tmp_path / "renamed"
    shutil.copytree(REPO / "app", code / "app")
    engine, stored = code / "app/games/round.py", code / "app/store/stored/v1.py"
    engine.write_text(re.sub(r"\bto_deal\b", "still_to_come", engine.read_text()))
    with pytest.raises(subprocess.CalledProcessError):
        play_on(old, "proteus", code)
    renamed = 'still_to_come: list[int] = field(name="to_deal")'
    text = stored.read_text().replace("import Struct", "import Struct, field")
    stored.write_text(text.replace("to_deal: list[int]", renamed))
    wanted = SAID[1]["play"]["proteus"]
    assert like(play_on(old, "proteus", code), wanted) == wanted
    assert not list(old.glob("*damaged*"))


def test_the_shoe_and_the_decisions_of_an_open_round_are_kept(old):
    with open_saved(old) as session:
        session.sit("casino")
        left = session.stay_on_all().state.shoe.remaining
        *_, last = (game for game in session.grades.ungraded(99) if game.account_id == 1)
        assert [(at.cards, move) for at, move in last.decisions] == [(("4D", "TC"), "stay")]
        assert play(session, "casino", {1: 500}).shoe.remaining == left - 4
        assert session.archive.audit().problems == ()


def test_an_upgrade_reports_its_progress(old):
    reports = []
    Session.open(old, TABLES, progress=reports.append).close()
    assert reports == sorted(reports)
    assert (reports[0], reports[-1]) == (0, 1)
    assert any(0.6 < done < 1 for done in reports)


def test_an_upgrade_survives_a_kill():
    lines = python("deploy.tools.benchmarks.upgrade_kills", 9).splitlines()
    assert [int(line.split()[0]) >= 5 for line in lines] == [True] * len(RELEASES)


def test_the_peak_the_biggest_win_and_the_run_are_found_in_the_old_ledger(old):
    rows = [row for row in SAID[1]["history"] if (row["table"], row["player"]) == ("pocket", "Ann")]
    run = rows[:5]  # The fixture went broke there, and then played five rounds.
    best = max(reversed(run), key=lambda row: row["net"])
    with open_saved(old) as session:
        stats, seat = session.records.stats(1, "pocket"), session.sit("pocket").seats[0]
    assert stats.peak_bankroll == 100 * max(200, *(row["balance"] for row in rows))
    assert stats.biggest_win == 100 * max(row["net"] for row in rows)
    assert (seat.run.rounds, seat.run.peak) == (5, 100 * max(200, *(r["balance"] for r in run)))
    assert (seat.run.best_win, [list(seat.run.best_cards)]) == (100 * best["net"], best["hands"])
    assert seat.last_bet == 2500
