"""Finds the owner's PIN, even in a file that is broken.

The text is searched line by line, without the TOML parser, so that no syntax error or misspelling
can hide that the owner meant to set a PIN.
"""

import re
from collections.abc import Iterator

from app.language import _
from config.faults import closest
from config.values import fold, means_nothing

LOCKED = "locked"
"""Stands for a PIN that could not be read. It is not digits, so nothing typed can match it."""

FEWEST_DIGITS, MOST_DIGITS = 4, 12

_PIN = re.compile(f"[0-9]{{{FEWEST_DIGITS},{MOST_DIGITS}}}")
_HEADER = re.compile(r"\s*\[+\W*(\w+)")
_ENTRY = re.compile(r"\W*(\w[\w .\"'-]{0,40}?)\W{0,3}?\s*(?:[=:]|\s(?=\W?\d))(.*)")
# A GPIO pin, which is what `pin = 22` is about.
_WIRING = re.compile(r"(?i)((gpio|bcm) ?)?\d\d?(\W+((gpio|bcm) ?)?\d\d?){0,2}")
_ENOUGH_DIGITS = re.compile(rf"\d{{{FEWEST_DIGITS},}}")
_PIN_WORDS = {"pin", "pincode", "passcode", "password"}
_VAGUE_WORDS = {"code", "owner"}
_WIRING_WORDS = {"led", "leds", "lamp", "lamps", "button", "buttons", "hit", "stay", "gpio"}
_STARS = "****"


def read_pin(value: object) -> str | None:
    """The digits, "" for no PIN, or None for a value that is neither."""
    if isinstance(value, int) and not isinstance(value, bool) and 0 <= value < 10**MOST_DIGITS:
        value = str(value)
    if not isinstance(value, str):
        return None
    return value.strip() if value == "" or _PIN.fullmatch(value.strip()) else None


def pin_advice() -> str:
    return _(
        'Use {fewest} to {most} digits, or "" for no PIN.', fewest=FEWEST_DIGITS, most=MOST_DIGITS
    )


def intended_pin(text: str) -> str:
    """The PIN that the text seems to set: its digits, LOCKED if they are unclear, or ""."""
    attempts = set(_attempts(text))
    if not attempts:
        return ""
    only = attempts.pop()
    return only if not attempts and _PIN.fullmatch(only) else LOCKED


def hide_pin(correction: str, lines: list[str]) -> str:
    """The correction for the last of `lines`, with stars for whatever may be the PIN."""
    *above, typed = lines
    key, equals, value = correction.partition(" = ")
    digits = _ENOUGH_DIGITS.search(value)
    readings = ("", typed, correction, f"{key} = {digits[0]}" if digits else "")
    earlier, *with_line = (list(_attempts("\n".join([*above, line]))) for line in readings)
    sets_pin = any(attempts != earlier for attempts in with_line)
    if correction.startswith("#"):
        return "" if sets_pin else _ENOUGH_DIGITS.sub(_STARS, correction)
    if equals and sets_pin:
        value = f'"{_STARS}"'
    return _ENOUGH_DIGITS.sub(_STARS, key) + equals + value


def _attempts(text: str) -> Iterator[str]:
    section = ""
    for line in _lines(text):
        if header := _HEADER.match(line):
            section, line = fold(header[1]), line[header.end() :]
        if entry := _ENTRY.match(line):
            value = re.sub(r"^\W+|\W+$", "", entry[2])
            if value and _means_pin(section, fold(entry[1]), value):
                yield value


def _lines(text: str) -> Iterator[str]:
    """The lines without their notes, and with `name = {...}` laid out as a section."""
    for line in text.split("\n"):
        line = re.sub(r"(\w+)\s*=\s*\{", r"\n[\1]\n", line.partition("#")[0][:200])
        yield from re.split(r"\n|,(?=\s*\w+\s*=)", line.replace("}", "\n[_]"))


def _means_pin(section: str, key: str, value: str) -> bool:
    if _resembles(section, "owner"):
        return True
    words = set(re.split(r"[\W_]+", key))
    about_wiring = _WIRING_WORDS & {section, *words}
    if _PIN_WORDS & words and not about_wiring:
        return not (_WIRING.fullmatch(value) or means_nothing(value))
    if (_PIN_WORDS | _VAGUE_WORDS) & words:
        return bool(_ENOUGH_DIGITS.search(value))
    return bool(_PIN.fullmatch(value)) and _resembles(key, "pin")


def _resembles(word: str, meant: str) -> bool:
    return word == meant or (word.startswith((meant[0], meant[1])) and bool(closest(word, [meant])))
