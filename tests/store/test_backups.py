"""Automatic backups, kept copies, and restoring."""

import shutil
import sqlite3
import threading
from contextlib import closing
from pathlib import Path

import pytest

from app.games.errors import RefusedError
from app.play.records import Records
from app.store.database import WAL_LIMIT
from app.store.durability import backups
from app.store.durability.restoring import describe_backup
from app.views.progress import ignore_progress
from app.views.setup import SavedSetup
from deploy.tools.format_fixture import FIXTURES
from tests.play.sessions import NOON, dump, finish_backup, open_saved, play_at_random, sql
from tests.store.conftest import forgo_backup


def names(folder):
    return sorted(path.name for path in (folder / "backups").iterdir())


def test_backups_rotate_by_rounds_played_across_restarts(folder):
    before = ["000001-auto-round-1.db", "000002-auto-round-21.db", "000003-auto-round-41.db"]
    for rounds, expected in ((15, before), (1, [*before[1:], "000004-auto-round-61.db"])):
        with open_saved(folder) as session:
            play_at_random(session, "dice", rounds)
            finish_backup(session)
            forgo_backup(session)
        assert names(folder) == expected


def test_the_interval_grows_with_the_history():
    assert [backups.interval(rounds) for rounds in (0, 2000, 1_000_000)] == [20, 20, 10_000]


def test_play_goes_on_while_a_backup_is_held_up(folder, monkeypatch):
    started, release, back_up = threading.Event(), threading.Event(), backups.write_checked_copy

    def slow_back_up(*arguments):
        started.set()
        release.wait(30)
        back_up(*arguments)

    monkeypatch.setattr(backups, "write_checked_copy", slow_back_up)
    with open_saved(folder) as session:
        play_at_random(session, "dice", 16)
        assert started.wait(30)
        play_at_random(session, "dice", 25)
        assert names(folder)[-1] == "000003-auto-round-41.db"
        release.set()
    assert describe_backup(folder / "backups/000004-auto-round-61.db").rounds == 61


CHANGES = {
    "a player": lambda session: session.players.add("Ada"),
    "a preference": lambda session: session.prefer(volume=10),
    "a set-up": lambda session: session.setup.save(SavedSetup(values={"theme.felt": "blue"})),
    "a choice in Train": lambda session: session.grades.choose(1, system="ko"),
}


@pytest.mark.parametrize("change", CHANGES)
def test_any_change_ends_newness_and_is_backed_up_unasked(tmp_path, monkeypatch, change):
    monkeypatch.setattr(backups, "delay", lambda size: 0)
    with open_saved(tmp_path) as session:
        session.overview()
        session.prefer()
        finish_backup(session)
        assert (session.setup.is_untouched(), backups.listed(tmp_path)) == (True, [])
        CHANGES[change](session)
        finish_backup(session)
        assert not session.setup.is_untouched()
        assert dump(backups.listed(tmp_path)[0].path) == dump(tmp_path / "hitstay.db")


def test_a_change_is_backed_up_at_closing_or_after_a_power_cut_and_only_once(tmp_path, monkeypatch):
    with open_saved(tmp_path) as session:
        session.players.add("Ada")
    with open_saved(tmp_path) as session:
        session.players.add("Bob")
        forgo_backup(session)
    monkeypatch.setattr(backups, "SHORTEST_DELAY", 0)
    for _ in range(2):
        with open_saved(tmp_path) as session:
            finish_backup(session)
            held = [describe_backup(one.path).players[-1] for one in backups.listed(tmp_path)]
            assert held == ["Bob", "Ada"]


def test_the_delay_grows_with_the_database():
    assert [backups.delay(size << 10) for size in (200, 1024, 102_400)] == [60, 300, 30_000]


def kept_rounds(folder):
    return [backup.rounds for backup in backups.listed(folder) if not backup.automatic]


def test_no_run_of_restores_pushes_out_a_history(folder, tmp_path, monkeypatch):
    monkeypatch.setattr(backups, "MOST_KEPT_COPIES", 6)
    first_round = shutil.copy(backups.listed(folder)[-1].path, tmp_path)
    with open_saved(folder) as session:
        for rounds in (0, 1, 7, 1, 9, 1, 5, *[1] * 10, 2):
            play_at_random(session, "dice", rounds)
            session.restore(Path(first_round))
        assert kept_rounds(folder) == [3, 6, 10, 8, 2, 45]
        session.restore(next(folder.glob("backups/*restore-round-45.db")))
        assert session.records.stats().games == 45


def test_kept_copies_take_only_their_share_of_the_disk(folder, db, monkeypatch):
    share = 6.5 * db.stat().st_size / shutil.disk_usage(folder).total
    monkeypatch.setattr(backups, "KEPT_SHARE_OF_DISK", share)
    with open_saved(folder) as session:
        for _ in range(10):
            session.setup.replace(SavedSetup(), {}, ignore_progress)
    assert kept_rounds(folder) == [45] * 6


@pytest.mark.parametrize(("version", "knows_when"), [(1, False), (2, True)])
def test_a_backup_of_an_earlier_format_says_what_it_holds(version, knows_when):
    summary = describe_backup(FIXTURES / f"format_{version}.db")
    assert (summary.rounds, summary.players, summary.is_empty) == (3, ("Player 1", "李雷"), False)
    assert summary.saved_at == (NOON if knows_when else None)


def test_a_backup_has_no_time_if_the_clock_was_not_set(tmp_path, monkeypatch):
    for is_set, saved_at in ((True, NOON), (False, None)):
        monkeypatch.setattr("hardware.clock.is_set", lambda is_set=is_set: is_set)
        with open_saved(tmp_path) as session:
            session.prefer(mute=is_set)
        assert describe_backup(backups.listed(tmp_path)[0].path).saved_at == saved_at


def test_a_recovery_does_not_bring_cleared_stats_back(folder, db):
    with open_saved(folder) as session:
        session.players.clear_stats(None)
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
    assert not list(folder.glob("backups/.*"))


def test_restore_replaces_everything_and_keeps_what_it_replaced(folder, db, tmp_path):
    with open_saved(folder) as session, Records.open(folder) as reader:
        waiting, saved = session.sit("pocket"), dump(db)
        session.archive.backup(tmp_path / "b.db")
        session.stay_on_all()
        later, shares = dump(db), []
        replaced = session.restore(tmp_path / "b.db", shares.append)
        assert (session.state(), dump(replaced)) == (waiting, later)
        assert [line for line in dump(db) if line not in saved] == [
            f'INSERT INTO "changes" VALUES(1,{NOON});'
        ]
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
