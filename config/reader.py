"""Reads a section of keys into a Struct, keeping every good value and naming every bad one."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, TypeVar

from msgspec import Struct, inspect, structs

from app.language import _
from config.faults import SettingsFault, closest, excerpt, likely_fix
from config.syntax import SetTwice
from config.values import BadValueError, fold, means_nothing, read_value

Section = Mapping[str, object]
StructT = TypeVar("StructT", bound=Struct)


class Reader:
    """Collects the `faults` of all that it reads.

    `layout` is the Struct of a whole file, to tell where a stray key belongs.
    """

    def __init__(self, layout: type[Struct] | None = None) -> None:
        self._layout = layout
        self.faults: list[SettingsFault] = []

    def read(self, section: Section, defaults: StructT, within: str = "") -> StructT:
        """`defaults` with the section's values in place; `within` is the section's dotted key."""
        return structs.replace(defaults, **self.stated(section.items(), defaults, within))

    def stated(
        self, entries: Iterable[tuple[str, object]], defaults: Struct, within: str = ""
    ) -> dict[str, Any]:
        """The good values among `entries`, by field name."""
        kinds = field_kinds(type(defaults))
        values: dict[str, Any] = {}
        for key, value in self.folded(entries, within).items():
            place = dotted(within, key)
            if key not in kinds:
                self._report_unknown(key, value, type(defaults), within)
            elif not isinstance(kinds[key], inspect.StructType):
                try:
                    values[key] = read_value(value, kinds[key])
                except BadValueError as error:
                    self.report(str(error), place)
            elif isinstance(value, Mapping):
                values[key] = self.read(value, getattr(defaults, key), place)
            else:
                message = _(
                    "This is a section. Write [{name}] on a line above its keys.", name=place
                )
                self.report(message, place)
        return values

    def folded(self, entries: Iterable[tuple[str, object]], within: str = "") -> dict[str, object]:
        """The entries under folded keys. Sections that differ only in spelling become one."""
        merged: dict[str, object] = {}
        for written, given in entries:
            key, value = fold(written), given
            if isinstance(given, SetTwice):
                self._report_twice(dotted(within, key))
                value = given.first
            earlier = merged.setdefault(key, value)
            if earlier is value:
                continue
            if isinstance(earlier, Mapping) and isinstance(value, Mapping):
                merged[key] = self.folded([*earlier.items(), *value.items()], dotted(within, key))
            elif earlier != value:
                self._report_twice(dotted(within, key))
        return merged

    def report(self, message: str, *keys: str) -> None:
        self.faults.append(SettingsFault(message, keys))

    def _report_twice(self, place: str) -> None:
        self.report(_("This is set twice. Keep one of them."), place)

    def _report_unknown(self, key: str, value: object, section: type[Struct], within: str) -> None:
        sentences = [_("There is no such key."), _key_fix(key, section, self._layout or section)]
        meant = closest(key, section.__struct_fields__)
        if meant and means_nothing(value) and _may_be_empty(field_kinds(section)[meant]):
            sentences.append(_("For none, set {key} to [].", key=dotted(within, meant)))
        self.report(" ".join(sentences), dotted(within, key))


def dotted(within: str, key: str) -> str:
    return f"{within}.{excerpt(key)}" if within else excerpt(key)


@cache
def field_kinds(struct: type[Struct]) -> dict[str, inspect.Type]:
    info = inspect.type_info(struct)
    assert isinstance(info, inspect.StructType)
    return {field.name: field.type for field in info.fields}


def _may_be_empty(kind: inspect.Type) -> bool:
    return isinstance(kind, inspect.Metadata) and 0 in (kind.extra or {}).get("lengths", ())


def _key_fix(key: str, section: type[Struct], layout: type[Struct]) -> str:
    """Suggest the key that was meant, in this section or in another one of `layout`."""
    homes = {
        field.name: name
        for name, kind in reversed(
            field_kinds(layout).items()
        )  # The first section to have it wins.
        if isinstance(kind, inspect.StructType)
        for field in kind.fields
    }
    match = closest(key, section.__struct_fields__) if section is not layout else None
    match = match or closest(key, [*section.__struct_fields__, *homes])
    if match in homes and match not in section.__struct_fields__:
        return _("Did you mean {key}, under [{section}]?", key=match, section=homes[match])
    return likely_fix(key, section.__struct_fields__)
