"""Commands see what the owner has set on the screen."""

from functools import partial

import pytest
from msgspec import structs

from tests.owner.cabinets import Cabinet


@pytest.fixture
def run(hitstay, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    cabinet = Cabinet(tmp_path / "device")
    rules = structs.replace(cabinet.setup.catalog.find("casino").rules, min_bet=50)
    cabinet.edit.save_table("High Rollers", rules)
    cabinet.edit.change("owner.pin", "0427")
    cabinet.close()
    return partial(hitstay, "--config", "device/hitstay.toml", "--data-dir", "device/data")


def test_a_made_table_is_shown_and_can_be_played(run):
    shown = run("config", "show", "--json").json
    assert (shown["tables"]["high_rollers"]["min_bet"], shown["owner"]["pin"]) == (50, "****")
    assert "smallest bet here is $50" in run("play", "--table", "high rollers", "--bet", "5").err


def test_a_pin_from_the_screen_guards_restore_and_comes_back_with_the_backup(run):
    run("backup", "copy.db")
    for _ in range(2):
        assert "Wrong PIN" in run("restore", "copy.db", "--yes", stdin="1111\n").err
        assert run("restore", "copy.db", "--yes", stdin="0427\n").status == 0


def test_check_names_a_bad_logo(run, tmp_path):
    (tmp_path / "device/logo.png").write_text("Not a picture.")
    checked = run("config", "check")
    assert (checked.status, "logo.png: This is not a PNG" in checked.out) == (2, True)
