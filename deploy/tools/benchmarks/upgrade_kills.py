"""SIGKILL the upgrade from each released format before each of its SQL statements, and start again.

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

_FIXTURES = Path(__file__).parents[3] / "tests/store/formats"
RELEASES = {1: _FIXTURES / "release_1.db", 2: _FIXTURES / "release_2.db"}
"""By format, a database that its release wrote."""


def upgrade_until(folder, fatal_statement):
    """Return whether the process was killed before it was done."""
    status, _, errors = Victim(lambda: open_saved(folder), fatal_statement).wait()
    assert status in (0, -signal.SIGKILL), errors
    return status != 0


def check_backup(folder, release):
    assert dump(max(folder.glob("backups/*before-upgrade*"))) == dump(RELEASES[release])


def upgraded(folder, release):
    with open_saved(folder) as session:
        assert session.notices == ()
    check_backup(folder, release)
    return dump(folder / "hitstay.db")


def old_folder(scratch, name, release=1):
    (folder := Path(scratch, name)).mkdir()
    shutil.copy(RELEASES[release], folder / "hitstay.db")
    return folder


def kill_at_each_statement(release, stride):
    """Return the number of kills."""
    with tempfile.TemporaryDirectory() as scratch:
        expected = upgraded(old_folder(scratch, "left alone", release), release)
        for kills in count():
            folder = old_folder(scratch, str(kills), release)
            if not upgrade_until(folder, kills * stride):
                break
            assert upgraded(folder, release) == expected
    return kills


def main(stride=1):
    for release in RELEASES:
        kills = kill_at_each_statement(release, stride)
        print(f"{kills} kills during the upgrade from format {release}: nothing lost")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
