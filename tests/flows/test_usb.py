import errno
import os
import shutil
from unittest import mock

import pytest

from app.play.practice import Practice
from app.store.durability.restoring import describe_backup
from app.ui import screens
from tests.play.sessions import sql
from tests.ui.appliance import appliance

PIN = '[owner]\npin = "1234"\n'
FIRST = ("device", 0)


@pytest.fixture
def device():
    with appliance() as device:
        yield device


@pytest.fixture
def machine(start, device):
    """On the USB screen, with one round played."""
    machine = start(table="proteus", cards="T 9 T 8")
    return machine.tap("right", "right", "menu", "Settings", "owner", "USB backup")


def games(machine):
    return machine.session.records.stats().games


def assert_told(machine, words):
    """The fault is put plainly, and the game is none the worse."""
    assert machine.screen == "not-done"
    assert words in machine.text
    assert "/media" not in machine.text
    assert machine.press("stay").screen in ("usb", "backups", "backup-preview")
    assert games(machine) == 1


def during_a_copy(mishap):
    return mock.patch("config.files.sync", side_effect=mishap)


@pytest.mark.parametrize("by", ["tap", "choose"])
def test_stats_move_to_a_new_card(start, device, by):
    stick = device.plug_in()
    machine = start(table="proteus", cards="T 9 T 8", settings=PIN)
    go = getattr(machine, by)
    machine.tap("right", "right", "menu")
    go("Settings", "Fast" if by == "tap" else "pace", "owner")
    machine.tap(*"1234", "OK")
    go("USB backup", "Back up")
    [backup] = stick.iterdir()
    assert (machine.screen, backup.name in machine.text) == ("done", True)

    machine.data_dir = machine.data_dir.with_name("new card")
    device.become("second")
    machine.restart().tap("Not now", "menu")
    go("Settings", "owner").tap(*"1234", "OK")
    go("USB backup", "Restore")
    assert "this device)" not in machine.text
    assert "1 round · " in machine.text
    go(FIRST)
    assert "Rounds 1 0" in machine.text
    go("Cancel", FIRST, "Restore")
    assert (machine.screen, games(machine)) == ("pin", 0)
    machine.tap(*"1234", "OK")
    assert "Restored 1 round" in machine.text
    assert (games(machine), machine.app.preferences.pace) == (1, "fast")


def test_devices_share_a_stick_and_list_their_own_newest_backup_first(machine, device):
    stick = device.plug_in()
    for machine_id in ("first", "second", "third", "second"):
        device.become(machine_id)
        machine.tap("Back up", "OK")
    assert len(list(stick.iterdir())) == 4
    devices = [line.text for line in machine.tap("Restore").lines if "Hitstay · " in line.text]
    assert (len(set(devices)), devices[0].endswith("(this device)")) == (3, True)
    text = machine.tap(FIRST).text
    assert text.index("Backup 2") < text.index("Backup 1")


@pytest.mark.parametrize("by", ["tap", "choose"])
def test_what_a_restore_replaced_comes_back_without_the_stick(machine, device, by):
    stick, go = device.plug_in(), getattr(machine, by)
    machine.tap("Back up", "OK").session.players.add("Ada")
    go("Restore", FIRST, "Restore")
    assert len(machine.session.players.all()) == 1
    shutil.rmtree(stick)
    machine.app.go(screens.RestoreScreen)
    machine.settle()
    go("card", "Replaced by a restore")
    assert "Players Player 1, Ada Player 1" in machine.text
    go("Restore")
    assert machine.session.players.all()[1].name == "Ada"


@pytest.mark.parametrize("route", [(), ("unsaved", "menu", "Settings", "owner", "USB backup")])
def test_a_read_only_card_is_backed_up_from_the_screen(machine, device, route):
    stick, real = device.plug_in(), os.access
    with mock.patch(
        "os.access", lambda path, mode: "hitstay.db" not in str(path) and real(path, mode)
    ):
        assert "read-only" in machine.restart().text
        assert machine.tap(*route, "Back up").screen == "done"
    assert describe_backup(next(stick.iterdir())).rounds == 1


@pytest.mark.parametrize("unsaved", [False, True])
def test_a_database_that_will_not_open_is_restored_over(machine, device, unsaved):
    device.plug_in()
    machine.tap("Back up").switch_off()
    sql(machine.data_dir / "hitstay.db", "PRAGMA user_version = 99")
    assert machine.restart().screen == "storage"
    if unsaved:
        machine.tap("unsaved", "menu", "Settings", "owner", "USB backup")
    assert "copy-setup" not in machine.tap("Restore", FIRST).page.targets
    assert "Restored 1 round" in machine.tap("restore").text
    assert (machine.app.status.mode, games(machine)) == ("saved", 1)


