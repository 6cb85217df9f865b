"""SIGKILL an upgrade before each of its SQL statements in turn, and start again.

That start must find what an upgrade that was left alone leaves, and a backup of the old database.
"""

import shutil
import signal
import sys
import tempfile
from itertools import count
from pathlib import Path

from deploy.tools.benchmarks.victim import Victim
from tests.play.sessions import dump, open_saved

OLD = Path(__file__).parents[3] / "tests/store/formats/release_1.db"


def upgrade_until(folder, fatal_statement):
    """Return whether the process was killed before it was done."""
    status, _, errors = Victim(lambda: open_saved(folder), fatal_statement).wait()
    assert status in (0, -signal.SIGKILL), errors
    return status != 0


def check_backup(folder):
    assert dump(max(folder.glob("backups/*before-upgrade*"))) == dump(OLD)


def upgraded(folder):
    with open_saved(folder) as session:
        assert session.notices == ()
    check_backup(folder)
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
