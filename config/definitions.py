"""The settings by dotted key, as in `buttons.hit`, with what `config.settings` says of each."""

from collections.abc import Mapping
from functools import cache
from operator import attrgetter
from typing import Any, NamedTuple

from msgspec import inspect, structs

from config.reader import field_kinds
from config.settings import Settings

PIN_KEY, OFFERED_KEY = "owner.pin", "tables.offered"


class Definition(NamedTuple):
    kind: inspect.Metadata
    default: object
    label: str
    """Untranslated. Empty for a setting that is not in the owner's menu."""
    description: str

    @property
    def preference(self) -> str:
        """The name of the player's preference whose default this is, if any."""
        return str((self.kind.extra or {}).get("preference", ""))


@cache
def definitions() -> Mapping[str, Definition]:
    return {
        f"{section}.{field.name}": _define(field)
        for section, kind in field_kinds(Settings).items()
        for field in _fields(kind)
    }


def value_of(settings: Settings, key: str) -> Any:
    return attrgetter(key)(settings)


def changes_in(settings: Settings) -> dict[str, Any]:
    """The values that differ from their defaults."""
    values = {key: value_of(settings, key) for key in definitions()}
    return {key: value for key, value in values.items() if value != definitions()[key].default}


def with_values(settings: Settings, values: Mapping[str, object]) -> Settings:
    for key, value in values.items():
        section, field = key.split(".")
        changed = structs.replace(getattr(settings, section), **{field: value})
        settings = structs.replace(settings, **{section: changed})
    return settings


def _fields(kind: inspect.Type) -> tuple[inspect.Field, ...]:
    assert isinstance(kind, inspect.StructType)
    return kind.fields


def _define(field: inspect.Field) -> Definition:
    assert isinstance(field.type, inspect.Metadata), f"{field.name} needs a description"
    words = field.type.extra_json_schema or {}
    return Definition(field.type, field.default, words.get("title", ""), words["description"])
