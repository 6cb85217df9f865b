import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from types import SimpleNamespace

import pytest
from gpiozero import LED, Device
from gpiozero.pins.mock import MockFactory

from app.games.dice import Call
from app.owner.diagnostics import diagnose
from app.owner.installation import Installation
from app.play.session import Session
from app.play.tables import Catalog
from app.store.durability import backups
from hardware import panel
from hardware.gpio_chips import GpioChip
from hardware.sound_cards import SoundCard, SoundState
from tests.hardware.machine import plug_in, write
from tests.play.sessions import throw


@pytest.fixture
def check(tmp_path, monkeypatch):
    """Diagnoses a bare machine whose root is `tmp_path`, and gives one topic's findings."""
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "GPIOZERO_PIN_FACTORY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(panel, "pi_model", lambda: None)

    def check(topic=None, **known):
        installation = Installation(tmp_path / "hitstay.toml", tmp_path / "data")
        findings = diagnose(installation, root=tmp_path, **known)
        return [finding for finding in findings if topic in (None, finding.topic)]

    return check


@pytest.fixture
def pins(check, monkeypatch):
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "mock")
    monkeypatch.setattr(Device, "pin_factory", MockFactory())
    return Device.pin_factory


@pytest.fixture
def database(tmp_path):
    tables = Installation(tmp_path / "hitstay.toml", tmp_path / "data").catalog.offered
    with Session.open(tmp_path / "data", tables) as session:
        session.sit("dice")
        throw(session, Call.SEVEN, 100)
    return tmp_path / "data/hitstay.db"


def statuses(findings):
    return {finding.topic: finding.status for finding in findings}


def test_a_bare_computer_has_no_faults_and_gains_no_database(check, tmp_path):
    notes = dict.fromkeys(["display", "touch", "gpio", "sound", "power"], "note")
    assert statuses(check()) == notes | dict.fromkeys(["version", "settings", "storage"], "ok")
    assert not (tmp_path / "data/hitstay.db").exists()


def test_a_whole_device_is_all_well(check, pins, database, tmp_path):
    plug_in(tmp_path, "event0", 0)
    machine = {
        "dev/input/event0": "",
        "dev/snd/pcmC0D0p": "",
        "proc/asound/cards": " 0 [Device ]: USB-Audio - USB Speaker",
        "sys/class/drm/card1-DSI-1/modes": "800x480",
        "sys/class/drm/card1-DSI-1/status": "connected",
        "sys/class/hwmon/hwmon1/in0_lcrit_alarm": "0",
        "sys/class/hwmon/hwmon1/name": "rpi_volt",
        "sys/firmware/devicetree/base/model": "Raspberry Pi 4 Model B",
    }
    write(tmp_path, machine)
    findings = check()
    assert {finding.status for finding in findings} == {"ok"}
    said = " ".join(finding.found for finding in findings)
    for fact in ("Pi 4", "DSI-1 at 800x480", "ft5x06", "HIT on GPIO17", "Speaker", "Rounds: 1."):
        assert fact in said


def test_undervoltage_and_an_unreadable_panel_are_faults(check, tmp_path):
    plug_in(tmp_path, "event0", 0)
    write(tmp_path / "sys/class/hwmon/hwmon1", {"name": "rpi_volt", "in0_lcrit_alarm": "1"})
    faults = [finding for finding in check() if finding.status == "fault"]
    assert [fault.topic for fault in faults] == ["touch", "power"]
    assert all(fault.advice for fault in faults)


def test_a_settings_fault_names_its_key_and_file(check, tmp_path):
    write(tmp_path, {"hitstay.toml": "[buttons]\nhit = 99"})
    (finding,) = check("settings")
    assert (finding.status, finding.found[:11]) == ("fault", "buttons.hit")
    assert "hitstay.toml" in finding.advice


def test_a_busy_pin_is_a_fault(check, pins):
    with LED(27):
        (finding,) = check("gpio")
    assert finding.status == "fault"
    assert "STAY button cannot use GPIO27" in finding.found


