"""Puts messages and numbers into the language in use, which is English until it is switched.

A message is a whole sentence or label with named placeholders, so that a translator can reorder it.
"""

from collections.abc import Iterable
from gettext import NullTranslations

LANGUAGES = {"en": "English", "de": "Deutsch", "es": "Español", "fr": "Français"}
"""What each language calls itself, by its code. Each but English has its translations in
CODE.po, which `make translations` compiles into CODE.mo."""

_translations = NullTranslations()


def use(translations: NullTranslations) -> None:
    global _translations
    _translations = translations


def _(message: str, /, **values: object) -> str:
    """Translate a message, and fill in its placeholders."""
    return _translations.gettext(message).format(**values)


def ngettext(one: str, many: str, count: int, /, **values: object) -> str:
    """Translate a message that depends on a count, which it may show as `{count}`."""
    return _translations.ngettext(one, many, count).format(count=number(count), **values)


def pgettext(context: str, message: str, /, **values: object) -> str:
    """Translate a message whose English has several meanings; `context` says which."""
    return _translations.pgettext(context, message).format(**values)


def N_(message: str) -> str:  # noqa: N802 - the name that gettext's tools look for
    """Mark a constant for translators. Pass it to `_` when it is shown."""
    return message


def table_title(name: str, title: str) -> str:
    """A built-in table's title is translated. Any other is its owner's text, and stays as it is."""
    context = f"table {name}"
    return _translations.pgettext(context, title)


def listed(items: Iterable[str]) -> str:
    """Items one after another, with the language's comma between them."""
    return pgettext("between the items of a list", ", ").join(items)


def number(value: float, decimals: int = 0, *, signed: bool = False) -> str:
    """A number with the language's separators and a real minus sign. Zero has no sign."""
    digits = f"{abs(value):,}" if isinstance(value, int) and not decimals else None
    digits = digits or f"{abs(value):,.{decimals}f}"
    sign = "" if not digits.strip("0.,") else "−" if value < 0 else "+" if signed else ""
    separators = {
        ord(","): pgettext("thousands separator", ","),
        ord("."): pgettext("decimal separator", "."),
    }
    return sign + digits.translate(separators)


def percent(share: float, decimals: int = 0) -> str:
    """A share of 1 as a percentage."""
    return _("{number}%", number=number(share * 100, decimals))
