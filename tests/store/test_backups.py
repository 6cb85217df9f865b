"""AutomaticBackups, and restoring."""

import sqlite3
import threading
from contextlib import closing

import pytest

from app.games.errors import RefusedError
from app.play.records import Records
from app.play.restoring import describe_backup
from app.store.database import WAL_LIMIT
from app.store.durability import backups, copies
from tests.play.sessions import dump, finish_backup, open_saved, play_at_random, sql


def names(folder):
    return sorted(path.name for path in (folder / "backups").iterdir())


def test_backups_rotate_by_rounds_played_across_restarts(folder):
    before = ["000001-auto-round-1.db", "000002-auto-round-21.db", "000003-auto-round-41.db"]
    for rounds, expected in ((15, before), (1, [*before[1:], "000004-auto-round-61.db"])):
        with open_saved(folder) as session:
            play_at_random(session, "dice", rounds)
        assert names(folder) == expected


def test_the_interval_grows_with_the_history():
    assert [backups.interval(rounds) for rounds in (0, 2000, 1_000_000)] == [20, 20, 10_000]


def test_play_goes_on_while_a_backup_is_held_up(folder, monkeypatch):
    started, release, back_up = threading.Event(), threading.Event(), copies.back_up

    def slow_back_up(*arguments):
        started.set()
        release.wait(30)
        back_up(*arguments)

    monkeypatch.setattr(copies, "back_up", slow_back_up)
    with open_saved(folder) as session:
        play_at_random(session, "dice", 16)
        assert started.wait(30)
        play_at_random(session, "dice", 25)
        assert names(folder)[-1] == "000003-auto-round-41.db"
        release.set()
    assert describe_backup(folder / "backups/000004-auto-round-61.db").rounds == 61


def test_backups_taken_before_a_loss_outlast_the_automatic_ones_but_are_bounded(folder):
    with open_saved(folder) as session:
        for _ in range(backups.KEEP_OTHERS + 1):
            session.clear_stats()
            finish_backup(session)
    kinds = [backup.automatic for backup in backups.listed(folder)]
    assert (kinds.count(True), kinds.count(False)) == (backups.KEEP_AUTOMATIC, backups.KEEP_OTHERS)


def test_a_recovery_does_not_bring_cleared_stats_back(folder, db):
    with open_saved(folder) as session:
        session.clear_stats()
    db.write_bytes(b"")
    with open_saved(folder) as session:
        assert session.records.stats().games == 0


def test_the_log_shrinks_again_after_a_long_read(folder, db):
    wal = folder / "hitstay.db-wal"
    with open_saved(folder) as session:
        with closing(sqlite3.connect(db)) as reader:
            reader.executescript("BEGIN; SELECT * FROM players")
            play_at_random(session, "dice", 150)
            assert wal.stat().st_size > WAL_LIMIT
        finish_backup(session)
        play_at_random(session, "dice", 3)
        assert wal.stat().st_size <= WAL_LIMIT


def test_drafts_left_by_a_kill_are_removed(folder):
    (folder / "backups/.hitstay-draft-1").touch()
    open_saved(folder).close()
    assert len(names(folder)) == 3


def test_restore_replaces_everything_and_keeps_what_it_replaced(folder, db, tmp_path):
    with open_saved(folder) as session, Records.open(folder) as reader:
        waiting, saved = session.sit("pocket"), dump(db)
        session.archive.backup(tmp_path / "b.db")
        session.stay_on_all()
        later, shares = dump(db), []
        replaced = session.restore(tmp_path / "b.db", shares.append)
        assert (session.state(), dump(db), dump(replaced)) == (waiting, saved, later)
        assert reader.stats().games == 45
        assert (shares[-1], shares) == (1, sorted(shares))
    assert sql(db, "PRAGMA journal_mode") == [("wal",)]
    assert sorted(path.name for path in folder.iterdir()) == ["backups", "hitstay.db"]


def test_a_backup_with_another_page_size_restores(folder):
    oldest = folder / "backups" / names(folder)[0]
    with closing(sqlite3.connect(oldest)) as other:
        other.executescript("PRAGMA page_size = 1024; VACUUM")
    with open_saved(folder) as session:
        session.restore(oldest)
        assert session.records.stats().games == 1


def test_restore_over_a_damaged_database_sets_it_aside(folder, db):
    with open_saved(folder) as session:
        sql(db, "UPDATE rule_sets SET rules = id")
        assert session.restore(folder / "backups" / names(folder)[1]).name == "hitstay-damaged-1.db"
        assert session.records.stats().games == 21


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda path: path.unlink(), "There is no file"),
        (lambda path: (path.unlink(), path.mkdir()), "There is no file"),
        (lambda path: path.write_bytes(b""), "is empty"),
        (lambda path: path.write_text("round,time\n" * 99), "not a database"),
        (lambda path: path.write_bytes(path.read_bytes()[:-4096]), "damaged"),
        (lambda path: (path.unlink(), sql(path, "CREATE TABLE t (x)")), "not a Hitstay database"),
        (lambda path: sql(path, "PRAGMA user_version = 99"), "newer Hitstay"),
        (lambda path: sql(path, "UPDATE accounts SET balance = 1"), "does not balance"),
        (lambda path: sql(path, "DELETE FROM rounds WHERE id = 7"), "rows are missing"),
    ],
)
def test_a_bad_file_is_not_restored(folder, db, tmp_path, spoil, reason):
    with open_saved(folder) as session:
        session.archive.backup(tmp_path / "b.db")
        spoil(tmp_path / "b.db")
        before = dump(db), sorted(folder.rglob("*"))
        with pytest.raises(RefusedError, match=reason):
            session.restore(tmp_path / "b.db")
        assert (dump(db), sorted(folder.rglob("*"))) == before
