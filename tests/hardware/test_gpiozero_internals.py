"""gpiozero's real lgpio back end runs on a mock of lgpio, so a changed private name shows here."""

import sys
from importlib import import_module
from pathlib import Path
from unittest import mock

import pytest
from gpiozero import InputDevice

from hardware.gpio_chips import GpioChip

CHIP = GpioChip(Path("/dev/gpiochip4"), "pinctrl-rp1", 54)
HANDLE = 7


@pytest.fixture
def lgpio():
    lgpio = mock.Mock()
    lgpio.gpiochip_open.return_value = HANDLE
    lgpio.gpio_get_mode.return_value = 1 << 5  # An input that is pulled up.
    with mock.patch.dict(sys.modules, lgpio=lgpio):
        yield lgpio


@pytest.fixture
def internals(lgpio, monkeypatch):
    internals = import_module("hardware.gpiozero_internals")
    monkeypatch.setattr(internals, "LineWatch", mock.Mock())
    return internals


def test_the_pins_open_on_a_board_that_gpiozero_does_not_know(lgpio, internals):
    with internals.ChipPinFactory(CHIP) as factory:
        assert factory.board_info.model == "3B"
        assert factory.pin(17).info.name == "GPIO17"
    lgpio.gpiochip_open.assert_called_once_with(4)


def test_edges_and_levels_come_from_the_kernel_and_lgpio_never_polls(lgpio, internals):
    edges, watch = [], internals.LineWatch.return_value

    def listen(*edge):
        edges.append(edge)

    with (
        internals.ChipPinFactory(CHIP) as factory,
        InputDevice(17, pull_up=True, pin_factory=factory) as button,
    ):
        lgpio.reset_mock()
        button.pin.when_changed = listen
        lgpio.gpio_free.assert_called_once_with(HANDLE, 17)
        *line, on_edge = internals.LineWatch.call_args.args
        assert line == [CHIP, 17, "up"]
        on_edge(1.5, False)
        assert edges == [(1.5, False)]
        for watch.level in (False, True):
            assert button.is_active != watch.level
    watch.close.assert_called_once()
    lgpio.gpio_claim_alert.assert_not_called()
    lgpio.gpio_read.assert_not_called()
