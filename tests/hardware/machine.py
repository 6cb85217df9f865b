"""Lays out the files that a kernel would show, under a folder that stands for /."""

import struct

from hardware.input_events import ABS_MT_POSITION_X, ABS_MT_SLOT, ABS_X

LONG_BITS = 8 * struct.calcsize("l")
MULTITOUCH = (ABS_X, ABS_MT_SLOT, ABS_MT_POSITION_X)


def write(root, files):
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text + "\n")


def bitmap(bits):
    number = sum(1 << bit for bit in bits)
    shifts = range(0, max(bits, default=0) + 1, LONG_BITS)
    return " ".join(f"{(number >> shift) % 2**LONG_BITS:x}" for shift in reversed(shifts))


def plug_in(root, event, number, axes=MULTITOUCH, keys=(), properties=(1,)):
    device = root / f"sys/devices/input{number}"
    bitmaps = {"capabilities/abs": axes, "capabilities/key": keys, "properties": properties}
    write(device, {"name": "ft5x06"} | {name: bitmap(bits) for name, bits in bitmaps.items()})
    link = root / "sys/class/input" / event / "device"
    link.parent.mkdir(parents=True, exist_ok=True)
    link.symlink_to(device)
