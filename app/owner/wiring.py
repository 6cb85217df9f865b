"""Turns the settings for the buttons, lamps, LED and keys into what the hardware and shell take."""

from typing import NamedTuple

from config.settings import ButtonSettings, KeySettings, LampSettings, PadSettings, Settings
from config.wiring import codes_of
from hardware.buttons import BUTTON_NAMES, ButtonName
from hardware.panel import Wiring


class KeyBinding(NamedTuple):
    button: ButtonName
    is_remapped: bool
    """The owner chose it, perhaps for an arcade encoder, so it never types text."""


def wiring_of(settings: Settings) -> Wiring:
    buttons, lamps, led = settings.buttons, settings.lamps, settings.led
    return Wiring(
        _numbers(buttons),
        led.pins,
        buttons.pressed,
        led.lit,
        buttons.chip,
        _numbers(lamps),
        lamps.lit,
    )


def key_bindings(keys: KeySettings) -> dict[int, KeyBinding]:
    """By key code. A remapped key is taken from the button that has it by default."""
    bindings = (
        KeyBinding(button, getattr(keys, button) != getattr(KeySettings(), button))
        for button in BUTTON_NAMES
    )
    return {
        code: binding
        for binding in sorted(bindings, key=lambda binding: binding.is_remapped)
        for code in codes_of(getattr(keys, binding.button))
    }


def pad_bindings(pad: PadSettings) -> dict[int, ButtonName]:
    """By number. As with keys, a default gives way to what the owner has chosen."""
    numbers, usual = _numbers(pad), _numbers(PadSettings())
    by_default_first = sorted(numbers, key=lambda button: numbers[button] != usual.get(button))
    return {numbers[button]: button for button in by_default_first}


def key_names(keys: KeySettings, button: ButtonName) -> list[str]:
    """The keys that press this button."""
    own = {code for code, binding in key_bindings(keys).items() if binding.button == button}
    return [name for name in getattr(keys, button) if own.intersection(codes_of([name]))]


def _numbers(section: ButtonSettings | LampSettings | PadSettings) -> dict[ButtonName, int]:
    pins = {button: getattr(section, button) for button in BUTTON_NAMES}
    return {button: pin for button, pin in pins.items() if pin != "none"}
