"""A file reads the same however it was saved."""

import codecs

import msgspec
import pytest

from config import loader, locations, syntax
from config.settings import Settings

TEXT = """\
# The café's machine
[device]
name = "Café – bar"
[buttons]
hit = 5
pressed = "high"
[led]
pins = [6, 12, 13]
[sound]
enabled = false
[owner]
pin = "0042"
"""
EXPECTED = msgspec.convert(
    {
        "device": {"name": "Café – bar"},
        "buttons": {"hit": 5, "pressed": "high"},
        "led": {"pins": [6, 12, 13]},
        "sound": {"enabled": False},
        "owner": {"pin": "0042"},
    },
    Settings,
)
SAVED = {
    "utf-8": TEXT.encode(),
    "bom": TEXT.encode("utf-8-sig"),
    "two boms": codecs.BOM_UTF8 + TEXT.encode("utf-8-sig"),
    "bom, then windows-1252": codecs.BOM_UTF8 + TEXT.encode("cp1252"),
    "windows-1252": TEXT.encode("cp1252"),
    "utf-16": TEXT.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 big-endian": codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
    "utf-16 without a mark": TEXT.encode("utf-16-le"),
    "utf-16 big-endian without a mark": TEXT.encode("utf-16-be"),
    "utf-32": TEXT.encode("utf-32"),
    "crlf": TEXT.replace("\n", "\r\n"),
    "cr": TEXT.replace("\n", "\r"),
    "end-of-file mark": TEXT + "\x1a",
    "no-break spaces": TEXT.replace(" = ", "\u00a0=\u00a0"),
    "zero-width space": TEXT.replace("hit", "\u200bhit"),
    "curly quotes": TEXT.replace('= "', "= “").replace('"', "”"),
    "curly quotes in windows-1252": TEXT.replace('= "', "= “").replace('"', "”").encode("cp1252"),
    "german quotes": TEXT.replace('= "', "= „").replace('"', "“"),
    "single curly quotes": TEXT.replace('= "', "= ‘").replace('"', "’"),
    "only the closing quote curly": TEXT.replace('"\n', "”\n"),
    "pasted with its code fence": f"```toml\n{TEXT}```\n",
    "accents apart": TEXT.replace("é", "e\u0301"),
    "full-width letters": TEXT.replace("high", "\uff48\uff49\uff47\uff48"),
    "a full stop after a choice": TEXT.replace("high", "High."),
    "upper case": TEXT.upper().replace("CAFÉ – BAR", "Café – bar"),
    "a section in two spellings": TEXT.replace("pressed", "[Buttons]\npressed"),
}


@pytest.mark.parametrize("content", SAVED.values(), ids=SAVED)
def test_every_way_of_saving(load, content):
    loaded = load(content)
    assert (loaded.settings, loaded.faults) == (EXPECTED, ())


@pytest.mark.parametrize(
    ("key", "written", "value"),
    [
        *[("buttons.hit", pin, 5) for pin in ('"5"', '"GPIO5"', '"gpio 05"', "GPIO5", "05", "5.0")],
        ("buttons.hit", '"BCM5"', 5),
        ("device.language", '"de."', "de"),
        ("buttons.chip", '"AUTO"', "auto"),
        ("buttons.chip", '"9030000.pl061"', "9030000.pl061"),
        *[("sound.enabled", no, False) for no in ('"no"', "No", "FALSE", '"Off"', "0")],
        *[("sound.enabled", yes, True) for yes in ('"yes"', "yes", "True", '"ON"', "1")],
        ("led.pins", "6", (6,)),
        ("led.pins", "[]", ()),
        ("led.pins", '"5, 6, GPIO12"', (5, 6, 12)),
        ("led.pins", "[“GPIO5”, GPIO6, 12]", (5, 6, 12)),
        ("display.rotation", '"90"', 90),
        ("display.rotation", '" Auto "', "auto"),
        ("display.dim_after", '"3,600 s"', 3600),
        ("display.dim_brightness", '"25%"', 25),
        ("device.name", "“Bob’s bar”", "Bob’s bar"),
        ("device.name", "‘Bob’s bar’  # ’", "Bob’s bar"),
        ("device.name", '"The “Ace” # yes"', "The “Ace” # yes"),
        ("device.name", "007", "007"),
        ("device.name", "'[[[[[[[[[[..........'", "[[[[[[[[[[.........."),
        ("device.name", '"""大厅"""', "大厅"),
    ],
)
def test_every_way_of_writing_a_value(load, key, written, value):
    section, name = key.split(".")
    loaded = load(f"[{section}]\n{name} = {written}\n")
    read = getattr(getattr(loaded.settings, section), name)
    assert (read, type(read), loaded.faults) == (value, type(value), ())


def test_a_key_may_have_dashes(load):
    assert load("[Display]\nDim-After = 7").settings.display.dim_after == 7


def test_the_default_file_states_every_default():
    stated = syntax.parse(loader.read_text(locations.DEFAULT_FILE)[0])
    assert stated == msgspec.json.decode(msgspec.json.encode(Settings()))


def test_notepads_txt_is_read_but_loses_to_toml(load, tmp_path):
    txt = tmp_path / "hitstay.toml.txt"
    txt.write_text("[buttons]\nhit = 5")
    alone = loader.load(tmp_path / "hitstay.toml")
    assert (alone.path, alone.ignored, alone.settings.buttons.hit) == (txt, None, 5)
    both = load("[buttons]\nhit = 6")
    assert (both.ignored, both.settings.buttons.hit) == (txt, 6)


def test_flag_then_variable_then_the_users_folders(monkeypatch, home, tmp_path):
    assert locations.settings_path() == home / "config/hitstay/hitstay.toml"
    assert locations.data_dir() == home / "data/hitstay"
    monkeypatch.setenv("HITSTAY_CONFIG", "~/a.toml")
    monkeypatch.setenv("HITSTAY_DATA_DIR", "~/b")
    assert (locations.settings_path(), locations.data_dir()) == (home / "a.toml", home / "b")
    assert locations.settings_path(tmp_path) == locations.data_dir(tmp_path) == tmp_path


def test_no_file_means_the_defaults_and_writes_nothing(home):
    loaded = loader.load()
    assert (loaded.settings, loaded.faults, loaded.found) == (Settings(), (), False)
    assert not list(home.iterdir())