def test_pins_held_by_the_running_game_are_no_fault(check, pins, monkeypatch, tmp_path):
    def find_factory(self):
        self._chip = GpioChip(tmp_path, "pinctrl-rp1", 54)
        return pins

    monkeypatch.setattr(panel.ControlPanel, "_find_factory", find_factory)
    monkeypatch.setattr(GpioChip, "holder", lambda _, line: "lg" if line == 22 else "hitstay")
    assert [(one.status, one.found) for one in check("gpio")] == [
        ("ok", "The running game has the pins.")
    ]


def test_a_shorted_button_is_a_fault(check, pins, monkeypatch):
    monkeypatch.setattr(pins.pin(17), "drive_high", lambda: None)
    *_, finding = check("gpio")
    assert (finding.status, finding.found) == ("fault", "The HIT button reads as pressed.")


@pytest.mark.parametrize(
    ("output", "state", "status", "found"),
    [
        ("auto", None, "ok", "Speaker."),
        ("jack", None, "ok", "Headphones."),
        ("hdmi", None, "note", "The chosen output, hdmi, was not found."),
        ("auto", SoundState(True, SoundCard("b", "Headphones", "jack", 0)), "ok", "Headphones."),
        ("auto", SoundState(False), "note", "No output opened (Speaker, Headphones)."),
    ],
)
def test_the_sound_card_in_use_is_named(check, tmp_path, output, state, status, found):
    cards = " 0 [b ]: bcm2835_headpho - Headphones\n 1 [a ]: USB-Audio - Speaker"
    write(tmp_path, {"proc/asound/cards": cards, "hitstay.toml": f'[sound]\noutput = "{output}"'})
    write(tmp_path / "dev/snd", {"pcmC0D0p": "", "pcmC1D0p": ""})
    (finding,) = check("sound", sound=state)
    assert (finding.status, finding.found) == (status, found)


@pytest.mark.parametrize(("speech", "status"), [("false", "note"), ("true", "fault")])
def test_a_missing_voice_is_reported(check, tmp_path, monkeypatch, speech, status):
    monkeypatch.setenv("PATH", str(tmp_path))
    write(tmp_path, {"hitstay.toml": f"[sound]\nspeech = {speech}"})
    no_card, no_voice = check("sound")
    assert "speech" in no_card.advice
    assert (no_voice.status, "espeak-ng" in no_voice.found) == (status, True)


def test_a_balance_that_differs_from_its_ledger_is_a_fault(check, database):
    with closing(sqlite3.connect(database)) as db, db:
        db.execute("UPDATE accounts SET balance = balance + 1")
    assert check("storage")[-1].status == "fault"


def test_a_damaged_database_is_a_fault_and_is_left_alone(check, database):
    database.write_bytes(b"not a database" * 100)
    assert check("storage")[-1].status == "fault"
    assert database.read_bytes() == b"not a database" * 100


def test_a_backups_folder_that_cannot_be_written_is_a_fault(check, database):
    folder = database.with_name("backups")
    shutil.rmtree(folder)
    folder.touch()
    (fault,) = [finding for finding in check("storage") if finding.status == "fault"]
    assert f"backups fail, as {folder} cannot be written" in fault.found


def test_backups_that_fall_behind_are_a_fault_whatever_the_cause(check, database, monkeypatch):
    monkeypatch.setattr(backups, "RESERVE", 1 << 60)
    faults = []
    for rounds in (39, 1):
        with Session.open(database.parent, Catalog().offered) as session:
            session.sit("dice")
            for _ in range(rounds):
                throw(session, Call.SEVEN, 100)
        faults.append([one.found for one in check("storage") if one.status == "fault"])
    assert faults == [[], ["Automatic backups fail: the last 40 rounds are in none."]]


def test_a_data_folder_that_cannot_be_written_is_a_fault(check, tmp_path):
    (tmp_path / "data").touch()
    assert "cannot be written" in check("storage")[0].found


def test_a_nearly_full_disk_is_a_fault(check, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=3_000_000))
    finding = check("storage")[0]
    assert (finding.status, finding.found[-10:]) == ("fault", "3 MB free.")


def test_diagnosing_needs_no_kivy():
    script = (
        "import sys; from app.owner import diagnostics as d;"
        "d.diagnose(d.Installation()); print('kivy' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"
