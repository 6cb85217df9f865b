"""Finds GPIO pins that the settings use twice."""

from msgspec import structs

from app.language import _
from config.reader import Reader
from config.settings import Settings

_PIN_SETTINGS = (("buttons", "hit"), ("buttons", "stay"), ("led", "pins"))


def resolve_shared_pins(settings: Settings, reader: Reader) -> Settings:
    """Report each shared pin, and put settings back to their defaults until none is left."""
    written = _pins(settings)
    for pin, users in _shared(written).items():
        message = _(
            "Pin {pin} is used twice. Give each button and LED colour a pin of its own.", pin=pin
        )
        reader.report(message, *(".".join(user) for user in users))
    defaults = Settings()
    while shared := _shared(_pins(settings)):
        users = next(iter(shared.values()))
        changed = [user for user in users if _pins(settings)[user] != _pins(defaults)[user]]
        section, key = changed[-1]
        default = {key: getattr(getattr(defaults, section), key)}
        mended = structs.replace(getattr(settings, section), **default)
        settings = structs.replace(settings, **{section: mended})
    return settings


def _pins(settings: Settings) -> dict[tuple[str, str], tuple[int, ...]]:
    pins = ((settings.buttons.hit,), (settings.buttons.stay,), settings.led.pins)
    return dict(zip(_PIN_SETTINGS, pins, strict=True))


def _shared(pins: dict[tuple[str, str], tuple[int, ...]]) -> dict[int, list[tuple[str, str]]]:
    used = [pin for own in pins.values() for pin in own]
    return {
        pin: [user for user, own in pins.items() if pin in own]
        for pin in used
        if used.count(pin) > 1
    }
