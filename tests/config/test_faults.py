import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from app.play.tables import Catalog
from config import loader
from config.locations import DEFAULT_FILE
from config.settings import Settings


@pytest.mark.parametrize(
    ("text", "key", "fix"),
    [
        ("[buttons]\nhti = 5", "buttons.hti", "Did you mean hit?"),
        ("[butons]\nhit = 5", "butons", "Did you mean buttons?"),
        ("hit = 5", "hit", "under [buttons]"),
        ("[led]\npin = 5", "led.pin", "Did you mean pins?"),
        ("[led]\nzzz = 5", "led.zzz", "Use pins or lit."),
        ("[sound]\nrotation = 90", "sound.rotation", "under [display]"),
        ("sound = false", "sound", "Write [sound]"),
        *[
            (f"[buttons]\nhit = {bad}", "buttons.hit", "from 0 to 27")
            for bad in ("28", "-1", "true", "5.5", "nan", "inf", '""', "[5]", "{}", "2020-01-01")
        ],
        ("[buttons]\nhit = 0x" + "f" * 9000, "buttons.hit", "from 0 to 27"),
        ('[buttons]\npressed = "lwo"', "buttons.pressed", "Did you mean low?"),
        ("[buttons]\nhit = 17\nHIT = 5", "buttons.hit", "set twice"),
        ("[led]\npins = [5, 6]", "led.pins", "0, 1 or 3"),
        ("[display]\nrotation = 45", "display.rotation", "90, 180"),
        ("[display]\nrotation = -90", "display.rotation", "90, 180"),
        ("[display]\nrotation = false", "display.rotation", "90, 180"),
        ('[display]\ndim_after = "1.000"', "display.dim_after", "whole number"),
        ("[display]\ndim_brightness = 0.5", "display.dim_brightness", "0 to 100"),
        ('[sound]\nenabled = "maybe"', "sound.enabled", "true or false"),
        ('[device]\nname = "\\u001b[2J"', "device.name", '"\\x1b[2J" is not allowed'),
        ('[device]\nname = " "', "device.name", "1 to 40"),
    ],
    ids=lambda value: value[:30],
)
def test_a_fault_names_its_key_and_fix_and_the_default_applies(load, text, key, fix):
    loaded = load(text)
    (fault,) = loaded.faults
    assert fault.keys == (key,)
    assert fix in fault.message
    assert loaded.settings == Settings()


def test_good_values_outlive_their_bad_neighbours(load):
    loaded = load("[buttons]\nhit = 99\nstay = 5\n[display]\nrotaton = 90")
    assert [fault.keys for fault in loaded.faults] == [("buttons.hit",), ("display.rotaton",)]
    assert (loaded.settings.buttons.hit, loaded.settings.buttons.stay) == (17, 5)


@pytest.mark.parametrize(
    ("text", "keys", "pins"),
    [
        ('buttons = {hit = 5, stay = "GPIO5"}', ("buttons.hit", "buttons.stay"), (5, 27, 22)),
        ("buttons.hit = 27", ("buttons.hit", "buttons.stay"), (17, 27, 22)),
        ("buttons.hit = 22", ("buttons.hit", "led.pins"), (17, 27, 22)),
        ("led.pins = [5, 6, 5]", ("led.pins",), (17, 27, 22)),
        ("buttons = {hit = 27, stay = 27}", ("buttons.hit", "buttons.stay"), (17, 27, 22)),
        ("buttons = {hit = 22, stay = 5}\nled.pins = 5", ("buttons.stay", "led.pins"), (17, 5, 22)),
    ],
)
def test_a_pin_used_twice(load, text, keys, pins):
    loaded = load(text)
    buttons = loaded.settings.buttons
    assert [fault.keys for fault in loaded.faults] == [keys]
    assert (buttons.hit, buttons.stay, *loaded.settings.led.pins) == pins


@pytest.mark.parametrize(
    ("mistake", "fix"),
    [
        ('name = Kitchen"', "in quotes"),
        ("name =", "Give a value"),
        ('name = "Kitchen', "Close the quotes"),
        ("name: 5", "key = value"),
        ("[led", "[name]"),
    ],
)
def test_a_syntax_error_names_its_line(load, mistake, fix):
    (fault,) = load(f"# note\r\n[device]\r\n{mistake}\r\n[sound]\r\n").faults
    assert fault.line == 3
    assert fix in fault.message


def test_a_syntax_error_brings_back_the_last_file_without_faults(load):
    good = load('[buttons]\nhit = 5\n[tables.mine]\nbased_on = "dice"')
    load("[buttons]\nhit = 99")
    for _ in range(2):
        broken = load("[buttons\nhit = 6")
        assert (broken.settings, broken.own_tables) == (good.settings, good.own_tables)
        assert "last good" in broken.faults[0].message


def test_trying_another_file_leaves_the_last_good_one_alone(load, tmp_path):
    load("[buttons]\nhit = 5")
    loader.load(DEFAULT_FILE, tmp_path / "data")
    assert load("[").settings.buttons.hit == 5


def test_a_damaged_or_unwritable_memory_does_no_harm(load, tmp_path):
    load("[buttons]\nhit = 5")
    (memory,) = (tmp_path / "data").iterdir()
    assert loader.load(tmp_path / "hitstay.toml", memory).settings.buttons.hit == 5
    memory.write_bytes(b'{"text": "\xff')
    assert load("[").settings.buttons.hit == 17


ABSURD = {
    "large": ("#" * (256 * 1024 + 1), "over 256 KB"),
    "lists": ("a = " + "[" * 100_000, "nested"),
    "lists over lines": ("a = " + "[\n" * 100_000, "nested"),
    "inline tables": ("a = " + "{a=" * 50_000, "nested"),
    "dotted key": ("a." * 100_000 + "a = 1", "nested"),
    "quoted dotted key": ("[" + '"a".' * 50_000 + "a]", "nested"),
    "long number": ("a = " + "9" * 100_000, "too long"),
    "open quotes": ("‘a" * 60_000, "not valid TOML"),
    "binary": (b"PK\3\4\0\0" + bytes(range(256)), "not plain text"),
    "rich text": ("{\\rtf1\\ansi hit = 5}", "not plain text"),
}


@pytest.mark.parametrize(("content", "reason"), ABSURD.values(), ids=ABSURD)
def test_absurd_files_are_refused(load, content, reason):
    assert reason in load(content).faults[0].message


def test_a_file_of_exactly_256_kb_is_read(load):
    assert load("#" * (256 * 1024)).faults == ()


def test_a_folder_is_a_fault(tmp_path):
    assert "cannot be read" in loader.load(tmp_path).faults[0].message


@settings(
    max_examples=150,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
@given(at=st.integers(0, 1600), cut=st.integers(0, 30), junk=st.text("[]{}\"'“’.=,#\n a0\x1b\\"))
def test_no_edit_can_raise_or_reach_the_terminal(load, at, cut, junk):
    text = DEFAULT_FILE.read_text() + '[tables.mine]\nbased_on = "casino"\ndecks = 2\n'
    loaded = load(text[:at] + junk + text[at + cut :])
    catalog = Catalog(loaded.own_tables, loaded.settings.tables.offered)
    assert catalog.offered
    assert all(str(fault).isprintable() for fault in loaded.faults + catalog.faults)
