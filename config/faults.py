"""Faults in a settings file, and helpers for wording them."""

from collections.abc import Iterable

from msgspec import Struct

from app.language import _

_LONGEST_QUOTE = 40


class SettingsFault(Struct, frozen=True):
    """One mistake. `keys` are dotted, as in `buttons.hit`; a syntax error has a `line` instead."""

    message: str
    keys: tuple[str, ...] = ()
    line: int | None = None
    correction: str = ""
    """The line as it should be written."""

    @property
    def place(self) -> str:
        return _("line {number}", number=self.line) if self.line else ", ".join(self.keys)

    def __str__(self) -> str:
        message = self.message
        if self.correction:
            message += " " + _("The line should read: {line}", line=self.correction)
        if not self.place:
            return message
        return _("{place}: {message}", place=self.place, message=message)


class UnusableFileError(Exception):
    """Nothing in the file can be used."""

    def __init__(self, message: str, line: int | None = None, correction: str = "") -> None:
        super().__init__(message)
        self.fault = SettingsFault(message, line=line, correction=correction)


def excerpt(text: str) -> str:
    """Shorten a user's text for quoting, and escape its control characters."""
    short = text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "..."
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in short)


def either(choices: Iterable[object]) -> str:
    """List alternatives, as in "1, 2 or 3"."""
    *others, last = map(str, choices)
    return _("{others} or {last}", others=", ".join(others), last=last) if others else last


def closest(word: str, choices: Iterable[str]) -> str | None:
    from difflib import get_close_matches  # Only a mistake pays for this import.

    matches = get_close_matches(word[:_LONGEST_QUOTE], list(choices), n=1)
    return matches[0] if matches else None


def likely_fix(word: str, choices: Iterable[str]) -> str:
    """A sentence that suggests the closest choice, or else lists them all."""
    choices = list(choices)
    if match := closest(word, choices):
        return _("Did you mean {word}?", word=match)
    return _("Use {choices}.", choices=either(choices))