def test_the_roomiest_partition_takes_the_backup(machine, device):
    small, large = device.plug_in("sda1"), device.plug_in("sda2")
    with mock.patch("shutil.disk_usage", lambda path: mock.Mock(free=10**9 * (path == large))):
        machine.tap("Back up")
    assert (len(list(small.iterdir())), len(list(large.iterdir()))) == (0, 1)


def test_diagnostics_hold_the_findings_and_the_log_but_not_the_pin(start, device):
    stick, machine = device.plug_in(), start(settings='[owner]\npin = "90817263"\n')
    (machine.data_dir / "hitstay.log.1").write_text("older error\n")
    (machine.data_dir / "hitstay.log").write_bytes(b"newer error \xff\n")
    machine.choose("more", "Settings", "owner").type("90817263").tap("OK")
    assert machine.choose("USB backup", "Save diagnostics").screen == "done"
    [report] = (file.read_text() for file in stick.iterdir())
    assert "Every balance equals its ledger" in report
    assert "older error\nnewer error" in report
    assert "90817263" not in report


@pytest.mark.parametrize("route", [["Back up"], ["Restore", "look-again"], ["Save diagnostics"]])
def test_without_a_stick(machine, route):
    assert_told(machine.tap(*route), "No USB stick was found")


def test_a_stick_that_is_plugged_in_late_is_found(machine, device, tmp_path):
    stick = device.plug_in()
    machine.tap("Back up", "OK")
    pocket = shutil.move(stick, tmp_path / "pocket")
    machine.tap("Restore")
    shutil.move(pocket, stick)
    assert machine.tap("look-again", FIRST).screen == "backup-preview"


def test_a_desktop_names_the_commands(start):
    assert (
        "hitstay backup" in start().tap("more", "Settings", "owner", "USB backup", "Back up").text
    )


def test_a_stick_without_backups(machine, device):
    (device.plug_in() / "photo.jpg").touch()
    assert_told(machine.tap("Restore", "look-again"), "no backup on the stick")


@pytest.mark.parametrize("entry", ["Back up", "Save diagnostics"])
@pytest.mark.parametrize(
    ("code", "free", "words"),
    [(errno.ENOSPC, 512, "The stick is full"), (errno.EIO, 10**9, "The stick does not work")],
)
def test_a_stick_that_fails_a_write(machine, device, entry, code, free, words):
    stick = device.plug_in()
    with during_a_copy(OSError(code, "")), mock.patch("shutil.disk_usage") as usage:
        usage().free = free
        assert_told(machine.tap(entry), words)
    assert not list(stick.iterdir())


def test_a_read_only_stick(machine, device):
    device.plug_in()
    with during_a_copy(OSError(errno.EROFS, "")), mock.patch("os.access", return_value=False):
        assert_told(machine.tap("Back up"), "The stick is read-only")


def test_a_stick_pulled_out_during_a_backup(machine, device):
    stick = device.plug_in()
    with during_a_copy(lambda _: shutil.rmtree(stick, ignore_errors=True)):
        assert_told(machine.tap("Back up"), "pulled out")


def test_a_stick_pulled_out_before_a_restore(machine, device):
    stick = device.plug_in()
    machine.tap("Back up", "OK", "Restore", FIRST)
    shutil.rmtree(stick)
    assert_told(machine.tap("Restore"), "pulled out")


def test_a_file_that_is_no_backup(machine, device):
    (device.plug_in() / "holiday.db").write_text("Not a database. " * 100)
    assert_told(machine.tap("Restore", "holiday.db"), "holiday.db is damaged")


def test_file_names_that_are_not_utf_8(machine, device):
    stick = device.plug_in()
    for name in (b"caf\xe9.db", b"hitstay-caf\xe9-a1-001.db"):
        (stick / os.fsdecode(name)).touch()
    assert "caf? · a1" in machine.tap("Restore").text
    assert_told(machine.tap("caf?.db"), "caf?.db is empty")


def test_a_full_card_is_not_blamed_on_the_stick(machine, device):
    device.plug_in()
    machine.tap("Back up", "OK", "Restore", FIRST)
    with during_a_copy(OSError(errno.ENOSPC, "")):
        assert_told(machine.tap("Restore"), "The stick is fine")


def test_practice_is_neither_backed_up_nor_restored_into(start, device):
    stick = device.plug_in()
    machine = start(practice=Practice(seed=1)).tap(
        "more", "Settings", "owner", "USB backup", "Back up", "Restore"
    )
    assert (machine.screen, list(stick.iterdir())) == ("usb", [])
    assert "not saved" in machine.text
    assert machine.press("stay").screen == "done"
