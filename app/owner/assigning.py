"""Gives a GPIO pin, a key or a gamepad's button to one of the game's buttons."""

from typing import Any, Literal, NamedTuple

from app.games.errors import RefusedError
from app.language import _
from app.owner.wiring import key_bindings, key_names, pad_bindings, wiring_of
from config.definitions import definitions, value_of
from config.key_names import KEY_CODES
from config.settings import Settings
from hardware.buttons import BUTTON_NAMES, ButtonName, button_label

Section = Literal["buttons", "keys", "pad"]

_SECTIONS: tuple[Section, ...] = ("buttons", "keys", "pad")
_SIDES = ("hit", "stay")
_ARROWS = ("left", "right")
_MOST_KEYS = 8

ASSIGNABLE = frozenset(f"{section}.{name}" for section in _SECTIONS for name in BUTTON_NAMES)
"""The settings that assigning can change."""


class Control(NamedTuple):
    """Something that was pressed: a pin, a key's code or a gamepad's button."""

    section: Section
    number: int


def assignment(settings: Settings, button: ButtonName, control: Control) -> dict[str, Any]:
    """The settings to change. HIT and STAY do everything, so neither is ever left without."""
    holder = _holder(settings, control)
    mine, theirs = (f"{control.section}.{name}" for name in (button, holder))
    if holder == button:
        return {}
    if holder in _SIDES and button in _SIDES:
        return {mine: value_of(settings, theirs), theirs: value_of(settings, mine)}
    if holder in _SIDES:
        raise RefusedError(
            _("That one is {name}. Give {name} another first.", name=button_label(holder))
        )
    if control.section != "keys":
        return {mine: control.number} | ({theirs: "none"} if holder else {})
    changes = {mine: (*_keys_to_keep(settings, button), _key_name(control.number))[-_MOST_KEYS:]}
    if holder and value_of(settings, theirs) != definitions()[theirs].default:
        names = value_of(settings, theirs)
        changes[theirs] = tuple(name for name in names if control.number not in KEY_CODES[name])
    return changes


def usual_controls(button: ButtonName) -> dict[str, Any]:
    """The settings that undo all that was assigned to a button."""
    keys = (f"{section}.{button}" for section in _SECTIONS)
    return {key: definitions()[key].default for key in keys}


def _holder(settings: Settings, control: Control) -> ButtonName | None:
    if control.section == "keys":
        binding = key_bindings(settings.keys).get(control.number)
        return binding.button if binding else None
    if control.section == "pad":
        return pad_bindings(settings.pad).get(control.number)
    pins = wiring_of(settings).buttons
    return next((name for name, pin in pins.items() if pin == control.number), None)


def _keys_to_keep(settings: Settings, button: ButtonName) -> list[str]:
    """The keyboard that is used to assign may be taken away, so earlier keys stay. The usual
    letters go, as a key that the owner has chosen no longer types."""
    key, names = f"keys.{button}", key_names(settings.keys, button)
    is_usual = value_of(settings, key) == definitions()[key].default
    return [name for name in names if not is_usual or name in _ARROWS]


def _key_name(code: int) -> str:
    names = [name for name, codes in KEY_CODES.items() if code in codes]
    if not names:
        raise RefusedError(_("That key cannot be used. Try another."))
    return min(names, key=lambda name: len(KEY_CODES[name]))
