"""`release_1.db` was written by Hitstay 1.0.0, and `release_1.json` is what that said about it."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from app.play.session import Session
from deploy.tools.benchmarks.upgrade_kills import OLD, old_folder
from tests.play.sessions import TABLES, open_saved, play

REPO = Path(__file__).parents[2]
SAID = json.loads(OLD.with_suffix(".json").read_text())
MOVES = {"casino": "stay", "pocket": "stay", "proteus": "11\nstay"}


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


def test_the_figures_and_the_history_are_as_the_release_gave_them(old):
    open_saved(old).close()
    for command, *flags in (["stats"], ["history", "--limit", 100]):
        said = json.loads(python("app.main", command, *flags, "--json", "--data-dir", old))
        wanted = without_grades(SAID[command])
        assert like(said, wanted) == wanted


def test_every_decision_of_the_release_is_graded(old):
    said = json.loads(python("app.main", "stats", "--json", "--data-dir", old))
    assert (SAID["stats"]["decisions"], said["decisions"]) == (41, 46)


@pytest.mark.parametrize("table", MOVES)
def test_an_open_round_ends_as_it_would_have(old, table):
    assert like(play_on(old, table), SAID["play"][table]) == SAID["play"][table]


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
    assert like(play_on(old, "proteus", code), SAID["play"]["proteus"]) == SAID["play"]["proteus"]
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
    assert int(python("deploy.tools.benchmarks.upgrade_kills", 9).split()[0]) >= 5


def test_the_peak_the_biggest_win_and_the_run_are_found_in_the_old_ledger(old):
    rows = [row for row in SAID["history"] if (row["table"], row["player"]) == ("pocket", "Ann")]
    run = rows[:5]  # The fixture went broke there, and then played five rounds.
    best = max(reversed(run), key=lambda row: row["net"])
    with open_saved(old) as session:
        stats, seat = session.records.stats(1, "pocket"), session.sit("pocket").seats[0]
    assert stats.peak_bankroll == 100 * max(200, *(row["balance"] for row in rows))
    assert stats.biggest_win == 100 * max(row["net"] for row in rows)
    assert (seat.run.rounds, seat.run.peak) == (5, 100 * max(200, *(r["balance"] for r in run)))
    assert (seat.run.best_win, [list(seat.run.best_cards)]) == (100 * best["net"], best["hands"])
    assert seat.last_bet == 2500
