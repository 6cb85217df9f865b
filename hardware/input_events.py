"""The part of the kernel's input interface (evdev) for touch and gamepads, from <linux/input.h>.

The evdev library would need a C compiler on every computer that runs a checkout, as it has no
wheel for a Pi. Nor can it read the slots' positions, which `read_slots` does.
"""

import fcntl
import struct
from array import array
from typing import NamedTuple

EVENT = struct.Struct("llHHi")  # seconds, microseconds, type, code, value

EV_SYN, EV_KEY, EV_ABS = 0, 1, 3
SYN_REPORT, SYN_DROPPED = 0, 3
BTN_TOUCH = 0x14A
ABS_X, ABS_Y = 0, 1
ABS_MT_SLOT, ABS_MT_POSITION_X, ABS_MT_POSITION_Y, ABS_MT_TRACKING_ID = 0x2F, 0x35, 0x36, 0x39
INPUT_PROP_POINTER = 0
PAD_BUTTONS = frozenset(range(0x120, 0x140))  # BTN_JOYSTICK and BTN_GAMEPAD
MORE_PAD_BUTTONS = frozenset((*range(0x220, 0x224), *range(0x2C0, 0x2E8)))  # DPAD, TRIGGER_HAPPY

EVIOCGRAB = 0x40044590
EVIOCGABS = 0x80184540  # plus the axis
EVIOCGMTSLOTS = 0x8000450A  # plus the buffer's size, shifted


class Axis(NamedTuple):
    value: int
    minimum: int
    maximum: int

    def share(self, value: int) -> float:
        """How far along the axis a value lies, from 0 to 1."""
        share = (value - self.minimum) / (self.maximum - self.minimum or 1)
        return min(max(share, 0.0), 1.0)


def grab(device: int) -> None:
    """Keep the device's events from every other reader, until it is closed."""
    fcntl.ioctl(device, EVIOCGRAB, 1)


def read_axis(device: int, code: int) -> Axis:
    info = array("i", [0] * 6)
    fcntl.ioctl(device, EVIOCGABS + code, info)
    return Axis(*info[:3])


def read_slots(device: int, code: int, count: int) -> list[int]:
    """The value that one multitouch axis has in each slot."""
    values = array("i", [code] + [0] * count)
    fcntl.ioctl(device, EVIOCGMTSLOTS + (len(values) * values.itemsize << 16), values)
    return values[1:].tolist()
