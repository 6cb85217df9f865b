"""Reads one value as people write it, going by the type that msgspec reports for its field.

`Meta(extra=...)` may give `words` that stand for a value, and a list's `lengths`.
For numbers, see `numbers`.
"""

import re
from collections.abc import Mapping
from unicodedata import normalize

from msgspec import inspect

from app.language import _
from config.allowed import describe_allowed, members_of
from config.faults import closest, excerpt
from config.numbers import AmbiguousNumberError, Extra, read_number, with_colons

_SWITCHES = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}

_NOTHING = {"none", "nothing", "no", "off", "false"}
_LARGEST = 10**15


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
    except AmbiguousNumberError as error:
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
            return read_number(text, kind, extra)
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
    return same_letters or with_colons(choice) == with_colons(text)


def _named_choice(text: str, labels: Mapping[str, str]) -> str | None:
    """A choice may also go by its label, as "Deutsch" does for "de"."""
    typed = fold(text)
    spelt = (one for one in labels if typed in (one, one.replace("_", ""), fold(labels[one])))
    return next(spelt, None)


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
    fixed = (member for member in members_of(kind) if isinstance(member, inspect.LiteralType))
    choices = (one for member in fixed for one in member.values)
    return [one for one in choices if isinstance(one, str) and one[0].isalpha()]


def _quote(value: object) -> str:
    if isinstance(value, str):
        return f'"{excerpt(value)}"'
    if isinstance(value, list):
        return f"[{excerpt(', '.join(_quote(item) or '...' for item in value[:20]))}]"
    return _as_text(value) or ""
