"""SIGKILL an upgrade before each of its SQL statements in turn, and start again.

That start must find what an upgrade that was left alone leaves, and a backup of the old database.
"""

import os
import shutil
import signal
import sqlite3
import sys
import tempfile
from itertools import count
from pathlib import Path

from tests.play.sessions import dump, open_saved

OLD = Path(__file__).parents[1] / "store/formats/release_1.db"


def upgrade_until(folder, fatal_statement):
    """Return whether the process was killed before it was done."""
    if child := os.fork():
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        assert status in (0, -signal.SIGKILL)
        return status != 0
    connect, statements = sqlite3.connect, count()

    def die_in_time(statement):
        if not statement.startswith("--") and next(statements) == fatal_statement:
            os.kill(os.getpid(), signal.SIGKILL)

    def traced(address, **options):
        db = connect(address, **options)
        if address != ":memory:":
            db.execute("PRAGMA cache_size = 1")  # Unfinished changes then reach the disk.
            db.set_trace_callback(die_in_time)
        return db

    sqlite3.connect = traced
    status = 1
    try:
        open_saved(folder)
        status = 0
    finally:
        os._exit(status)


def upgraded(folder):
    with open_saved(folder) as session:
        assert session.notices == ()
    assert dump(max(folder.glob("backups/*before-upgrade*"))) == dump(OLD)
    return dump(folder / "hitstay.db")


def old_folder(scratch, name):
    (folder := Path(scratch, name)).mkdir()
    shutil.copy(OLD, folder / "hitstay.db")
    return folder


def main(stride=1):
    with tempfile.TemporaryDirectory() as scratch:
        expected = upgraded(old_folder(scratch, "left alone"))
        for kills in count():
            folder = old_folder(scratch, str(kills))
            if not upgrade_until(folder, kills * stride):
                break
            assert upgraded(folder) == expected
    print(f"{kills} kills during an upgrade: nothing lost")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
