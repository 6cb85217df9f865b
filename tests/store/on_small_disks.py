"""Run by test_disks.py, in a mount namespace of its own."""

import shutil
import subprocess
import sys
from contextlib import suppress

import pytest

from app.games.moves import Move
from app.owner.backups import BackupJobs
from app.owner.installation import Installation
from app.owner.launch import LaunchOptions
from app.owner.running_game import RunningGame
from app.play.archive import Archive
from app.play.records import Records
from app.store.durability import backups
from app.store.errors import StorageError
from app.views.progress import ignore_progress
from tests.play.sessions import finish_backup, open_saved, play_at_random, practice
from tests.ui.appliance import appliance


@pytest.fixture
def disk(folder, tmp_path):
    """The played folder, on a disk of 24 MB."""
    disk = tmp_path / "disk"
    disk.mkdir()
    subprocess.run(["mount", "-t", "tmpfs", "-o", "size=24m", "card", disk], check=True)
    return shutil.copytree(folder, disk, dirs_exist_ok=True)


def fill(disk, leaving=0):
    with suppress(OSError), (disk / "filler").open("wb", buffering=0) as file:
        file.write(bytes(shutil.disk_usage(disk).free - leaving))


def test_a_full_disk_refuses_the_move_until_there_is_room(disk):
    with open_saved(disk) as session:
        before = session.sit("pocket")
        fill(disk)
        for intent in (lambda: session.move(Move.STAY), lambda: session.players.clear_stats(None)):
            with pytest.raises(StorageError, match="is full"):
                intent()
        assert session.state() == before
        (disk / "filler").unlink()
        assert session.move(Move.STAY).state.seats[0].balance == 17_500
        assert session.archive.audit().problems == ()


@pytest.mark.parametrize("fault", ["is full", "is read-only"])
def test_a_disk_that_takes_nothing_is_named_and_can_still_be_read(disk, tmp_path, fault):
    if fault == "is full":
        fill(disk)
    else:
        subprocess.run(["mount", "-o", "remount,ro,bind", disk], check=True)
    for folder in (disk, disk / "new"):
        with pytest.raises(StorageError, match=fault):
            open_saved(folder)
    with pytest.raises(StorageError, match=fault):
        practice().archive.backup(disk / "b.db")
    with pytest.raises(StorageError, match=fault):
        practice().archive.export(disk / "a.csv", "csv")
    with Records.open(disk) as records:
        assert records.stats().games == 45
    with Archive.open(disk) as archive:
        archive.backup(tmp_path / "rescued.db")
    assert [*disk.glob("*damaged*"), *disk.glob(".hitstay*"), *disk.glob("[ab].*")] == []


def test_a_card_that_went_read_only_in_play_is_backed_up_with_its_last_moves(
    folder, disk, tmp_path
):
    with open_saved(folder) as session:
        play_at_random(session, "dice", 2)
        for file in folder.glob("hitstay.db*"):
            shutil.copy(file, disk)
    subprocess.run(["mount", "-o", "remount,ro,bind", disk], check=True)
    installation = Installation(tmp_path / "hitstay.toml", disk)
    jobs = BackupJobs(installation, RunningGame(LaunchOptions(installation=installation)))
    with appliance() as device:
        device.plug_in()
        jobs.back_up(ignore_progress)
        assert jobs.on_sticks()[0][0].summary.rounds == jobs.present().summary.rounds == 47


def test_backups_leave_room_for_play(disk):
    with open_saved(disk) as session:
        play_at_random(session, "dice", 15)
        fill(disk, leaving=backups.RESERVE + 100_000)
        play_at_random(session, "dice", 1)
        finish_backup(session)
        assert [backup.rounds for backup in backups.listed(disk)] == [61, 41, 21]
        assert shutil.disk_usage(disk).free >= backups.RESERVE
        play_at_random(session, "dice", 20)
        finish_backup(session)
        assert [backup.rounds for backup in backups.listed(disk)] == [61, 41, 21]


def test_recovery_needs_no_room_for_a_copy(disk):
    (disk / "hitstay.db").write_bytes(b"damaged")
    fill(disk, leaving=70_000)
    with open_saved(disk) as session:
        assert session.records.stats().games == 41


def test_a_restore_that_runs_out_of_room_changes_nothing(disk, folder):
    with open_saved(disk) as session:
        for room in (50_000, 200_000):
            fill(disk, leaving=room)
            with pytest.raises(StorageError, match="is full"):
                session.restore(backups.listed(folder)[-1].path)
            (disk / "filler").unlink()
            assert session.records.stats().games == 45


def test_a_file_that_was_read_only_works_again_once_it_is_not(folder, db):
    def run(*command):
        """Without root's power to ignore permissions."""
        hitstay = [sys.executable, "-m", "app.main", *command, "--data-dir", folder]
        return subprocess.run(
            ["unshare", "--user", *hitstay], input="", capture_output=True, text=True
        )

    db.chmod(0o444)
    assert "is read-only" in run("play").stderr
    assert '"games": 45' in run("stats", "--json").stdout
    db.chmod(0o644)
    assert run("play").returncode == 0
