"""The settings by dotted key, as in `buttons.hit`, with what `config.settings` says of each."""

from collections.abc import Mapping
from functools import cache
from operator import attrgetter
from typing import Any, NamedTuple

from msgspec import inspect, structs

from app.language import _, number, percent
from config.reader import field_kinds
from config.settings import Settings

PIN_KEY, OFFERED_KEY = "owner.pin", "tables.offered"

_MOST_OPTIONS = 30


class Definition(NamedTuple):
    kind: inspect.Metadata
    default: object
    label: str
    """Untranslated. Empty for a setting that is not in the owner's menu."""
    description: str

    @property
    def options(self) -> Mapping[Any, str]:
        """The values that the owner's menu lists, with their labels in the language in use."""
        extra, kind = self.kind.extra or {}, self.kind.type
        if labels := extra.get("choices") or extra.get("offers"):
            return {value: _(label) for value, label in labels.items()}
        if not isinstance(kind, inspect.IntType) or kind.ge is None or kind.le is None:
            return {}
        values = (
            range(kind.le, kind.ge - 1, -10) if self._is_percent else range(kind.ge, kind.le + 1)
        )
        return {one: self.shown(one) for one in values} if len(values) <= _MOST_OPTIONS else {}

    def shown(self, value: Any) -> str:
        """A value that has no label of its own."""
        if isinstance(value, str):
            return value
        return percent(value / 100) if self._is_percent else number(value)

    @property
    def longest(self) -> int:
        """How many characters a text may have."""
        assert isinstance(self.kind.type, inspect.StrType)
        assert self.kind.type.max_length, "a text with a title needs a max_length"
        return self.kind.type.max_length

    @property
    def _is_percent(self) -> bool:
        return "%" in (self.kind.extra or {}).get("units", ())

    @property
    def preference(self) -> str:
        """The name of the player's preference whose default this is, if any."""
        return str((self.kind.extra or {}).get("preference", ""))


@cache
def definitions() -> Mapping[str, Definition]:
    return {
        f"{section}.{field.name}": _define(f"{section}.{field.name}", field)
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


def _define(key: str, field: inspect.Field) -> Definition:
    assert isinstance(field.type, inspect.Metadata), f"{key} needs a description"
    words = field.type.extra_json_schema or {}
    defined = Definition(field.type, field.default, words.get("title", ""), words["description"])
    is_plain = key == OFFERED_KEY or isinstance(field.type.type, inspect.BoolType | inspect.StrType)
    if defined.label and not (is_plain or defined.options):
        raise TypeError(f"{key} has a title, so give it `offers` for the owner's menu to list.")
    return defined
