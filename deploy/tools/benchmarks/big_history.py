"""What 1,000,000 rounds of history cost, against 1,000.

The thousand are really played, at the casino with one seat, the first ten as matches. The million
are copies of those rows, with the totals and graphs to match. Then both play three challenges, and
the long history gets copies of those up to a thousand. Badges are earned along the way.

Measurements take turns between the two, and the median of all samples is judged. They are in CPU
time, apart from a move, which is mostly a wait for the disk. The exports take longest. For some
only, name them: `python -m deploy.tools.benchmarks.big_history screens exports play`.
"""

import gc
import resource
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from functools import partial
from itertools import chain
from operator import truediv
from pathlib import Path
from statistics import median, quantiles

from app.coach.grading import LUCK
from app.coach.spots import spot_of
from app.games import challenges
from app.games.moves import Move
from app.store.queries import audit, graphs
from app.store.queries.grades import Expectation, Grade, GradedGame
from app.ui import screens
from deploy.tools.benchmarks.verdicts import finish, judge
from tests.play.sessions import changed, finish_backup, open_saved

SMALL, BIG = 1000, 1_000_000
SCORES = 10
FEW_CHALLENGES, MANY_CHALLENGES = 3, 1000
SCREEN_TURNS = 21
TARGET = 1.2
STANDARDS = ("exact", "chart", LUCK)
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

_COPY_CHALLENGES = f"""
CREATE TEMP TABLE later AS WITH RECURSIVE later(number) AS (
    SELECT {FEW_CHALLENGES} + 1 UNION ALL SELECT number + 1 FROM later
    WHERE number < {MANY_CHALLENGES}
) SELECT number FROM later;
INSERT INTO challenge_tries SELECT 1, number, number % 4 FROM later;
CREATE TEMP TABLE copied AS
    SELECT scores.*, number FROM later CROSS JOIN scores WHERE challenge = 1;
UPDATE copied SET id = NULL, challenge = number;
ALTER TABLE copied DROP COLUMN number;
INSERT INTO scores SELECT * FROM copied;
"""

_EXPORT = """
import pathlib, sys
from app.play.archive import Archive
with Archive.open(pathlib.Path(sys.argv[1])) as archive:
    print(archive.export(pathlib.Path("/dev/null"), sys.argv[2]))
print(pathlib.Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0])
"""


def play_round(session, bet=500):
    """Hit below 17, and return how long the deal and each move took."""
    began = time.perf_counter()
    state = session.deal({1: bet}).state
    seconds = [time.perf_counter() - began]
    while state.turn:
        move = Move.HIT if state.situation.total < 17 else Move.STAY
        began = time.perf_counter()
        state = session.move(move if move in state.turn.moves else Move.DECLINE).state
        seconds.append(time.perf_counter() - began)
    return seconds


def play_challenges(session):
    for _ in range(FEW_CHALLENGES):
        session.start_challenge()
        while not session.state().match.over:
            play_round(session, challenges.BET)
        session.leave_match()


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
        assert audit.imbalances(db) == []
    for folder in (small, big):
        with open_saved(folder, tables=TABLES) as session:
            play_challenges(session)
            grade(session)
            assert session.badges.take_news()  # Or they would be announced on a timed screen.
            finish_backup(session)  # Or it would be timed with what comes next.
            assert not any(session.grades.ungraded(1, standard) for standard in STANDARDS)
    with closing(sqlite3.connect(big / "hitstay.db")) as db, db:
        db.executescript(_COPY_CHALLENGES)
        assert db.execute("SELECT max(challenge) FROM scores").fetchone() == (MANY_CHALLENGES,)


def grade(session):
    """Leave the coach no backlog, which would be timed with whatever starts next."""
    for standard in STANDARDS:
        session.grades.record(map(_graded, session.grades.ungraded(BIG, standard)))


def _graded(game):
    if game.standard == LUCK:
        return GradedGame(game, (), Expectation(-0.0033, 0))
    grades = [Grade(spot_of(game.rules, at), at, move, move, 1) for at, move in game.decisions]
    return GradedGame(game, grades)


def timed(work, clock):
    began = clock()
    work()
    return clock() - began


def childrens_time():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def start_program(folder):
    command = [sys.executable, "-m", "app.main", "play", "--data-dir", folder]
    command += ["--config", folder.parent / "empty.toml"]
    start = partial(subprocess.run, command, input="", capture_output=True, check=True)
    return [timed(start, childrens_time)]


def open_session(folder):
    began = time.process_time()
    with open_saved(folder, tables=TABLES) as session:
        session.overview()
        session.sit("casino")
        return [time.process_time() - began]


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


def read_badges(session):
    badges, player = session.badges, session.overview().player
    return [timed(lambda: (badges.next_goal(player), badges.take_news()), time.thread_time)]


def read_history(session):
    return [timed(lambda: session.records.history(1, "casino"), time.thread_time)]


def in_turns(measure, pair, repeats):
    """The samples of each of the pair. Each follows the other, so neither finds warmer caches."""
    return list(zip(*([measure(one) for one in pair] for _ in range(repeats)), strict=True))


def compare(name, measure, pair, repeats):
    samples = in_turns(measure, pair, repeats)
    report(name, *(1000 * median(chain(*turns)) for turns in samples), "ms")


