"""The rows of the owner's menu, made from the settings' definitions."""

from collections.abc import Collection, Mapping
from typing import Any, Literal

from msgspec import Struct, inspect, structs

from app.language import _
from config.definitions import OFFERED_KEY, PIN_KEY, Definition, definitions, value_of
from config.settings import Settings


class Entry(Struct, frozen=True):
    key: str
    label: str
    value: Any
    is_locked: bool
    """The settings file sets it."""
    kind: Literal["text", "choice", "percent", "switch", "tables", "pin"] = "switch"
    choices: Mapping[str, str] = {}
    """Labels by value."""
    low: int = 0
    high: int = 0
    """The range of a percentage, or of a text's length."""


def menu_entries(
    settings: Settings, locked: Collection[str], titles: Mapping[str, str], offered: tuple[str, ...]
) -> tuple[Entry, ...]:
    """`titles` are those of the tables that the owner can offer, by name."""
    entries = []
    for key, definition in definitions().items():
        if not definition.label:
            continue
        entry = Entry(key, _(definition.label), value_of(settings, key), key in locked)
        if key == PIN_KEY:
            entry = structs.replace(entry, kind="pin", value=bool(entry.value))
        elif key == OFFERED_KEY:
            entry = structs.replace(entry, kind="tables", value=offered, choices=titles)
        else:
            entry = _shaped(entry, definition)
        entries.append(entry)
    return tuple(entries)


def _shaped(entry: Entry, definition: Definition) -> Entry:
    extra = definition.kind.extra or {}
    if labels := extra.get("choices") or extra.get("offers"):
        choices = {value: _(label) for value, label in labels.items()}
        choices.setdefault(entry.value, entry.value)
        return structs.replace(entry, kind="choice", choices=choices)
    match definition.kind.type:
        case inspect.StrType(min_length=low, max_length=high):
            return structs.replace(entry, kind="text", low=low, high=high)
        case inspect.IntType(ge=low, le=high):
            return structs.replace(entry, kind="percent", low=low, high=high)
    return entry
