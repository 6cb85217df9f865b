"""Reads one value as people write it, going by its field's type, or says what that type allows.

A field's `Meta(extra=...)` may give `words` that stand for a value, and a list's `lengths`. For a
number it may give `prefixes` ("GPIO17"), a `suffix` ("4:1"), `units` with their sizes ("2 min"),
and `money` ("$25").
"""

import re
from collections.abc import Mapping
from typing import Any
from unicodedata import category, normalize

from msgspec import inspect

from app.language import _
from config.faults import closest, either, excerpt
from config.key_names import KEY_CODES

_SWITCHES = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}

_NOTHING = {"none", "nothing", "no", "off", "false"}
_LARGEST = 10**15

Extra = Mapping[str, Any]

_NUMBER = re.compile(r"([+-]?(?:\d{1,15}(?:[.,]\d{0,20})?|[.,]\d{1,20})) ?(%?)")
_GROUPED = re.compile(r"([1-9]\d{0,2}([,. '’_])\d{3}(?:\2\d{3})*)((?!\2)[.,]\d{1,2})?")
_DOT_AND_THREE_DIGITS = re.compile(r"[1-9]\d{0,2}\.\d{3}")
_MONEY_WORDS = re.compile(r"^(?:usd|eur|gbp)|(?:usd|eur|gbp|(?:dollar|euro|pound|coin|chip)s?)$")
_RATIO_SIGN = re.compile(r"(?<=\d)[ _-]?(?:to|[:/\u2044\u2236_-])[ _-]?(?=\d)")


class BadValueError(ValueError):
    """The message quotes the value and says what would do instead."""


def fold(text: str) -> str:
    """The form in which keys and choices are compared: any case, width or word gap."""
    return re.sub(r"[\s_\-\u2010-\u2015]+", "_", normalize("NFKC", text).strip().casefold())


def means_nothing(value: object) -> bool:
    """Whether the value is a word such as "none" or "off"."""
    return fold(_as_text(value) or "") in _NOTHING


def read_value(value: object, kind: inspect.Type) -> object:
    """Raises BadValueError."""
    try:
        if (result := _convert(value, kind, {})) is not None:
            return result
    except _AmbiguousNumberError as error:
        raise BadValueError(str(error)) from error
    quoted = _quote(value)
    sentences = [
        _("{value} is not allowed.", value=quoted) if quoted else _("This value is not allowed."),
        describe_allowed(kind),
    ]
    if isinstance(value, str) and (match := closest(fold(value), _words(kind))):
        sentences.append(_("Did you mean {word}?", word=match))
    raise BadValueError(" ".join(sentences))


def _convert(value: object, kind: inspect.Type, extra: Extra) -> object | None:
    match kind:
        case inspect.Metadata(extra={"choices": choices}):
            return _named_choice(_as_text(value) or "", choices)
        case inspect.Metadata():
            extra = kind.extra or {}
            meant = extra.get("words", {}).get(fold(_as_text(value) or ""), value)
            return _convert(meant, kind.type, extra)
        case inspect.UnionType():
            results = (_convert(value, member, extra) for member in kind.types)
            return next((result for result in results if result is not None), None)
        case inspect.VarTupleType():
            return _items(value, kind, extra)
    if (text := _as_text(value)) is None:
        return None
    match kind:
        case inspect.BoolType():
            return (_SWITCHES | {"1": True, "0": False, "none": False}).get(fold(text))
        case inspect.IntType() | inspect.FloatType():
            return _read_number(text, kind, extra)
        case inspect.LiteralType():
            text = "none" if kind.values == ("none",) and means_nothing(text) else text
            return next((one for one in kind.values if _same_choice(str(one), text)), None)
        case inspect.StrType():
            fits = (kind.min_length or 0) <= len(text) <= (kind.max_length or len(text))
            return text if fits and not isinstance(value, bool) and _is_plain(text) else None
    raise TypeError(f"No reader for {kind}")


def _as_text(value: object) -> str | None:
    """Every single value is read from text, so that 17 and "17" cannot differ."""
    if isinstance(value, str):
        return normalize("NFC", value).strip()
    if isinstance(value, int | float) and abs(value) < _LARGEST:
        return str(value).lower().removesuffix(".0")
    return None


