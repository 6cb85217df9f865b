"""Puts a picture on the kernel's frame buffers, which show whenever the game's window does not.

Request numbers and layouts are those of <linux/fb.h>.
"""

import fcntl
import logging
from array import array
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from PIL import Image, ImageChops

from hardware.board import ROOT
from hardware.sysfs import read

log = logging.getLogger(__name__)

Size = tuple[int, int]

GET_MODE, SET_MODE = 0x4600, 0x4601
# Places among the 40 numbers of a mode.
MODE_LENGTH, WIDTH, HEIGHT, BITS, RED_OFFSET, ACTIVATE = 40, 0, 1, 6, 8, 21
ACTIVATE_FORCE = 128


def show(draw: Callable[[Size], Image.Image], root: Path = ROOT) -> None:
    """Fill each frame buffer with the RGB picture that `draw` makes for its size."""
    for device in sorted(root.glob("dev/fb[0-9]*")):
        try:
            _fill(device, int(read(root / "sys/class/graphics" / device.name / "stride")), draw)
        except (OSError, ValueError) as error:
            log.warning("Nothing could be drawn on %s: %s", device, error)


def _fill(device: Path, stride: int, draw: Callable[[Size], Image.Image]) -> None:
    with device.open("r+b", buffering=0) as buffer:
        mode = array("I", [0] * MODE_LENGTH)
        fcntl.ioctl(buffer, GET_MODE, mode)
        picture = draw((mode[WIDTH], mode[HEIGHT]))
        pixels = _packed(picture, mode[BITS], mode[RED_OFFSET], stride)
        # The display stays off until a mode is set. A driver that refuses has set its own.
        mode[ACTIVATE] = ACTIVATE_FORCE
        with suppress(OSError):
            fcntl.ioctl(buffer, SET_MODE, mode)
        buffer.write(pixels)


def _packed(picture: Image.Image, bits: int, red_offset: int, stride: int) -> bytes:
    """The picture in the buffer's pixel format, with each row padded to `stride` bytes."""
    order = "BGR" if red_offset else "RGB"
    if bits == 32:
        return picture.convert("RGBA").tobytes("raw", f"{order}A", stride)
    if bits == 24:
        return picture.tobytes("raw", order, stride)
    if bits != 16:
        raise ValueError(f"it has {bits} bits a pixel")
    # The Pi's own format, 5 + 6 + 5 bits, which Pillow can read but not write.
    low, green, high = map(picture.getchannel, order)
    first = ImageChops.add(low.point(lambda v: v >> 3), green.point(lambda v: v << 3 & 0xE0))
    second = ImageChops.add(high.point(lambda v: v & 0xF8), green.point(lambda v: v >> 5))
    return Image.merge("LA", (first, second)).tobytes("raw", "LA", stride)
