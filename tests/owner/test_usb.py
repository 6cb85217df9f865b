import pytest

from app.games.errors import RefusedError
from app.owner import usb
from app.store.errors import StorageError
from app.views.progress import ignore_progress
from hardware import board
from tests.ui.appliance import appliance


@pytest.fixture
def device():
    with appliance() as device:
        yield device


def test_one_stick_serves_many_devices_and_nothing_is_overwritten(device, build):
    stick, cabinet = device.plug_in(), build()
    for name, machine in [("Bar: 1/2?", "a"), ("Bar: 1/2?", "b"), ("Café", "a"), ("..", "c")]:
        device.become(machine)
        cabinet.edit.change("device.name", name)
        cabinet.jobs.backups.back_up(ignore_progress)
    assert [usb.save_page("Café", "").name[-8:] for _ in range(2)] == ["001.html", "002.html"]
    for other in ("mine.DB", "._mine.db", "photo.jpg"):
        (stick / other).touch()
    assert {file.device for file in usb.backup_files()} == {"", "Bar 1 2", "Café", "device"}
    found = cabinet.jobs.backups.on_sticks()
    assert [[(one.device.split(" · ")[0], one.title) for one in its] for its in found] == [
        [("..", "Backup 1")],
        [("Bar: 1/2?", "Backup 1")],
        [("Café", "Backup 2"), ("Bar: 1/2?", "Backup 1")],
        [("mine.DB", "mine.DB")],
    ]


def test_a_name_taken_during_the_backup_is_not_overwritten(device, build):
    stick = device.plug_in()
    taken = usb.next_file(stick, "Hitstay", "db")
    with pytest.raises(RefusedError):
        build().jobs.backups.back_up(lambda done: taken.write_text("x"))
    assert [path.read_text() for path in stick.iterdir()] == ["x"]


def test_what_a_restore_set_aside_after_a_fault_can_be_restored(device, build):
    device.plug_in()
    cabinet = build()
    jobs = cabinet.jobs.backups
    jobs.back_up(ignore_progress)
    cabinet.session.players.add("Ada")
    jobs.restore(jobs.for_a_new_card()[0], ignore_progress, after_fault=True)
    jobs = cabinet.restart().jobs.backups
    assert len(cabinet.session.players.all()) == 1
    (replaced,) = (one for one in jobs.on_the_card() if one.title == "Replaced by a restore")
    jobs.restore(replaced, ignore_progress, after_fault=False)
    assert cabinet.session.players.all()[1].name == "Ada"


def test_an_efi_partition_is_read_but_never_written(device, build, monkeypatch):
    efi, jobs = device.plug_in("efi_sda1"), build().jobs.backups
    with pytest.raises(RefusedError, match="no FAT or exFAT partition for files"):
        jobs.back_up(ignore_progress)
    data = device.plug_in("sda2")
    monkeypatch.setattr(usb, "_free_bytes", lambda folder: 10**9 * (folder == efi))
    name = jobs.back_up(ignore_progress)
    (data / name).rename(efi / name)
    assert [backup.path for backup in jobs.for_a_new_card()] == [efi / name]


def test_every_error_behind_a_reworded_one_is_logged(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(board, "usb_sticks", lambda: [tmp_path])
    with (
        pytest.raises(RefusedError, match="The stick does not work properly"),
        usb.reading(tmp_path / "gone.db"),
    ):
        raise StorageError("disk I/O error")
    assert "StorageError: disk I/O error" in caplog.text
    assert "FileNotFoundError" in caplog.text