def _is_plain(text: str) -> bool:
    return not re.search(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]", text)


def _same_choice(choice: str, text: str) -> bool:
    choice, text = fold(choice), fold(text)
    if choice.isdigit():
        text = re.sub(r"(°|deg|degrees)$", "", text)
    # A gap at the start is a minus sign, and counts.
    gaps = r"(?<=.)_|\.$"
    same_letters = re.sub(gaps, "", choice) == re.sub(gaps, "", text)
    return same_letters or _with_colons(choice) == _with_colons(text)


def _named_choice(text: str, labels: Mapping[str, str]) -> str | None:
    """A choice may also go by its label, as "Deutsch" does for "de"."""
    typed = fold(text)
    for one in labels:
        if typed in (one, f"{one}.", one.replace("_", ""), fold(labels[one])):
            return one
    return None


def _items(value: object, kind: inspect.VarTupleType, extra: Extra) -> tuple[object, ...] | None:
    if isinstance(value, str):
        inside = value.strip().removeprefix("[").removesuffix("]")
        value = [part.strip().strip("\"'") for part in re.split("[,;]", inside) if part.strip()]
    written = list(value) if isinstance(value, list | tuple) else [value]
    if "lengths" in extra:
        written = _separate_numbers(written)
    items = tuple(_convert(item, kind.item_type, {}) for item in written)
    return items if None not in items and len(items) in extra.get("lengths", [len(items)]) else None


def _separate_numbers(written: list[object]) -> list[object]:
    """In a list of numbers, spaces may stand for the commas, and "none" for no items.

    So may the slashes or dashes of "6/12/25", which are too many to be a ratio or a range.
    """
    if len(written) != 1 or (text := _as_text(written[0])) is None:
        return written
    if re.fullmatch(r"\d+( ?[/-] ?\d+){2,}", text):
        return [*re.findall(r"\d+", text)]
    return [] if means_nothing(text) else [*re.split(r"(?<=\d)\s+(?!to\b)(?=\w)", text)]


def _words(kind: inspect.Type) -> list[str]:
    fixed = (member for member in _members_of(kind) if isinstance(member, inspect.LiteralType))
    choices = (one for member in fixed for one in member.values)
    return [one for one in choices if isinstance(one, str) and one[0].isalpha()]


def _quote(value: object) -> str:
    if isinstance(value, str):
        return f'"{excerpt(value)}"'
    if isinstance(value, list):
        return f"[{excerpt(', '.join(_quote(item) or '...' for item in value[:20]))}]"
    return _as_text(value) or ""


# Numbers, with separators, a unit or a currency sign


class _AmbiguousNumberError(ValueError):
    """The message gives both readings."""


def _read_number(
    text: str, kind: inspect.IntType | inspect.FloatType, extra: Extra
) -> float | None:
    """None for what is no number, or is out of range. Raises _AmbiguousNumberError."""
    text = " ".join(normalize("NFKC", text).casefold().split())
    digits, unit = _without_unit(text, extra)
    whole = isinstance(kind, inspect.IntType)
    match = _NUMBER.fullmatch(_without_separators(digits, kind.le) if whole else digits)
    if not match or (whole and match[2]):
        return None
    number = float(match[1].replace(",", ".")) * unit / (100 if match[2] else 1)
    if (kind.ge is not None and number < kind.ge) or (kind.le is not None and number > kind.le):
        return None
    if whole:
        return int(number) if number.is_integer() else None
    return number


def _with_colons(text: str) -> str:
    """Write "3 to 2", "3/2" and "3-2" as "3:2"."""
    return _RATIO_SIGN.sub(":", text)


def _without_unit(text: str, extra: Extra) -> tuple[str, int]:
    """The digits, and the size of the unit that they count."""
    if extra.get("money"):
        text = _MONEY_WORDS.sub("", text)
        signs = {char for char in text if category(char) == "Sc"} - {"¢"}
        text = text.strip("".join(signs) + " ")
    if suffix := extra.get("suffix"):
        text = _with_colons(text).removesuffix(suffix)
    for prefix in extra.get("prefixes", ()):
        if text.startswith(prefix):
            text = text.removeprefix(prefix).lstrip(" _-")
    units = extra.get("units", {})
    unit = text.lstrip("0123456789.,'’_+- ")
    return (
        (text.removesuffix(unit).rstrip("- "), units[unit]) if unit in units else (text.strip(), 1)
    )


