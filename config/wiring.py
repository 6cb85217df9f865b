"""Finds the GPIO pins, the keys and the gamepad's buttons that the settings use twice."""

from collections.abc import Callable, Iterable

from app.language import _
from config.definitions import changes_in, definitions, value_of, with_values
from config.key_names import KEY_CODES
from config.reader import Reader
from config.settings import Settings

Uses = dict[str, list[int]]
"""The pins, key codes or gamepad buttons that each setting takes."""


def resolve_clashes(settings: Settings, reader: Reader) -> Settings:
    """Report what is used twice, and put settings back to their defaults until nothing is."""
    for pin, users in _shared(_pins(settings)).items():
        message = _(
            "Pin {pin} is used twice. Give each button, lamp and LED colour a pin of its own.",
            pin=pin,
        )
        reader.report(message, *users)
    for both in dict.fromkeys(map(tuple, _shared(_changed_keys(settings)).values())):
        reader.report(_("These share a key. Give each button keys of its own."), *both)
    for users in _shared(_changed_pad(settings)).values():
        reader.report(_("These share a gamepad button. Give each one of its own."), *users)
    for uses in (_pins, _changed_keys, _changed_pad):
        settings = _unshared(settings, uses)
    return settings


def codes_of(names: Iterable[str]) -> list[int]:
    return list(dict.fromkeys(code for name in names for code in KEY_CODES[name]))


def _unshared(settings: Settings, uses: Callable[[Settings], Uses]) -> Settings:
    while shared := _shared(uses(settings)):
        changed = changes_in(settings)
        last = [user for user in next(iter(shared.values())) if user in changed][-1]
        settings = with_values(settings, {last: definitions()[last].default})
    return settings


def _pins(settings: Settings) -> Uses:
    wired = (key for key in definitions() if key.startswith(("buttons.", "lamps.")))
    values = {key: value_of(settings, key) for key in wired}
    pins = {key: [value] for key, value in values.items() if isinstance(value, int)}
    return pins | {"led.pins": list(settings.led.pins)}


def _changed_keys(settings: Settings) -> Uses:
    """A default key is no clash: it gives way to the button that it has been given to."""
    changed = changes_in(settings).items()
    return {key: codes_of(names) for key, names in changed if key.startswith("keys.")}


def _changed_pad(settings: Settings) -> Uses:
    changed = changes_in(settings).items()
    return {key: [one] for key, one in changed if key.startswith("pad.") and one != "none"}


def _shared(uses: Uses) -> dict[int, list[str]]:
    used = [one for own in uses.values() for one in own]
    return {
        one: [user for user, own in uses.items() if one in own]
        for one in used
        if used.count(one) > 1
    }
