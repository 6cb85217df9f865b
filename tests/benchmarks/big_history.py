"""What 1,000,000 rounds of history cost, against 1,000.

The thousand are really played, at the casino with one seat, the first ten as matches.
The million are copies of those
rows with the totals and graphs to match, and pass the audit. Timings alternate between the two,
and the lower quartile is taken, because other work on the machine only ever adds time.
Stats and History are served from the cache and are shorter than a time slice, so they are
measured in CPU time.
"""

import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from statistics import median, quantiles

from app.coach.spots import spot_of
from app.games.moves import Move
from app.play.archive import Archive
from app.store.queries import graphs
from app.store.queries.grades import Expectation, Grade, GradedGame
from tests.benchmarks.verdicts import finish, judge
from tests.play.sessions import changed, finish_backup, open_saved

SMALL, BIG = 1000, 1_000_000
SCORES = 10
TARGET = 1.2
TABLES = changed("casino", "bankroll=1000000")

_COPY = f"""
CREATE TEMP TABLE copies AS WITH RECURSIVE copy(shift) AS (
    SELECT {SMALL} UNION ALL SELECT shift + {SMALL} FROM copy WHERE shift < {BIG - SMALL}
) SELECT shift FROM copy;
INSERT INTO rounds SELECT id + shift, table_id, rule_set_id, played_at, record,
    in_match, time_trusted, visitors
    FROM copies CROSS JOIN rounds;
INSERT INTO seats SELECT round_id + shift, seat, account_id, game + shift
    FROM copies CROSS JOIN seats;
INSERT INTO ledger SELECT account_id, number + shift, kind, amount, round_id + shift
    FROM copies CROSS JOIN ledger WHERE kind = 'round';
INSERT INTO decisions SELECT account_id, game + shift, number, decision
    FROM copies CROSS JOIN decisions;
UPDATE accounts SET balance = balance + net * (n - 1), net = net * n, games = games * n,
    wins = wins * n, losses = losses * n FROM (SELECT {BIG // SMALL} AS n);
UPDATE grading SET round_id = {BIG}, game = {BIG};
UPDATE table_states SET last_round_id = {BIG};
"""

_EXPORT = """
import pathlib, sys
from app.play.archive import Archive
with Archive.open(pathlib.Path(sys.argv[1])) as archive:
    archive.export(pathlib.Path("/dev/null"), sys.argv[2])
print(pathlib.Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0])
"""


def play_round(session):
    """Hit below 17, and return how long the deal and each move took."""
    began = time.perf_counter()
    state = session.deal({1: 500}).state
    seconds = [time.perf_counter() - began]
    while state.turn:
        move = Move.HIT if state.situation.total < 17 else Move.STAY
        began = time.perf_counter()
        state = session.move(move if move in state.turn.moves else Move.DECLINE).state
        seconds.append(time.perf_counter() - began)
    return seconds


def build(small, big):
    with open_saved(small, tables=TABLES) as session:
        for _ in range(SCORES):
            session.start_match("casino", 1)
            play_round(session)
        session.leave_match()
        for _ in range(SMALL - SCORES):
            play_round(session)
        grade(session)
    big.mkdir()
    shutil.copy(small / "hitstay.db", big)
    with closing(sqlite3.connect(big / "hitstay.db")) as db, db:
        db.executescript(f"PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; {_COPY}")
        for game in [*range(8192, BIG, 8192), BIG]:
            graphs.plot_balance(db, 1, game, 0, game)
            graphs.plot_luck(db, 1, True, game, 0, 0, 0)


def grade(session):
    """Leave the coach no backlog, which would be timed with whatever starts next."""
    for standard in ("exact", "chart"):
        session.grades.record(map(_graded, session.grades.ungraded(BIG, standard)))


def _graded(game):
    grades = [Grade(spot_of(game.rules, at), at, move, move, 1) for at, move in game.decisions]
    return GradedGame(game, grades, Expectation(-0.0033, 0) if game.standard == "exact" else None)


def timed(work, clock=time.perf_counter):
    began = clock()
    work()
    return clock() - began


def start_program(folder):
    command = [sys.executable, "-m", "app.main", "play", "--data-dir", folder]
    command += ["--config", folder.parent / "empty.toml"]
    return [timed(lambda: subprocess.run(command, input="", capture_output=True, check=True))]