def compare_screens(folders):
    """Each turn gives a ratio, which a change in the machine's load hardly moves."""
    samples = in_turns(open_screens, folders, SCREEN_TURNS)
    for screen in samples[0][0]:
        small, big = ([1000 * turn[screen] for turn in turns] for turns in samples)
        ratio = median(map(truediv, big, small))
        report(f"The {screen} screen, read and drawn", median(small), median(big), "ms", ratio)


def report(name, small, big, unit, ratio=None):
    detail = f"{big:.2f} {unit}, beside {small:.2f}"
    judge(name, ratio or big / small, TARGET, " times", detail=detail)


def open_screens(folder):
    """CPU seconds from a tap to each drawn screen that reads the records."""
    from tests.ui.machine import Machine

    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "data").symlink_to(folder)
        with Machine(scratch) as machine:

            def show(target):
                gc.collect()  # Or one of the two may always pay for earlier garbage.
                return timed(lambda: machine.tap(target, settle=False).frame(), time.process_time)

            def go_to(screen, *arguments):
                machine.app.go(screen, *arguments)
                machine.settle().frame()

            go_to(screens.MoreScreen)
            seconds = {target: show(target) for target in ("Stats", "Luck", "History")}
            assert machine.screen == "history"
            for name in ("scores", "challenges"):
                go_to(screens.MoreScreen)
                seconds[name.title()] = show(name)
                assert machine.screen == name
            go_to(screens.PlayerScreen, machine.session.overview().player.id)
            seconds["Badges"] = show("badges")
            assert machine.screen == "badges"
            seconds["Menu"] = timed(lambda: go_to(screens.MenuScreen), time.process_time)
    return seconds


def first_backup(folder):
    """It is due at once, so this also shows what it does to the moves made meanwhile."""
    shutil.rmtree(folder / "backups")
    began, moves = time.perf_counter(), []
    with open_saved(folder, tables=TABLES) as session:
        session.sit("casino")
        while not list(folder.glob("backups/*.db")):
            moves += play_round(session)
            time.sleep(0.05)
        finish_backup(session)
        seconds = time.perf_counter() - began
    print(
        f"Automatic backup of {BIG:,} rounds: {seconds:.1f} s;"
        f" a move meanwhile: median {1000 * median(moves):.1f} ms,"
        f" p99 {1000 * quantiles(moves, n=100, method='inclusive')[-1]:.1f} ms"
    )


def clear_and_bring_back(pair):
    """A cleared history stays in the file, and must slow nothing down."""

    def clear(session):
        seconds = timed(partial(session.players.clear_stats, None), time.thread_time)
        finish_backup(session)
        for _ in range(20):
            play_round(session)
        return [seconds]

    def bring_back(session):
        session.removed.bring_back(session.removed.all()[-1].id)

    compare("Clearing the stats", clear, pair, 3)
    compare("Data for Stats, after a clear", read_stats, pair, 200)
    compare("Data for History, after a clear", read_history, pair, 200)
    seconds = timed(partial(bring_back, pair[1]), time.thread_time)
    print(f"Bringing {BIG:,} cleared rounds back: {seconds:.1f} s")
    assert pair[1].records.stats().games > BIG
    finish_backup(pair[1])


def export_megabytes(folder, format_):
    with open_saved(folder, tables=TABLES) as session:
        games = session.records.stats().games
    command = [sys.executable, "-c", _EXPORT, folder, format_]
    said = subprocess.run(command, capture_output=True, check=True)
    rows, kilobytes = map(int, said.stdout.split())
    assert (rows, said.stderr) == (games, b"")  # An unreadable round would be logged.
    return kilobytes / 1024


def compare_exports(folders):
    for format_ in ("csv", "json"):
        sizes = (export_megabytes(folder, format_) for folder in folders)
        report(f"Peak memory of a {format_.upper()} export", *sizes, "MB")


def compare_play(folders):
    small, big = folders
    compare("Start-up of hitstay play", start_program, folders, 15)
    compare("Opening the database", open_session, folders, 100)
    with open_saved(small, tables=TABLES) as one, open_saved(big, tables=TABLES) as other:
        for session in (one, other):
            session.sit("casino")
        compare("Data for Stats", read_stats, (one, other), 200)
        compare("Data for the high scores", read_scores, (one, other), 200)
        compare("The next goal and new badges", read_badges, (one, other), 200)
        compare("Data for the first page of History", read_history, (one, other), 200)
        compare("A move (by the clock)", play_round, (one, other), 200)
        clear_and_bring_back((one, other))
    first_backup(big)


def main():
    # The screens come before any more play, so that History has the same hands to draw from both.
    measures = {"screens": compare_screens, "exports": compare_exports, "play": compare_play}
    with tempfile.TemporaryDirectory() as scratch:
        folders = small, big = Path(scratch, "small"), Path(scratch, "big")
        Path(scratch, "empty.toml").touch()
        build(small, big)
        print(f"Bytes per round: {(big / 'hitstay.db').stat().st_size / BIG:.0f}")
        print(f"At {BIG:,} rounds, beside {SMALL:,}:")
        for name in sys.argv[1:] or measures:
            measures[name](folders)
    finish()


if __name__ == "__main__":
    main()
