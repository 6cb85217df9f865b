"""Turns the settings for the buttons and the LED into the hardware's `Wiring`."""

from config.settings import Settings
from hardware.panel import Wiring


def wiring_of(settings: Settings) -> Wiring:
    buttons, led = settings.buttons, settings.led
    return Wiring(buttons.hit, buttons.stay, led.pins, buttons.pressed, led.lit, buttons.chip)