def open_session(folder):
    began = time.perf_counter()
    with open_saved(folder, tables=TABLES) as session:
        session.overview()
        session.sit("casino")
        return [time.perf_counter() - began]


def read_stats(session):
    records, grades = session.records, session.grades
    began = time.thread_time()
    records.standings()
    records.side_by_side()
    for read in (records.stats, records.bankroll_graph, grades.spots, grades.luck):
        read(1, "casino")
    return [time.thread_time() - began]


def read_scores(session):
    return [timed(session.scores.lists, time.thread_time)]


def read_history(session):
    return [timed(lambda: session.records.history(1, "casino"), time.thread_time)]


def compare(name, measure, pair, repeats):
    samples = [], []
    for _ in range(repeats):
        for seconds, subject in zip(samples, pair, strict=True):
            seconds += measure(subject)
    report(name, *(1000 * quantiles(seconds, n=4)[0] for seconds in samples), "ms")


def report(name, small, big, unit):
    judge(f"{name}, {small:.2f} and {big:.2f} {unit}", big / small, TARGET, "×")


def open_screens(folder):
    """CPU seconds from a tap to the drawn screen: Stats, its Luck graph, History and the scores."""
    from tests.ui.machine import Machine

    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "data").symlink_to(folder)
        with Machine(scratch) as machine:

            def show(target):
                return timed(lambda: machine.tap(target, settle=False).frame(), time.process_time)

            seconds = {target: show(target) for target in ("Stats", "Luck", "History")}
            assert machine.screen == "history"
            machine.restart()
            seconds["Scores"] = show("scores")
    return seconds


def first_backup(folder):
    """It is due at once, so this also shows what it does to the moves made meanwhile."""
    began, moves = time.perf_counter(), []
    with open_saved(folder, tables=TABLES) as session:
        session.sit("casino")
        while not list(folder.glob("backups/*.db")):
            moves += play_round(session)
            time.sleep(0.05)
        finish_backup(session)
        seconds = time.perf_counter() - began
        grade(session)
    print(
        f"Automatic backup of {BIG:,} rounds: {seconds:.1f} s;"
        f" a move meanwhile: median {1000 * median(moves):.1f} ms,"
        f" p99 {1000 * quantiles(moves, n=100, method='inclusive')[-1]:.1f} ms"
    )


def export_megabytes(folder, format_):
    command = [sys.executable, "-c", _EXPORT, folder, format_]
    return int(subprocess.run(command, capture_output=True, check=True).stdout) / 1024


def main():
    with tempfile.TemporaryDirectory() as scratch:
        folders = small, big = Path(scratch, "small"), Path(scratch, "big")
        Path(scratch, "empty.toml").touch()
        build(small, big)
        with Archive.open(big) as archive:
            audit = archive.audit()
        assert (audit.rounds, audit.problems) == (BIG, ())
        print(f"Bytes per round: {audit.size / BIG:.0f}")
        first_backup(big)
        print(f"At {SMALL:,} and at {BIG:,} rounds (lower quartiles):")
        compare("Start-up of hitstay play", start_program, folders, 15)
        compare("Opening the database", open_session, folders, 50)
        with open_saved(small, tables=TABLES) as one, open_saved(big, tables=TABLES) as other:
            for session in (one, other):
                session.sit("casino")
            compare("Data for Stats (CPU)", read_stats, (one, other), 200)
            compare("High scores (CPU)", read_scores, (one, other), 200)
            compare("First page of History (CPU)", read_history, (one, other), 200)
            compare("A move", play_round, (one, other), 200)
            for session in (one, other):
                grade(session)
        turns = [[open_screens(folder) for folder in folders] for _ in range(15)]
        for screen in turns[0][0]:
            each = ([turn[at][screen] for turn in turns] for at in range(len(folders)))
            report(f"The {screen} screen (CPU)", *(1000 * median(times) for times in each), "ms")
        for format_ in ("csv", "json"):
            sizes = (export_megabytes(folder, format_) for folder in folders)
            report(f"Peak memory of a {format_.upper()} export", *sizes, "MB")
    finish()


if __name__ == "__main__":
    main()
