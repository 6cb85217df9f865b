"""The kernel's side is faked here; `make image-test` runs the same code on a real kernel."""

import fcntl
import os
import queue
import struct
import subprocess
import sys
from pathlib import Path

import pytest

from hardware import gpio_chips
from hardware.gpio_chips import GpioError


@pytest.fixture
def devices(tmp_path, monkeypatch):
    """A /dev in which each chip is a file that holds its label."""

    def chip_info(descriptor, number, buffer):
        assert number == gpio_chips.CHIP_INFO.number
        buffer[:] = struct.pack("32s32sI", b"gpiochip", os.read(descriptor, 32), 54)

    monkeypatch.setattr(fcntl, "ioctl", chip_info)
    return tmp_path


@pytest.mark.parametrize(
    "ioctl",
    [gpio_chips.CHIP_INFO, gpio_chips.LINE_INFO, gpio_chips.GET_LINE, gpio_chips.GET_VALUES],
)
def test_each_layout_has_the_size_that_its_request_number_encodes(ioctl):
    assert struct.calcsize(ioctl.layout) == ioctl.number >> 16 & 0x3FFF


@pytest.mark.parametrize("number", [0, 4, 15])
def test_the_header_is_found_whatever_its_number(devices, number):
    (devices / "gpiochip10").write_text("gpio-brcmstb@107d508500")
    (devices / f"gpiochip{number}").write_text("pinctrl-rp1")
    chip = gpio_chips.find_chip("auto", devices)
    assert (chip.number, chip.lines) == (number, 54)


def test_a_wrong_label_is_answered_with_the_right_ones(devices):
    (devices / "gpiochip0").write_text("9030000.pl061")
    assert gpio_chips.find_chip("9030000.pl061", devices).number == 0
    with pytest.raises(GpioError, match="no GPIO chip is labelled pl061") as raised:
        gpio_chips.find_chip("pl061", devices)
    assert "one of: 9030000.pl061" in raised.value.fix


def test_a_forbidden_chip_is_answered_with_the_group(devices, monkeypatch):
    def refuse(*_, **__):
        raise PermissionError

    (devices / "gpiochip0").touch()
    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", refuse)
        with pytest.raises(GpioError, match="may not open") as raised:
            gpio_chips.find_chip("auto", devices)
    assert "gpio group" in raised.value.fix


def test_a_watched_line_reports_the_kernels_events_and_is_released(tmp_path, monkeypatch):
    line, kernel = os.pipe()

    def get_line(descriptor, number, buffer):
        # The offsets of offsets[0], config.flags, num_lines and fd in gpio_v2_line_request.
        asked = [struct.unpack_from("I", buffer, offset)[0] for offset in (0, 288, 560)]
        assert asked == [17, 0x134, 1]
        struct.pack_into("i", buffer, 588, line)

    monkeypatch.setattr(fcntl, "ioctl", get_line)
    (tmp_path / "gpiochip0").touch()
    chip = gpio_chips.GpioChip(tmp_path / "gpiochip0", "pinctrl-rp1", 54)
    edges = queue.SimpleQueue()
    watch = gpio_chips.LineWatch(chip, 17, "up", lambda *edge: edges.put(edge))
    os.write(kernel, struct.pack("QI36xQI36x", 1_500_000_000, 2, 1_750_000_000, 1))
    assert [edges.get(timeout=10), edges.get(timeout=10)] == [(1.5, False), (1.75, True)]
    watch.close()
    with pytest.raises(BrokenPipeError):
        os.write(kernel, b"x")
    os.close(kernel)


@pytest.mark.parametrize("writable", [True, False])
def test_importing_lgpio_leaves_the_working_directory_as_it_was(tmp_path, writable):
    (tmp_path / "lgpio.py").write_text("open('.lgd-nfy0', 'w').close()")
    folder = tmp_path / "work" if writable else Path("/proc")
    folder.mkdir(exist_ok=True)
    script = (
        "import os; from hardware.gpio_chips import import_lgpio; import_lgpio();"
        "print(os.getcwd(), os.path.exists('.lgd-nfy0'))"
    )
    env = os.environ | {"PYTHONPATH": str(tmp_path)}
    said = subprocess.check_output([sys.executable, "-c", script], cwd=folder, env=env, text=True)
    assert said == f"{folder} False\n"
