"""The kernel's GPIO chips: which one is the header, who holds a line, and a line's edges.

Request numbers and layouts are those of <linux/gpio.h>, the same on 32 and 64 bits.
"""

import fcntl
import os
import select
import struct
from collections.abc import Callable
from contextlib import chdir
from functools import reduce
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from threading import Thread
from typing import Any, NamedTuple

from app.language import _

# The header's chip number has changed from one kernel to the next; these labels have not.
HEADER_LABELS = ("pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835")
HOLDER = "hitstay"
"""Our own name on the lines that we watch."""


class GpioError(Exception):
    """GPIO as a whole cannot be used."""

    def __init__(self, cause: str, fix: str) -> None:
        super().__init__(cause)
        self.cause = cause
        self.fix = fix


class Ioctl(NamedTuple):
    number: int
    layout: str

    def __call__(self, descriptor: int, *fields: int | bytes) -> tuple[Any, ...]:
        buffer = bytearray(struct.pack(self.layout, *fields))
        fcntl.ioctl(descriptor, self.number, buffer)
        return struct.unpack(self.layout, buffer)


CHIP_INFO = Ioctl(0x8044B401, "=32x32sI")  # label, lines
LINE_INFO = Ioctl(0xC100B405, "=32x32sI188x")  # holder, line
GET_LINE = Ioctl(0xC250B407, "=I252x32sQ264xI24xi")  # line, holder, flags, count, descriptor
GET_VALUES = Ioctl(0xC010B40E, "=QQ")  # levels, mask
EVENT = struct.Struct("=QI36x")  # nanoseconds, kind
INPUT_WITH_BOTH_EDGES = 1 << 2 | 1 << 4 | 1 << 5
PULL_FLAGS = {"up": 1 << 8, "down": 1 << 9, "floating": 1 << 10}
RISING = 1


class GpioChip(NamedTuple):
    path: Path
    label: str
    lines: int

    @property
    def number(self) -> int:
        return int(self.path.name.removeprefix("gpiochip"))

    def holder(self, line: int) -> str:
        """The name of the driver or program that has the line, or nothing if it is free."""
        return _text(_ask(self.path, LINE_INFO, b"", line)[0])


def find_chip(label: str, devices: Path = Path("/dev")) -> GpioChip:
    """The chip with this label, or for "auto" the one behind a Raspberry Pi's header."""
    labels = HEADER_LABELS if label == "auto" else (label,)
    others, forbidden = [], []
    for path in sorted(devices.glob("gpiochip[0-9]*")):
        try:
            name, lines = _ask(path, CHIP_INFO, b"", 0)
        except PermissionError:
            forbidden.append(path)
            continue
        chip = GpioChip(path, _text(name), lines)
        if chip.label in labels:
            return chip
        others.append(chip.label)
    if forbidden:
        raise GpioError(
            _("this user may not open {path}", path=forbidden[0]),
            _("Add the user to the gpio group, and log in again."),
        )
    if not others:
        raise GpioError(_("the kernel offers no GPIO chip"), _("Use Raspberry Pi's own kernel."))
    either = reduce(lambda others, last: _("{others} or {last}", others=others, last=last), labels)
    raise GpioError(
        _("no GPIO chip is labelled {labels}", labels=either),
        _("Set chip under [buttons] to one of: {labels}.", labels=", ".join(others)),
    )


class LineWatch:
    """Holds an input line, and reports each edge with the kernel's monotonic time for it."""

    def __init__(
        self, chip: GpioChip, line: int, pull: str, on_edge: Callable[[float, bool], None]
    ) -> None:
        flags = INPUT_WITH_BOTH_EDGES | PULL_FLAGS[pull]
        self._line: int = _ask(chip.path, GET_LINE, line, HOLDER.encode(), flags, 1, 0)[-1]
        self._closing = os.eventfd(0)
        self._on_edge = on_edge
        self._thread = Thread(target=self._watch, name=f"gpio{line}", daemon=True)
        self._thread.start()

    @property
    def level(self) -> bool:
        return bool(GET_VALUES(self._line, 0, 1)[0])

    def close(self) -> None:
        os.eventfd_write(self._closing, 1)
        self._thread.join()
        os.close(self._closing)
        os.close(self._line)

    def _watch(self) -> None:
        while self._closing not in select.select([self._line, self._closing], [], [])[0]:
            for nanoseconds, kind in EVENT.iter_unpack(os.read(self._line, 16 * EVENT.size)):
                self._on_edge(nanoseconds / 1e9, kind == RISING)


def _ask(path: Path, ioctl: Ioctl, *fields: int | bytes) -> tuple[Any, ...]:
    with path.open("r+b", buffering=0) as device:
        return ioctl(device.fileno(), *fields)


def _text(field: bytes) -> str:
    return field.partition(b"\0")[0].decode(errors="replace")


def import_lgpio() -> None:
    """Import lgpio, which makes a pipe in the working directory, and leave no trace of that."""
    # Every thread feels a change of directory, so it is made only where it must be.
    with TemporaryDirectory() as spare, chdir("." if _can_write_here() else spare):
        try:
            import_module("lgpio")
        except ImportError as error:
            raise GpioError(
                _("the lgpio library does not load ({error})", error=error),
                _("Install lgpio {version}; in a checkout, make run does.", version="0.2.2.0"),
            ) from error
        # Both its ends are open by now, so the pipe no longer needs a name.
        Path(".lgd-nfy0").unlink(missing_ok=True)


def _can_write_here() -> bool:
    try:
        TemporaryFile(dir=".").close()
    except OSError:
        return False
    return True