def _without_separators(digits: str, largest: float | None) -> str:
    if _DOT_AND_THREE_DIGITS.fullmatch(digits):
        if largest is not None and int(digits.replace(".", "")) > largest:
            return digits  # It cannot mean thousands.
        raise _AmbiguousNumberError(
            _(
                "{number} is ambiguous: it could mean {small} or {large}."
                " Write a whole number, without the dot.",
                number=digits,
                small=digits.rstrip("0").rstrip("."),
                large=digits.replace(".", ""),
            )
        )
    if grouped := _GROUPED.fullmatch(digits):
        return grouped[1].replace(grouped[2], "") + (grouped[3] or "")
    return digits


# What is allowed, in one sentence


def describe_allowed(kind: inspect.Type) -> str:
    """Each shape of type has a whole sentence of its own, so that it can be translated."""
    match _members_of(kind):
        case [inspect.IntType(ge=low, le=high)]:
            return _("Use a whole number from {low} to {high}.", low=low, high=high)
        case [inspect.IntType(ge=low, le=high), inspect.LiteralType() as words]:
            return _(
                "Use a whole number from {low} to {high}, or {choices}.",
                low=low,
                high=high,
                choices=either(_written(words)),
            )
        case [inspect.FloatType(ge=low, le=high)]:
            return _("Use a number from {low} to {high}.", low=low, high=high)
        case [inspect.StrType(min_length=low, max_length=high)]:
            return _("Use one line of text, {low} to {high} characters long.", low=low, high=high)
        case [inspect.StrType(min_length=low, max_length=high), inspect.LiteralType() as words]:
            return _(
                "Use {choices}, or one line of text, {low} to {high} characters long.",
                choices=either(_written(words)),
                low=low,
                high=high,
            )
        case [inspect.VarTupleType(item_type=item)]:
            extra = kind.extra if isinstance(kind, inspect.Metadata) else None
            return _describe_list(item, (extra or {}).get("lengths", ()))
    return _describe_choices(kind)


def _describe_choices(kind: inspect.Type) -> str:
    match _members_of(kind):
        case [inspect.BoolType()]:
            return _("Use true or false.")
        case [inspect.LiteralType() as words]:
            return _("Use {choices}.", choices=either(_written(words)))
        case [inspect.BoolType(), inspect.LiteralType() as words]:
            return _("Use {choices}.", choices=either(["true", "false", *_written(words)]))
        case [inspect.LiteralType() as words, inspect.LiteralType() as others]:
            return _(
                "Use {choices}, or {others}.",
                choices=either(_written(words)),
                others=either(_written(others)),
            )
    raise TypeError(f"No description for {kind}")


def _describe_list(item: inspect.Type, lengths: tuple[int, ...]) -> str:
    match _members_of(item):
        case [inspect.IntType(ge=low, le=high)] if lengths:
            return _(
                "Use a list of {lengths} items, each a whole number from {low} to {high}.",
                lengths=either(lengths),
                low=low,
                high=high,
            )
        case [inspect.LiteralType(values=names)] if set(names) == KEY_CODES.keys():
            return _('Use names of keys, such as "x", "1", "space" or "left ctrl".')
        case [inspect.StrType(min_length=low, max_length=high)] if not lengths:
            return _(
                "Use a list, each one line of text, {low} to {high} characters long.",
                low=low,
                high=high,
            )
    raise TypeError(f"No description for a list of {item}")


def _members_of(kind: inspect.Type) -> list[inspect.Type]:
    """The types that a field may take, without their metadata, and with fixed choices last."""
    if isinstance(kind, inspect.Metadata):
        choices = (kind.extra or {}).get("choices")
        return [inspect.LiteralType(tuple(choices))] if choices else _members_of(kind.type)
    if isinstance(kind, inspect.UnionType):
        members = (member for one in kind.types for member in _members_of(one))
        return sorted(members, key=lambda member: isinstance(member, inspect.LiteralType))
    return [kind]


def _written(choices: inspect.LiteralType) -> list[str]:
    return [f'"{one}"' if isinstance(one, str) else str(one) for one in choices.values]
