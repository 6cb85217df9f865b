import shutil

import pytest

from tests.play.sessions import finish_backup, open_saved, play, play_at_random


def forgo_backup(session):
    """As if the power went before the backup of the last changes."""
    session._store.automatic_backups.cancel()


@pytest.fixture(scope="session")
def _played(tmp_path_factory):
    folder = tmp_path_factory.mktemp("played")
    with open_saved(folder) as session:
        for seed in range(45):
            play_at_random(session, "casino", 1, seed)
            finish_backup(session)
        forgo_backup(session)
    with open_saved(folder, "T 9 6 9") as session:
        play(session, "pocket", {1: 2500})
        forgo_backup(session)
    return folder


@pytest.fixture
def folder(_played, tmp_path):
    """45 rounds at the casino, backups from rounds 1, 21 and 41, and a hand open at Pocket."""
    return shutil.copytree(_played, tmp_path / "data")


@pytest.fixture
def db(folder):
    return folder / "hitstay.db"
