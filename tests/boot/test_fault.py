"""The fault screen, its LED and its report; `make image-test` runs them under systemd."""

import pytest
from gpiozero.pins.mock import MockFactory, MockPWMPin
from PIL import ImageChops

from app.boot import fault, fault_picture, splash
from app.boot.fault import Failure, explain
from app.boot.fault_picture import FaultText
from app.owner import installation
from config import loader
from hardware import board, framebuffer
from hardware.led import Led
from hardware.patterns import Pattern
from tests.ui.appliance import appliance

NO_KIVY = "hitstay: This is a bug: ModuleNotFoundError('kivy') at window.py:27. Please report it."
NO_WINDOW = "hitstay: No display could be opened."
CRASH = Failure("signal", "screen: menu\nFatal Python error: Segmentation fault\n\nThread 1:")


@pytest.mark.parametrize(
    ("result", "log", "has_display", "cause", "detail"),
    [
        ("exit-code", NO_KIVY, True, "damaged", "ModuleNotFoundError('kivy') at window.py:27."),
        ("exit-code", "Traceback:\nSyntaxError: null", True, "damaged", "SyntaxError: null"),
        ("exit-code", NO_WINDOW, False, "No display was found", "No display could be opened."),
        ("exit-code", NO_WINDOW, True, "graphics driver", "No display could be opened."),
        ("oom-kill", "", True, "out of memory", "oom-kill"),
        ("timeout", "", True, "stopped answering", "timeout"),
        (*CRASH, True, "keeps crashing", "Segmentation fault"),
    ],
)
def test_each_failure_has_its_cause(result, log, has_display, cause, detail):
    told = explain(Failure(result, log), has_display=has_display, supply_is_low=False)
    assert cause in told.cause
    assert told.detail == detail


def test_a_weak_supply_is_the_first_thing_to_put_right():
    assert "power supply" in explain(CRASH, has_display=True, supply_is_low=True).advice


@pytest.fixture
def device(tmp_path, monkeypatch):
    monkeypatch.setenv("HITSTAY_CONFIG", str(tmp_path / "hitstay.toml"))
    monkeypatch.setenv("HITSTAY_DATA_DIR", str(tmp_path))
    (tmp_path / "hitstay.toml").write_text('[device]\nname = "Café"\n[led]\npins = [5]', "utf-8")
    with appliance() as device:
        device.shown, device.pins = [], MockFactory(pin_class=MockPWMPin)
        monkeypatch.setattr(framebuffer, "show", lambda draw: device.shown.append(draw.args[0]))
        yield device


def test_the_screen_the_led_and_a_late_stick_all_tell(device, monkeypatch):
    patterns = []
    monkeypatch.setattr(Led, "detach", lambda led: patterns.append(led.pattern))
    fault.report_fault(CRASH, lambda _: device.sticks() or device.plug_in(), device.pins)
    (report,) = device.sticks()[0].iterdir()
    before, after = device.shown
    assert "Plug in" in before.footer
    assert report.name in after.footer
    for words in ("Café", after.cause, after.advice, CRASH.log):
        assert words in report.read_text("utf-8")
    assert patterns == [Pattern.FAULT]
    assert any(change.state for change in device.pins.pin(5).states)


def test_the_report_is_written_again_only_for_another_cause(device):
    stick, files = device.plug_in(), []
    for failure in (CRASH, CRASH._replace(log=f"{CRASH.log} again"), Failure("timeout", "")):
        fault.report_fault(failure, lambda _: None, device.pins)
        files += [report.read_text("utf-8") for report in stick.iterdir()]
    assert files[0] == files[1] != files[2]


def test_a_stick_that_cannot_be_written_is_passed_over(device):
    (device.plug_in("sda1") / f"hitstay-fault-{board.identity()}.txt").mkdir()
    good = device.plug_in("sdb1")
    fault.report_fault(CRASH, lambda _: None, device.pins)
    assert [len(list(stick.iterdir())) for stick in device.sticks()] == [1, 1]
    assert next(good.iterdir()).name in device.shown[-1].footer


@pytest.mark.parametrize("broken", [(loader, "load"), (framebuffer, "show")])
def test_one_broken_part_does_not_silence_the_rest(device, monkeypatch, broken):
    monkeypatch.setattr(*broken, None)
    stick = device.plug_in()
    fault.report_fault(CRASH, lambda _: None, device.pins)
    assert "keeps crashing" in next(stick.iterdir()).read_text("utf-8")


def test_the_file_still_names_the_device_if_the_store_is_broken(device, monkeypatch):
    monkeypatch.setattr(installation, "Installation", None)
    stick = device.plug_in()
    fault.report_fault(CRASH, lambda _: None, device.pins)
    assert "Café" in next(stick.iterdir()).read_text("utf-8")


def test_plugging_in_a_display_tries_the_game_at_once(device, monkeypatch):
    displays = []
    monkeypatch.setattr(fault, "connected_displays", displays.copy)
    fault.report_fault(CRASH, lambda _: displays.append(("HDMI-A-1", "800x480")), device.pins)
    assert len(displays) == 1


@pytest.mark.parametrize("size", [(480, 320), (800, 480), (720, 1280)])
@pytest.mark.parametrize("rotation", ["auto", 0, 90])
def test_the_pictures_fill_the_display_and_no_text_runs_off_it(size, rotation):
    text = FaultText("Hitstay cannot start", "Why " * 12, "Do " * 50, "/path" * 900, "One\nTwo")
    drawn = fault_picture.picture(text, rotation, size)
    bare = fault_picture.picture(FaultText(*[""] * 5), rotation, size)
    left, top, right, bottom = ImageChops.difference(drawn, bare).getbbox()
    assert min(left, top, size[0] - right, size[1] - bottom) >= 10
    assert drawn.size == splash.picture(size).size == size
