"""Finds the computer's model, input devices, displays and USB sticks, and sets its backlight."""

import os
import re
import struct
from pathlib import Path
from typing import NamedTuple

from hardware import input_events
from hardware.sysfs import read

ROOT = Path("/")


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


class Display(NamedTuple):
    connector: str
    mode: str


class Start(NamedTuple):
    """In seconds since the kernel started, which is a few seconds after power-on."""

    began: float
    ready: float


def start_until_now(root: Path = ROOT) -> Start | None:
    """When this process began, and the time now. None where there is no /proc."""
    status, uptime = read(root / "proc/self/stat"), read(root / "proc/uptime")
    if not (status and uptime):
        return None
    # The start is field 22. Field 2 is the program's name in brackets, and may hold spaces.
    ticks = int(status.rpartition(")")[2].split()[19])
    return Start(ticks / os.sysconf("SC_CLK_TCK"), float(uptime.split()[0]))


def pi_model(root: Path = ROOT) -> str | None:
    """The model's name on a Raspberry Pi, and None on anything else."""
    model = read(root / "sys/firmware/devicetree/base/model")
    return model if model.startswith("Raspberry Pi") else None


def identity() -> str:
    """A short code for this device, which keeps its files apart from those of a namesake."""
    from hashlib import sha256  # It loads OpenSSL, which start-up does without.

    machine = read(ROOT / "etc/machine-id")
    return sha256(f"hitstay {machine}".encode()).hexdigest()[:6]


def touchscreens(root: Path = ROOT) -> list[Touchscreen]:
    """The touchscreens, without touchpads. It opens no device, so it can be polled."""
    found = []
    for event in sorted((root / "sys/class/input").glob("event*")):
        device = event / "device"
        axes = _bits(device / "capabilities/abs")
        multitouch = {input_events.ABS_MT_SLOT, input_events.ABS_MT_POSITION_X} <= axes
        single = input_events.ABS_X in axes and input_events.BTN_TOUCH in _bits(
            device / "capabilities/key"
        )
        if (multitouch or single) and input_events.INPUT_PROP_POINTER not in _bits(
            device / "properties"
        ):
            path = root / "dev/input" / event.name
            found.append(
                Touchscreen(path, read(device / "name"), multitouch, device.resolve().name)
            )
    return found


def gamepads(root: Path = ROOT) -> list[Gamepad]:
    """The gamepads and joysticks, which is what most arcade encoders say that they are."""
    found = []
    for event in sorted((root / "sys/class/input").glob("event*")):
        device = event / "device"
        keys = _bits(device / "capabilities/key")
        if keys & input_events.PAD_BUTTONS and input_events.BTN_TOUCH not in keys:
            buttons = sorted(keys & (input_events.PAD_BUTTONS | input_events.MORE_PAD_BUTTONS))
            path, plug = root / "dev/input" / event.name, device.resolve().name
            found.append(Gamepad(path, read(device / "name"), tuple(buttons), plug))
    return found


def displays(root: Path = ROOT) -> list[Display]:
    """The connected screens on every graphics card, each with its preferred mode."""
    return [
        Display(output.name.partition("-")[2], read(output / "modes").partition("\n")[0])
        for output in _connected_outputs(root)
    ]


def display_sizes(root: Path = ROOT) -> list[tuple[int, int]]:
    """The sizes that the first connected screen can show, its own first. None is interlaced."""
    modes = "".join(read(output / "modes") for output in _connected_outputs(root)[:1])
    return [(int(w), int(h)) for w, h in re.findall(r"^(\d+)x(\d+)$", modes, re.MULTILINE)]


def _connected_outputs(root: Path) -> list[Path]:
    outputs = sorted((root / "sys/class/drm").glob("card*-*"))
    return [output for output in outputs if read(output / "status") == "connected"]


def usb_sticks(root: Path = ROOT) -> list[Path]:
    """The folders of the appliance's USB sticks. Looking mounts them, which may take a second."""
    return [folder for folder in sorted((root / "media/hitstay").glob("*")) if _mounts(folder)]


def is_efi_partition(folder: Path) -> bool:
    """Our udev rule names its folder so, and mounts it read-only."""
    return folder.name.startswith("efi_")


def _mounts(folder: Path) -> bool:
    try:
        next(folder.iterdir(), None)
    except OSError:
        return False
    return os.path.ismount(folder)


def _bits(path: Path) -> set[int]:
    """The bits set in a bitmap that the kernel prints as C longs in hex, the highest first."""
    digits = "".join(word.zfill(2 * struct.calcsize("l")) for word in read(path).split())
    bitmap = int(digits or "0", 16)
    return {bit for bit in range(bitmap.bit_length()) if bitmap >> bit & 1}


def set_backlight(share: float, root: Path = ROOT) -> bool:
    """Set every backlight to a share of its maximum, and say whether any took it.

    Only a share of 0 goes fully dark.
    """
    done = False
    for light in (root / "sys/class/backlight").glob("*"):
        try:
            maximum = int(read(light / "max_brightness"))
            level = max(1, round(maximum * min(share, 1))) if share > 0 else 0
            (light / "brightness").write_text(str(level))
        except (OSError, ValueError):
            continue
        done = True
    return done
