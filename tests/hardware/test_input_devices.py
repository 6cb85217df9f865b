"""A named pipe stands for the device; `make image-test` reads a real one."""

import os
import queue
import shutil
import time

import pytest

from hardware import input_devices, input_events
from hardware.input_events import EV_ABS, EV_KEY, EV_SYN, Axis
from tests.hardware.machine import plug_in

SLOT, FINGER = (EV_ABS, input_events.ABS_MT_SLOT), (EV_ABS, input_events.ABS_MT_TRACKING_ID)
X, Y = (EV_ABS, input_events.ABS_MT_POSITION_X), (EV_ABS, input_events.ABS_MT_POSITION_Y)
ONE_X, ONE_Y = (EV_ABS, input_events.ABS_X), (EV_ABS, input_events.ABS_Y)
CONTACT = (EV_KEY, input_events.BTN_TOUCH)


class Glass:
    """A panel whose axes run from 100 to 900, and that was last touched at 300, 300."""

    def __init__(self, root):
        self.root = root
        self.node = root / "dev/input/event0"
        self.touches = queue.SimpleQueue()
        self.reader = input_devices.InputDevices(self.touches.put, root)
        self.plugs = 0
        self.kernel = None

    def plug_in(self, **abilities):
        self.plugs += 1
        plug_in(self.root, "event0", self.plugs, **abilities)
        time.sleep(0.03)  # The node is not there for the first few scans.
        self.node.parent.mkdir(parents=True, exist_ok=True)
        os.mkfifo(self.node)
        self.kernel = os.open(self.node, os.O_RDWR)
        self.await_presence(True)

    def unplug(self):
        shutil.rmtree(self.root / "sys/class/input/event0")
        self.node.unlink()
        os.close(self.kernel)
        self.await_presence(False)

    def await_presence(self, present):
        deadline = time.monotonic() + 10
        while self.reader.present != present:
            assert time.monotonic() < deadline
            time.sleep(0.002)

    def frame(self, *events):
        events = [*events, ((EV_SYN, input_events.SYN_REPORT), 0)]
        os.write(self.kernel, b"".join(input_events.EVENT.pack(0, 0, *key, v) for key, v in events))

    def next(self, count):
        return [self.touches.get(timeout=10) for _ in range(count)]

    def heard(self, count):
        return [touch[1:] for touch in self.next(count)]


@pytest.fixture
def glass(tmp_path, monkeypatch):
    def read_axis(_, code):
        return Axis(0, 0, 9) if code == input_events.ABS_MT_SLOT else Axis(300, 100, 900)

    monkeypatch.setattr(input_events, "grab", lambda _: None)
    monkeypatch.setattr(input_events, "read_axis", read_axis)
    monkeypatch.setattr(input_events, "read_slots", lambda _, code, count: [300] * count)
    monkeypatch.setattr(input_devices, "RESCAN_SECONDS", 0.005)
    glass = Glass(tmp_path)
    glass.reader.start()
    yield glass
    glass.reader.close()
    os.close(glass.kernel)
    assert glass.touches.empty()


def test_a_tap_is_one_finger_although_the_kernel_also_emulates_a_pointer(glass):
    glass.plug_in(keys=(input_events.BTN_TOUCH,))
    glass.frame((FINGER, 7), (X, 500), (Y, 100), (CONTACT, 1), (ONE_X, 500), (ONE_Y, 100))
    glass.frame()
    glass.frame((Y, 2000))
    glass.frame((FINGER, -1), (CONTACT, 0))
    assert glass.heard(3) == [("down", 0.5, 0), ("move", 0.5, 1), ("up", 0.5, 1)]


def test_a_coordinate_that_the_kernel_does_not_repeat_is_remembered(glass):
    glass.plug_in()
    for finger in ([(FINGER, 1), (X, 700)], [(FINGER, 2)]):
        glass.frame(*finger)
        glass.frame((FINGER, -1))
    assert glass.heard(4) == [("down", 0.75, 0.25), ("up", 0.75, 0.25)] * 2


def test_fingers_are_told_apart_even_when_one_takes_anothers_slot(glass):
    glass.plug_in()
    glass.frame((FINGER, 1), (SLOT, 1), (FINGER, 2))
    glass.frame((FINGER, 3))
    glass.frame((SLOT, 0), (FINGER, -1), (SLOT, 1), (FINGER, -1))
    touches = glass.next(6)
    sources = list(dict.fromkeys(touch.source for touch in touches))
    story = [(sources.index(touch.source), touch.phase) for touch in touches]
    assert story == [(0, "down"), (1, "down"), (1, "up"), (2, "down"), (0, "up"), (2, "up")]


def test_a_single_touch_panel(glass):
    glass.plug_in(axes=(input_events.ABS_X, input_events.ABS_Y), keys=(input_events.BTN_TOUCH,))
    glass.frame((CONTACT, 1), (ONE_X, 900))
    glass.frame((CONTACT, 0), (ONE_X, 0))
    assert glass.heard(2) == [("down", 1, 0.25), ("up", 1, 0.25)]


def test_unplugging_loses_the_finger_and_replugging_works_once(glass):
    glass.plug_in()
    glass.frame((FINGER, 1))
    glass.next(1)
    glass.unplug()
    assert glass.heard(1) == [("lost", 0.25, 0.25)]
    glass.plug_in()
    glass.frame((FINGER, 1))
    glass.frame((FINGER, -1))
    assert [touch.phase for touch in glass.next(2)] == ["down", "up"]


def test_an_overflow_loses_the_finger_and_its_release_is_no_tap(glass):
    glass.plug_in()
    glass.frame((FINGER, 1))
    glass.frame(((EV_SYN, input_events.SYN_DROPPED), 0))
    assert [touch.phase for touch in glass.next(2)] == ["down", "lost"]
    for event in ((X, 500), (FINGER, -1), (FINGER, 2), (FINGER, -1)):
        glass.frame(event)
    assert glass.heard(2) == [("down", 0.5, 0.25), ("up", 0.5, 0.25)]


ARCADE_ENCODER = {"axes": (0, 1), "keys": range(0x120, 0x12C), "properties": ()}
XBOX_PAD = {"axes": (0, 1), "keys": (0x130, 0x131, 0x133, 0x134, 0x2C0), "properties": ()}


@pytest.mark.parametrize(
    ("pad", "codes", "numbers"),
    [(ARCADE_ENCODER, (0x120, 0x12B), (1, 12)), (XBOX_PAD, (0x131, 0x133, 0x2C0), (2, 3, 5))],
)
def test_a_late_gamepads_buttons_are_numbered_in_order(glass, pad, codes, numbers):
    glass.plug_in(**pad)
    for code, number in zip(codes, numbers, strict=True):
        for value in (1, 2, 0):  # 2 is a repeat.
            glass.frame((ONE_X, value), ((EV_KEY, code), value))
        assert glass.heard(2) == [(number, "down"), (number, "up")]


def test_a_pad_button_that_was_down_is_ignored_and_one_that_is_unplugged_is_lost(glass):
    glass.plug_in(**ARCADE_ENCODER)
    glass.frame(((EV_KEY, 0x120), 0))
    glass.frame(((EV_KEY, 0x121), 1))
    assert glass.heard(1) == [(2, "down")]
    glass.unplug()
    assert glass.heard(1) == [(2, "lost")]
    glass.plug_in(**ARCADE_ENCODER)
