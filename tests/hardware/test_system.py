import os
import socket

import pytest

from hardware import board, power, service
from hardware.displays import connected_displays, set_backlight
from hardware.input_scan import find_inputs
from tests.hardware.machine import plug_in, write


def test_a_bare_machine_has_nothing_and_raises_nothing(tmp_path):
    for find in (find_inputs, connected_displays, board.usb_sticks):
        assert list(find(tmp_path)) == []
    assert board.pi_model(tmp_path) is None
    assert power.undervoltage(tmp_path) is None
    assert not set_backlight(1, tmp_path)


@pytest.mark.parametrize(
    ("text", "model"), [("Raspberry Pi 5 Model B\0", "Raspberry Pi 5 Model B"), ("virt\0", None)]
)
def test_only_a_pi_is_a_pi(tmp_path, text, model):
    write(tmp_path, {"sys/firmware/devicetree/base/model": text})
    assert board.pi_model(tmp_path) == model


def test_keyboards_tablets_and_touchpads_are_not_touchscreens(tmp_path):
    plug_in(tmp_path, "event0", 0, axes=())
    plug_in(tmp_path, "event1", 1, axes=(0, 1))
    plug_in(tmp_path, "event2", 2, properties=(0, 2))
    plug_in(tmp_path, "event3", 3)
    (panel,) = find_inputs(tmp_path)
    assert panel[:3] == (tmp_path / "dev/input/event3", "ft5x06", True)


def test_a_gamepad_whose_many_axes_run_into_the_codes_of_touch_is_a_gamepad(tmp_path):
    plug_in(tmp_path, "event0", 0, axes=range(0x3E), keys=(0x120, 0x121), properties=())
    (pad,) = find_inputs(tmp_path)
    assert pad.buttons == (0x120, 0x121)


def test_screens_are_found_on_any_card(tmp_path):
    outputs = {
        "card1-HDMI-A-1/status": "disconnected",
        "card2-DSI-1/status": "connected",
        "card2-DSI-1/modes": "720x1280\n640x480",
    }
    write(tmp_path / "sys/class/drm", outputs)
    assert connected_displays(tmp_path) == [("DSI-1", "720x1280")]


def test_a_folder_left_by_a_pulled_stick_is_no_stick(tmp_path, monkeypatch):
    write(tmp_path / "media/hitstay", {"sda1/a": "", "sdb1/b": "", "sdc1": "unlistable"})
    monkeypatch.setattr(os.path, "ismount", lambda path: path.name != "sda1")
    assert board.usb_sticks(tmp_path) == [tmp_path / "media/hitstay/sdb1"]


@pytest.mark.parametrize(("share", "level"), [(1, "31"), (0.5, "16"), (0.001, "1"), (0, "0")])
def test_the_backlight_is_scaled_to_the_panel(tmp_path, share, level):
    light = tmp_path / "sys/class/backlight/10-0045"
    write(light, {"max_brightness": "31", "brightness": "9"})
    assert set_backlight(share, tmp_path)
    assert (light / "brightness").read_text() == level


@pytest.mark.parametrize(("alarm", "sagged"), [("0", False), ("1", True)])
def test_undervoltage(tmp_path, alarm, sagged):
    sensors = {"0/name": "cpu_thermal", "1/name": "rpi_volt", "1/in0_lcrit_alarm": alarm}
    write(tmp_path / "sys/class/hwmon", sensors)
    assert power.undervoltage(tmp_path) is sagged


@pytest.mark.parametrize(
    ("ask", "name"), [(power.power_off, "poweroff"), (power.restart, "reboot")]
)
def test_power_is_asked_of_the_service_only(tmp_path, monkeypatch, ask, name):
    monkeypatch.delenv("RUNTIME_DIRECTORY", raising=False)
    with pytest.raises(OSError, match="Only the Hitstay service"):
        ask()
    monkeypatch.setenv("RUNTIME_DIRECTORY", str(tmp_path))
    ask()
    assert (tmp_path / name).exists()


def test_systemd_hears_ready_and_the_watchdog_and_may_go_away(monkeypatch, caplog):
    name = f"hitstay-test-{os.getpid()}"
    monkeypatch.setenv("NOTIFY_SOCKET", f"@{name}")
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind(f"\0{name}")
        systemd.settimeout(10)
        service.announce_ready()
        service.feed_watchdog()
        assert [systemd.recv(64), systemd.recv(64)] == [b"READY=1", b"WATCHDOG=1"]
    service.feed_watchdog()
    assert "did not get WATCHDOG=1" in caplog.text


@pytest.mark.parametrize(("microseconds", "interval"), [("30000000", 7.5), ("", None)])
def test_the_watchdog_is_fed_well_within_its_time(monkeypatch, microseconds, interval):
    monkeypatch.setenv("WATCHDOG_USEC", microseconds)
    assert service.watchdog_interval() == interval
