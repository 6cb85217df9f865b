"""Works out how a line that cannot be read should have been written."""

import re
from typing import NamedTuple

from msgspec import json, structs

from app.language import _
from config.faults import UnusableFileError
from config.pin import is_about_the_pin, starred
from config.settings import Settings
from config.syntax import DOUBLE_QUOTES, QUOTES, quote
from config.values import fold

_LONGEST_LINE = 200
_SECTIONS = {name: structs.asdict(one) for name, one in structs.asdict(Settings()).items()}
_DEFAULTS = {key: value for one in reversed(_SECTIONS.values()) for key, value in one.items()}

_NOTE = re.compile(r"(?:^|\s)#(?!\d).*")
_HEADER = re.compile(r"[\[({<]+([^\]=)}>]*)(?:[\])}>]+(.*))?|([\w. ]+)\]+")
_SEPARATED = re.compile(
    rf"[{QUOTES}]?(\w(?:[\w.-]| (?!\d))*?)[{QUOTES}]?\s*(:=|=>|=+|:|\uff1d|\uff1a)\s*(.*)"
)
_SPACED = re.compile(r"(\w[\w.-]*)(\s+-\s|\s|$)\s*(.*)")
_NEXT_ENTRY = re.compile(r"[,;\s]+\w+\s*=")
_NUMBER_OR_SWITCH = re.compile(r"true|false|(0|[1-9][0-9]*)(\.[0-9]+)?")


class Correction(NamedTuple):
    advice: str
    line: str = ""
    """Empty where there is no telling what was meant."""


def syntax_error(text: str, number: int) -> UnusableFileError:
    """Say what is wrong with the line of this number, and how it should read."""
    lines = text.split("\n")[:number]
    headers = re.findall(r"(?m)^ *\[+ *(\w+)", "\n".join(lines[:-1]))
    advice, line = _correct(lines[-1], headers[-1].casefold() if headers else "")
    if is_about_the_pin(lines, "" if line.startswith("#") else line):
        advice, line = _("Under [owner], write only the PIN, on one line."), 'pin = "****"'
    elif line.startswith("#"):
        line = starred(line)
    else:
        key, equals, value = line.partition(" = ")
        line = starred(key) + equals + value
    message = " ".join((_("This is not valid TOML."), advice))
    return UnusableFileError(message, number, line if line.isprintable() else "")


def _correct(line: str, section: str) -> Correction:
    """`section` is the folded name of the one that the line stands in."""
    if len(line) > _LONGEST_LINE:
        return Correction(_("Write one key = value on each line, with text in quotes."))
    typed = _NOTE.sub("", line).strip()
    if header := _HEADER.fullmatch(typed):
        return _correct_header(header[1] or header[3] or "")
    if (name := fold(typed.rstrip(": "))) in _SECTIONS:
        return _correct_header(name)
    entry = _SEPARATED.fullmatch(typed) or _SPACED.fullmatch(typed)
    if entry and ("=" in entry[2] or _is_like_a_key(entry[1], entry[3])):
        return _correct_entry(entry[1], entry[2], entry[3], section)
    advice = _("Write key = value, or start a note with #.")
    return Correction(advice, f"# {line.strip().lstrip('/;').strip()}")


def _is_like_a_key(word: str, value: str) -> bool:
    """Tells `decks 2` from a sentence."""
    if fold(word).rpartition(".")[2] in _DEFAULTS or "_" in word:
        return True
    return bool(value) and (value[0] in QUOTES or (word.islower() and " " not in value))


def _correct_header(name: str) -> Correction:
    parts = [part.strip(f"{QUOTES} ") for part in name.split(".", 1)]
    written = (
        part if re.fullmatch(r"[\w-]+", part, re.A) else quote(part) for part in parts if part
    )
    dotted = ".".join(written)
    advice = _("Write a section as [name], on a line of its own.")
    return Correction(advice, f"[{dotted}]" if dotted else "")


def _correct_entry(key: str, separator: str, value: str, section: str) -> Correction:
    value = value.lstrip("= ").rstrip(",; ")
    if not value:
        default = (_DEFAULTS | _SECTIONS.get(section, {})).get(fold(key))
        example = f"{key} = {json.encode(default).decode()}" if default not in (None, "") else ""
        return Correction(_("Give a value after the =, with text in quotes."), example)
    if another := _NEXT_ENTRY.search(value):
        advice, value = _("Write one key = value on each line."), value[: another.start()]
    elif separator != "=":
        advice = _("Write key = value, or start a note with #.")
    elif _is_list(value):
        advice = _("Put the items between [ and ], with commas between them.")
    elif value[0] in QUOTES and value[-1] not in QUOTES and not _has_quotes(value[1:]):
        advice = _("Close the quotes.")
    else:
        advice = _("Write one key = value on each line, with text in quotes.")
    return Correction(advice, f"{key} = {_correct_value(value)}")


def _correct_value(value: str) -> str:
    if not _is_list(value):
        return _correct_item(value)
    items = [item.strip() for item in value.strip("[](){} ").split(",")]
    return f"[{', '.join(_correct_item(item) for item in items if item)}]"


def _correct_item(item: str) -> str:
    if _NUMBER_OR_SWITCH.fullmatch(item):
        return item
    inside = item.strip(QUOTES)
    if not _has_quotes(inside):
        return quote(inside)
    return quote(item[1:-1] if item[0] in QUOTES and item[-1] in QUOTES else item)


def _is_list(value: str) -> bool:
    return bool(re.search(rf"^[\[{{](?!.*\]\s*\w)|[{QUOTES}]\s*,\s*[{QUOTES}]", value))


def _has_quotes(text: str) -> bool:
    return any(mark in text for mark in DOUBLE_QUOTES)
