import pytest

from app.owner import stick_files
from app.store.errors import StorageError
from tests.play.sessions import open_saved, play_at_random, practice


def test_one_stick_serves_many_devices_and_nothing_is_overwritten(tmp_path):
    archive = practice().archive
    for name, identity in [("Bar: 1/2?", "a1"), ("Bar: 1/2?", "b2"), ("Café", "a1"), ("..", "c3")]:
        stick_files.back_up(archive, tmp_path, name, identity)
    stick_files.save_text(tmp_path, "Café", "a1", "one")
    assert stick_files.save_text(tmp_path, "Café", "a1", "two").name == "hitstay-Café-a1-002.txt"
    for other in ("mine.DB", "._mine.db", "photo.jpg"):
        (tmp_path / other).touch()
    assert [(one.device, one.identity, one.number) for one in stick_files.backups_on(tmp_path)] == [
        ("Bar_1_2", "a1", 1),
        ("Bar_1_2", "b2", 1),
        ("Café", "a1", 2),
        ("device", "c3", 1),
        ("mine", "", 0),
    ]


def test_a_name_taken_during_the_backup_is_not_overwritten(tmp_path):
    taken = tmp_path / "hitstay-A-a1-001.db"
    with pytest.raises(StorageError):
        stick_files.back_up(
            practice().archive, tmp_path, "A", "a1", lambda done: taken.write_text("x")
        )
    assert [path.read_text() for path in tmp_path.iterdir()] == ["x"]


def test_stats_move_to_a_new_card(tmp_path):
    with open_saved(tmp_path / "old") as old, open_saved(tmp_path / "new") as new:
        play_at_random(old, "casino", 3)
        stick_files.back_up(old.archive, tmp_path, "A", "a1")
        new.restore(stick_files.backups_on(tmp_path)[0].path)
        assert new.records.history() == old.records.history()


def test_a_pulled_stick_is_a_storage_fault(tmp_path):
    with pytest.raises(StorageError, match="No such file"):
        stick_files.backups_on(tmp_path / "sda1")
    with pytest.raises(StorageError, match="No such file"):
        stick_files.back_up(practice().archive, tmp_path / "sda1", "A", "a1")
