"""Reads a number as people write it: with separators, a unit or a currency sign.

A field's `Meta(extra=...)` may give `prefixes` ("GPIO17"), a `suffix` ("4:1"), `units` with their
sizes ("2 min"), and `money` ("$25").
"""

import re
from collections.abc import Mapping
from typing import Any
from unicodedata import category, normalize

from msgspec import inspect

from app.language import _

Extra = Mapping[str, Any]

_NUMBER = re.compile(r"([+-]?(?:\d{1,15}(?:[.,]\d{0,20})?|[.,]\d{1,20})) ?(%?)")
_GROUPED = re.compile(r"([1-9]\d{0,2}([,. '’_])\d{3}(?:\2\d{3})*)((?!\2)[.,]\d{1,2})?")
_DOT_AND_THREE_DIGITS = re.compile(r"[1-9]\d{0,2}\.\d{3}")
_MONEY_WORDS = re.compile(r"^(?:usd|eur|gbp)|(?:usd|eur|gbp|(?:dollar|euro|pound|coin|chip)s?)$")
_RATIO_SIGN = re.compile(r"(?<=\d)[ _-]?(?:to|[:/\u2044\u2236_-])[ _-]?(?=\d)")


class AmbiguousNumberError(ValueError):
    """The message gives both readings."""


def read_number(text: str, kind: inspect.IntType | inspect.FloatType, extra: Extra) -> float | None:
    """None for what is no number, or is out of range. Raises AmbiguousNumberError."""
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


def with_colons(text: str) -> str:
    """Write "3 to 2", "3/2" and "3-2" as "3:2"."""
    return _RATIO_SIGN.sub(":", text)


def _without_unit(text: str, extra: Extra) -> tuple[str, int]:
    """The digits, and the size of the unit that they count."""
    if extra.get("money"):
        text = _MONEY_WORDS.sub("", text)
        signs = {char for char in text if category(char) == "Sc"} - {"¢"}
        text = text.strip("".join(signs) + " ")
    if suffix := extra.get("suffix"):
        text = with_colons(text).removesuffix(suffix)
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
        raise AmbiguousNumberError(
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
