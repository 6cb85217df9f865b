"""The owner's PIN: finds it even in a broken file, and keeps it out of messages.

The text is searched line by line, without the TOML parser, so that no syntax error or misspelling
can hide that the owner meant to set a PIN.
"""

import re
from collections.abc import Iterator

from app.language import _
from config.faults import closest
from config.syntax import QUOTES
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
_RUN_TOGETHER = re.compile(rf"(?i)\W*(\w+\W+)?pin_?\d{{{FEWEST_DIGITS}}}")
# A blank line, a code fence, or `pin = ""`.
_SETS_NOTHING = re.compile(
    rf"(?:[^=\d]+=\s*[{QUOTES}]{{2,}}|\s*```\w*)?[\s\u200b-\u200f\u2060\ufeff]*"
)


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


def is_about_the_pin(lines: list[str], correction: str) -> bool:
    """Whether the last of `lines` may be meant to set the PIN, as it is typed or as corrected."""
    *above, typed = lines
    key, _equals, value = correction.partition(" = ")
    digits = _ENOUGH_DIGITS.search(value)
    readings = ("", typed, correction, f"{key} = {digits[0]}" if digits else "")
    earlier, *with_line = (list(_attempts("\n".join([*above, line]))) for line in readings)
    return any(attempts != earlier for attempts in with_line)


def starred(text: str) -> str:
    """The text with stars for each run of digits that could be a PIN."""
    return _ENOUGH_DIGITS.sub("****", text)


def _attempts(text: str) -> Iterator[str]:
    """What each line that is about the PIN gives as its value, or LOCKED if it gives none."""
    section = ""
    for line in _lines(text):
        if header := _HEADER.match(line):
            section, line = fold(header[1]), line[header.end() :].lstrip(f"{QUOTES}] ")
        entry = _ENTRY.match(line)
        value = re.sub(r"^\W+|\W+$", "", entry[2]) if entry else ""
        if _RUN_TOGETHER.match(line):
            yield LOCKED
        elif entry and value and _means_pin(section, fold(entry[1]), value):
            yield value
        elif _resembles(section, "owner") and not _SETS_NOTHING.fullmatch(line):
            yield LOCKED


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
