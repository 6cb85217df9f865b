"""Finds the touchscreens and gamepads that are plugged in."""

import struct
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from hardware import input_events
from hardware.board import ROOT
from hardware.sysfs import read


class Touchscreen(NamedTuple):
    path: Path
    name: str
    multitouch: bool
    plug: str
    """New at each plugging in: the kernel reuses event numbers, but not input numbers."""


class Gamepad(NamedTuple):
    path: Path
    name: str
    buttons: tuple[int, ...]
    """Their codes, in the order in which they are numbered."""
    plug: str


def find_inputs(root: Path = ROOT) -> Iterator[Touchscreen | Gamepad]:
    """It opens no device, so it can be polled. Most arcade encoders are gamepads."""
    for event in sorted((root / "sys/class/input").glob("event*")):
        device, path = event / "device", root / "dev/input" / event.name
        keys, axes = _bits(device / "capabilities/key"), _bits(device / "capabilities/abs")
        multitouch = {input_events.ABS_MT_SLOT, input_events.ABS_MT_POSITION_X} <= axes
        single_touch = input_events.ABS_X in axes and input_events.BTN_TOUCH in keys
        if keys & input_events.PAD_BUTTONS and input_events.BTN_TOUCH not in keys:
            buttons = sorted(keys & (input_events.PAD_BUTTONS | input_events.MORE_PAD_BUTTONS))
            yield Gamepad(path, read(device / "name"), tuple(buttons), device.resolve().name)
        elif (multitouch or single_touch) and not _is_touchpad(device):
            yield Touchscreen(path, read(device / "name"), multitouch, device.resolve().name)


def _is_touchpad(device: Path) -> bool:
    return input_events.INPUT_PROP_POINTER in _bits(device / "properties")


def _bits(path: Path) -> set[int]:
    """The bits set in a bitmap that the kernel prints as C longs in hex, the highest first."""
    digits = "".join(word.zfill(2 * struct.calcsize("l")) for word in read(path).split())
    bitmap = int(digits or "0", 16)
    return {bit for bit in range(bitmap.bit_length()) if bitmap >> bit & 1}
