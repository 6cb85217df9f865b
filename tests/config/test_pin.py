"""No mistake in the file takes the PIN away."""

import pytest

from config import loader
from config.locations import DEFAULT_FILE
from config.pin import LOCKED

GOOD = '[owner]\npin = "9999"\n'
MISPLACED = [
    '[owner]\npinn = "0427"',
    '[owner]\npassword = "0427"',
    '[owner]\nsecret = "0427"',
    '[ownr]\npin = "0427"',
    '[onwer]\npni = "0427"',
    "[admin]\nPIN = 0427",
    'pin = "0427"',
    'owner_pin = "0427"',
    'owner = "0427"',
    'ownr = {pin = "0427"}',
    '[led]\npins = [22]\n# [owner]\npin = "0427"',
    '[owner]\npin = ""\n[tables.mine]\nbased_on = "dice"\npin = "0427"',
    '[owner]\npin = ""\nPIN = "0427"',
    '[owner]\npin = ""\npin = "0427"',
    '[owner]\npin = ["0427"]',
    '[owner]\npin = "0427"\n[led',
    '[owner\npin = "0427"',
    '[owner] pin = "0427"',
    '[owner]\npin = "0427',
    "[owner]\npin: 0427",
    "[owner]\npin 0427",
    '[owner]\npin == "0427"  # mine',
    'owner.pin = "0427"\n=',
    'name = """\n[owner]\npin = "0427"',
]
UNCLEAR = [
    *[f"[owner]\npin = {bad}" for bad in ('"abcd"', "abcd", "12", "true", "12.5", '"12 34"', "[]")],
    '[owner]\npin = "١٢٣٤"',
    '[owner]\npin = "#123"',
    '[owner]\npin = "1234567890123"',
    '[ownr]\npin = "abc"',
    "[ownr]\npin = 12",
    '[owner]\npin = "1111"\nPIN = "2222"',
    pytest.param(GOOD + "#" * 300_000, id="too large"),
    b"\0\0\0\0",
]


@pytest.mark.parametrize(
    ("written", "pin"),
    [("1234", "1234"), ('" 1234 "', "1234"), ("0042", "0042"), ("0000", "0000"), ('""', "")],
)
def test_a_pin_keeps_its_digits(load, written, pin):
    loaded = load(f"[Owner]\nPIN = {written}")
    assert (loaded.settings.owner.pin, loaded.faults) == (pin, ())


@pytest.mark.parametrize("text", MISPLACED)
def test_a_misplaced_pin_is_in_force_and_is_not_quoted(load, text):
    loaded = load(text)
    assert loaded.settings.owner.pin == "0427"
    assert ("owner.pin",) in [fault.keys for fault in loaded.faults]
    assert "427" not in repr(loaded.faults)


@pytest.mark.parametrize("text", UNCLEAR)
def test_an_unclear_pin_locks(load, text):
    loaded = load(text)
    assert loaded.settings.owner.pin == LOCKED
    assert "locked" in loaded.faults[-1].message


@pytest.mark.parametrize("text", [*MISPLACED, *UNCLEAR, "", "[led", "[le]", "[owner]\nx = ''"])
def test_an_earlier_pin_outlasts_any_mistake(load, text):
    load(GOOD + "[buttons]\nhit = 99")
    for _ in range(2):
        loaded = load(text)
        assert loaded.settings.owner.pin == "9999"
        assert "earlier PIN" in loaded.faults[-1].message


def test_an_earlier_pin_outlasts_the_file(load, tmp_path):
    path = load(GOOD).path
    path.unlink()
    assert loader.load(path, tmp_path / "data").settings.owner.pin == "9999"


@pytest.mark.parametrize(
    "text", ['[owner]\npin = ""', '[owner]\n# pin = "9999"', 'owner = {pin = ""}\nled.pins = 5']
)
def test_the_owner_can_remove_the_pin(load, text):
    load(GOOD)
    assert load(text).settings.owner.pin == ""
    assert load("[led").settings.owner.pin == ""


@pytest.mark.parametrize(
    "mistake",
    [
        "[led]\npin = 22",
        "[led]\npin = [5, 6, 12]",
        '[led]\npin = "none"',
        "[LED]\npin = red",
        'led.pin = "none"',
        "[sound]\npin = off",
        '[device]\nowner = "Bob"',
        '[device]\ncode = "en"',
        '[buttons]\nhit_pin = "GPIO5"',
        "[display]\ndim_aftr = 3600",
        '[device]\nname = "Pin 1234"\nx = 1',
        '[tables.pin]\nbased_on = "casino"\nmin_bet = 1000\n[led',
        DEFAULT_FILE.read_text() + "oops",
    ],
    ids=lambda text: text[:30],
)
def test_other_mistakes_do_not_invent_a_pin(load, mistake):
    loaded = load(mistake)
    assert len(loaded.faults) == 1
    assert loaded.settings.owner.pin == ""


def test_no_pin_for_the_led_is_about_the_led(load):
    (fault,) = load('[led]\npin = "none"').faults
    assert "set led.pins to []" in fault.message


@pytest.mark.parametrize(
    "line", ["pin: 0427", "0427", "pin0427 x", "my pin is 0427", "pin: 04 27", 'pin }= "0427"']
)
def test_a_corrected_line_does_not_show_the_pin(load, line):
    assert "27" not in str(load(f"[owner]\n{line}").faults[0])


@pytest.mark.parametrize("header", ["[owner]", "[Ownr]", "[[owner]]", '[owner]\npin = ""'])
@pytest.mark.parametrize(
    "lines",
    [
        *("pin4821", "PIN_4821", "4821", '"4821"', "pin-4821x", "pin.4821", "= 4821", "4821 = pin"),
        *("pin =\n4821", 'pin =\n"4821"', "pin\n4821", "pin:\n  4821", 'pin = "\n4821"'),
        *("pin =", "pin", "pin = #4821", 'pin4821 = ""', "ask Sam", "???", "pin = 48\n21"),
    ],
)
def test_any_unreadable_line_under_owner_locks(load, header, lines):
    loaded = load(f"{header}\n{lines}\n[led]\npins = []")
    said = " ".join(map(str, loaded.faults))
    assert loaded.settings.owner.pin == LOCKED
    assert "4821" not in said
    assert "#" not in said


@pytest.mark.parametrize("line", ["pin4821", "owner.pin4821", "owner\npin4821"])
def test_a_pin_run_together_locks_anywhere(load, line):
    assert load(line).settings.owner.pin == LOCKED


def test_the_kept_copy_is_private(load, tmp_path):
    load(GOOD)
    assert [path.stat().st_mode & 0o777 for path in (tmp_path / "data").iterdir()] == [0o600]
