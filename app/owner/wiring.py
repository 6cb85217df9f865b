"""The settings' pins, as the hardware takes them."""

from config.settings import Settings
from hardware.panel import Wiring


def wiring_of(settings: Settings) -> Wiring:
    buttons, led = settings.buttons, settings.led
    return Wiring(buttons.hit, buttons.stay, led.pins, buttons.pressed, led.lit, buttons.chip)
