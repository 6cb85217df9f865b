import errno
from pathlib import Path

import pytest

from config.locations import DEFAULT_FILE

OWN = """
[BUTTONS]
hit = "GPIO5"
[owner]
pin = 8642
[tables."Café"]
based_on = "casino"
decks = "2"
"""


def test_show_nests_as_the_file_does(hitstay, settings):
    settings.write_text(OWN, "utf-8")
    shown = hitstay("config", "show", "--json").json
    assert (shown["buttons"]["hit"], shown["led"]["pins"]) == (5, [22])
    assert shown["tables"]["café"] == {"based_on": "casino", "title": "Café", "decks": 2}
    assert shown["owner"] == {"pin": "****"}


@pytest.mark.parametrize("command", [["show"], ["show", "--json"], ["check"]])
@pytest.mark.parametrize("text", [OWN, OWN + "pin = 8642", "[owner]\npin = 8642x", "pin = 8642"])
def test_the_pin_is_never_printed(hitstay, settings, command, text):
    settings.write_text(text, "utf-8")
    shown = hitstay("config", *command)
    assert shown.out
    assert "8642" not in shown.out + shown.err


def test_what_show_prints_is_a_settings_file(hitstay, settings):
    settings.write_text(OWN.replace("pin = 8642", ""), "utf-8")
    shown = hitstay("config", "show").out
    settings.write_text(shown, "utf-8")
    again = hitstay("config", "show")
    assert (again.out, again.err) == (shown, "")


def test_check_lists_every_fault_with_its_keys(hitstay, settings):
    settings.write_text('[buttons]\nhit = 22\nstya = 5\n[tables.mine]\nbased_on = "x"')
    checked = hitstay("config", "check")
    places = ["buttons.stya", "buttons.hit, led.pins", "tables.mine.based_on"]
    assert [line.partition(":")[0] for line in checked.out.splitlines()] == places
    assert (checked.status, checked.err) == (
        2,
        f"hitstay: Fix {settings} at {'; '.join(places)}.\n",
    )


def test_other_commands_warn_and_carry_on(hitstay, settings):
    settings.write_text("\n[led")
    shown = hitstay("config", "show", "--json")
    assert shown.json["led"]["pins"] == [22]
    assert "line 2" in shown.err


def test_an_ignored_txt_is_named_but_is_no_fault(hitstay, settings):
    settings.touch()
    settings.with_suffix(".toml.txt").touch()
    checked = hitstay("config", "check")
    assert checked.status == 0
    assert "hitstay.toml.txt is ignored" in checked.out


def test_a_missing_file_matters_only_when_a_flag_names_it(hitstay, settings):
    assert hitstay("config", "check").status == 0
    assert "no file" in hitstay("config", "check", "--config", settings).refusal
    assert "no file" in hitstay("config", "show", "--config", settings).err


def test_init_never_overwrites(hitstay, home):
    assert hitstay("config", "init").status == 0
    assert (home / "config/hitstay/hitstay.toml").read_bytes() == DEFAULT_FILE.read_bytes()
    assert "already there" in hitstay("config", "init").refusal


def test_a_failed_init_leaves_nothing_behind(hitstay, settings, monkeypatch):
    def fill_the_disk(path, _):
        path.touch()
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(Path, "write_bytes", fill_the_disk)
        failed = hitstay("config", "init")
    assert (failed.status, "is full" in failed.err) == (1, True)
    assert [path for path in settings.parent.iterdir() if path.is_file()] == []
    assert hitstay("config", "init").status == 0


def test_init_fills_an_empty_file(hitstay, settings):
    settings.touch()
    assert hitstay("config", "init").status == 0
    assert settings.read_bytes() == DEFAULT_FILE.read_bytes()


def test_a_contradicting_table_is_refused_in_one_line(hitstay, settings):
    settings.write_text('[tables.mine]\nbased_on = "casino"\npeek = false\nsurrender = true')
    refusal = hitstay("play", "--table", "mine").refusal
    assert "late surrender comes after" in refusal
    assert "hitstay config check" in refusal
    assert "warning" in hitstay("play").err


def test_windows_1252_is_a_notice_and_no_fault(hitstay, settings):
    settings.write_text('[device]\nname = "Þór"', "cp1252")
    shown = hitstay("config", "check").out
    assert '"Þór" was read as Windows-1252' in shown
    assert "has no faults" in shown
