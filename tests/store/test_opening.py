"""The lock, the format, and commits that fail."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from app.games.moves import Move
from app.play.records import Records
from app.store import schema
from app.store.errors import InUseError, NewerFormatError, StorageError
from app.store.migrations import sql as sql_step
from tests.play.sessions import dump, open_saved, play_at_random, sql

REBUILD_PLAYERS = """
CREATE TABLE new (id INTEGER PRIMARY KEY, name, seat, removed_id, copy_of, hue DEFAULT 'red');
INSERT INTO new (id, name, seat) SELECT id, name, seat FROM players;
DROP TABLE players;
ALTER TABLE new RENAME TO players;
"""


@pytest.fixture
def release(monkeypatch, tmp_path):
    """Become a later version, with these further steps."""

    def add(*scripts):
        for script in scripts:
            path = tmp_path / f"format_{len(schema.FORMATS) + 1}.sql"
            path.write_text(script)
            monkeypatch.setattr(schema, "FORMATS", (*schema.FORMATS, (sql_step(path),)))

    return add


def test_every_commit_is_synced_to_a_write_ahead_log(tmp_path):
    with open_saved(tmp_path / "a folder?#%20") as session, session._store.reading() as db:
        query = "SELECT * FROM pragma_journal_mode, pragma_synchronous, pragma_foreign_keys"
        assert db.execute(query).fetchall() == [("wal", 2, 1)]
    assert (tmp_path / "a folder?#%20/hitstay.db").exists()


def test_a_second_program_is_turned_away_until_the_first_has_closed(folder):
    with open_saved(folder) as first:
        with pytest.raises(InUseError, match="already running"):
            open_saved(folder)
        play_at_random(first, "dice", 1)
    with pytest.raises(StorageError, match="closed"):
        first.overview()
    open_saved(folder).close()


def test_a_data_folder_that_is_a_file_is_a_storage_fault(db):
    for path in (db, db / "below"):
        with pytest.raises(StorageError, match="Not a directory"):
            open_saved(path)
    with pytest.raises(StorageError, match="not a folder"), Records.open(db):
        pass


@pytest.mark.parametrize("in_the_log", [False, True])
def test_a_newer_database_is_refused_and_untouched(folder, db, tmp_path, in_the_log):
    with closing(sqlite3.connect(db)) as newer:
        newer.execute("PRAGMA user_version = 99")
        if not in_the_log:
            newer.close()
        copy = shutil.copytree(folder, tmp_path / "copy")

    def contents():
        return {p: p.read_bytes() for p in copy.rglob("*.db*") if not p.name.endswith("shm")}

    before = contents()
    for _ in range(2):
        with pytest.raises(NewerFormatError, match="format 99"):
            open_saved(copy)
    assert contents() == before
    with pytest.raises(NewerFormatError), Records.open(copy):
        pass


def test_an_upgrade_takes_a_backup_and_then_each_step_in_order(folder, db, release):
    before, released = dump(db), len(schema.FORMATS)
    release(REBUILD_PLAYERS, "UPDATE players SET name = hue;")
    with Records.open(folder) as records:
        assert records.find_player("red").id == 1
    assert dump(db) == before
    with open_saved(folder) as session:
        assert (session.overview().player.name, session.records.stats().games) == ("red", 45)
        (backup,) = folder.glob("backups/*before-upgrade*")
        assert dump(backup) == before
        session.players.rename(1, "Ann")
        session.restore(backup)
        assert session.overview().player.name == "red"
    assert sql(db, "PRAGMA user_version") == [(released + 2,)]


def test_an_upgrade_that_fails_changes_nothing(folder, db, release):
    before, version = dump(db), sql(db, "PRAGMA user_version")
    release(REBUILD_PLAYERS, "UPDATE accounts SET balance = -1;")
    with pytest.raises(StorageError, match="CHECK constraint"):
        open_saved(folder)
    assert (dump(db), sql(db, "PRAGMA user_version")) == (before, version)


def test_a_move_that_cannot_be_committed_changes_nothing_and_can_be_made_again(folder, db):
    def no_commit(action, name, *_):
        refuse = (action, name) == (sqlite3.SQLITE_TRANSACTION, "COMMIT")
        return sqlite3.SQLITE_DENY if refuse else sqlite3.SQLITE_OK

    with open_saved(folder) as session:
        before = session.sit("pocket"), dump(db)
        session._store._db.set_authorizer(no_commit)
        with pytest.raises(StorageError):
            session.move(Move.STAY)
        session._store._db.set_authorizer(None)
        assert (session.state(), dump(db)) == before
        assert session.move(Move.STAY).state.seats[0].balance == 17_500


def test_a_database_that_turns_read_only_refuses_the_move(folder):
    with open_saved(folder) as session:
        before = session.sit("pocket")
        session._store._db.execute("PRAGMA query_only = ON")
        with pytest.raises(StorageError, match="read-only"):
            session.move(Move.STAY)
        assert session.state() == before
