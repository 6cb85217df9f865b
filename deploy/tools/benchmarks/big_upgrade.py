"""Upgrade a database of format 1 that holds 1,000,000 rounds.

They are copies of the rounds of the release's fixture. The memory is measured against upgrading
the fixture itself. The longest silence is what the watchdog would have to sit out, anywhere from
the start of the opening to its end: the last step, the commit and the checkpoint are part of it.
"""

import re
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from app.play.archive import Archive
from deploy.tools.benchmarks.upgrade_kills import old_folder
from deploy.tools.benchmarks.verdicts import finish, judge

ROUNDS = 1_000_000
SERVICE = Path(__file__).parents[3] / "deploy/package/files/usr/lib/systemd/system/hitstay.service"
MARGIN = 15
"""The silence must be this many times shorter than the watchdog allows, to leave room for a Pi."""

_COPY = f"""
PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF;
CREATE TEMP TABLE size AS SELECT max(id) AS step, {ROUNDS} / max(id) + 1 AS n FROM rounds;
CREATE TEMP TABLE copies AS WITH RECURSIVE copy(k) AS (
    SELECT 1 UNION ALL SELECT k + 1 FROM copy, size WHERE k + 1 < n
) SELECT k * step AS shift FROM copy, size;
INSERT INTO rounds SELECT id + shift, table_id, rule_set_id, played_at, record
    FROM copies CROSS JOIN rounds;
INSERT INTO seats SELECT round_id + shift, seat, account_id, game + shift
    FROM copies CROSS JOIN seats;
INSERT INTO ledger SELECT account_id, number + shift, kind, amount, round_id + shift
    FROM copies CROSS JOIN ledger WHERE kind = 'round';
UPDATE ledger SET amount = amount + 1e12 WHERE kind = 'opening';
UPDATE accounts SET balance = balance + 1e12 + net * (n - 1), net = net * n, games = games * n
    FROM size;
"""

_UPGRADE = """
import pathlib, sys, time
from app.play.session import Session
times = [time.monotonic()]
Session.open(pathlib.Path(sys.argv[1]), (), progress=lambda done: times.append(time.monotonic()))
times.append(time.monotonic())
peak = pathlib.Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]
print(times[-1] - times[0], max(b - a for a, b in zip(times, times[1:])), int(peak) / 1024)
"""


def upgrade(folder):
    """The seconds it took, the longest gap between two reports, and the peak memory in MB."""
    command = [sys.executable, "-c", _UPGRADE, folder]
    return map(float, subprocess.run(command, capture_output=True, check=True).stdout.split())


def main():
    with tempfile.TemporaryDirectory() as scratch:
        small, big = old_folder(scratch, "small"), old_folder(scratch, "big")
        with closing(sqlite3.connect(big / "hitstay.db")) as db:
            db.executescript(_COPY)
        (*_, least), (seconds, silence, megabytes) = upgrade(small), upgrade(big)
        with Archive.open(big) as archive:
            audit = archive.audit()
    assert (audit.rounds >= ROUNDS, audit.problems) == (True, ())
    judge("The upgrade, with its backup", seconds, None, " s", detail=f"{audit.rounds:,} rounds")
    limit = int(re.search(r"^WatchdogSec=(\d+)$", SERVICE.read_text(), re.MULTILINE)[1])
    judge("Longest silence", silence, limit / MARGIN, " s", detail=f"A watchdog of {limit} s")
    sizes = f"{megabytes:.1f} MB, beside {least:.1f}"
    judge("Peak memory, beside a small upgrade", megabytes / least, 1.5, " times", detail=sizes)
    finish()


if __name__ == "__main__":
    main()
