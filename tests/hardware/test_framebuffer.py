"""A plain file stands for the device; `make image-test` draws on a real one."""

import fcntl

import pytest
from PIL import Image

from hardware import framebuffer
from tests.hardware.machine import write

ORANGE = (255, 132, 8)


@pytest.mark.parametrize(
    ("bits", "red_offset", "pixel"),
    [
        (32, 16, "0884ffff"),
        (32, 0, "ff8408ff"),
        (24, 16, "0884ff"),
        (16, 11, "21fc"),  # 11111 100001 00001, with the low byte first
    ],
)
def test_a_picture_is_written_in_the_buffers_format(tmp_path, monkeypatch, bits, red_offset, pixel):
    modes_set = []

    def ioctl(device, request, mode):
        if request == framebuffer.GET_MODE:
            mode[0], mode[1], mode[6], mode[8] = 3, 2, bits, red_offset
        else:
            modes_set.append(mode[21])

    monkeypatch.setattr(fcntl, "ioctl", ioctl)
    write(tmp_path, {"dev/fb0": "", "sys/class/graphics/fb0/stride": "16"})
    framebuffer.show(lambda size: Image.new("RGB", size, ORANGE), tmp_path)
    assert (tmp_path / "dev/fb0").read_bytes() == bytes.fromhex(pixel * 3).ljust(16, b"\0") * 2
    assert modes_set == [128]


def test_a_buffer_that_cannot_be_used_is_logged(tmp_path, caplog):
    write(tmp_path, {"dev/fb0": "", "sys/class/graphics/fb0/stride": "16"})
    framebuffer.show(lambda size: Image.new("RGB", size), tmp_path)
    assert "Nothing could be drawn" in caplog.text
