"""Reads a file as TOML, whichever editor saved it."""

import codecs
import re
import tomllib
from pathlib import Path
from typing import Any

from app.language import N_, _
from config.faults import SettingsFault
from config.values import SWITCHES

MAX_BYTES = 256 * 1024
MAX_DEPTH = 8

# UTF-32 comes first, as its little-endian mark begins with UTF-16's.
_MARKS = (
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
)
_DOUBLE, _SINGLE = '"“”„‟«»', "'‘’\u201a\u201b"
_ENDS_VALUE = r"(?=[^\S\n]*(?:[,\]}#=]|$))"
_TOKEN = re.compile(
    rf"""
      (?P<proper> \#.* | \"\"\"[\s\S]*?(?:\"\"\"|\Z) | '''[\s\S]*?(?:'''|\Z)
        | "(?:[^"\\\n]|\\.)*"{_ENDS_VALUE} | '[^'\n]*'{_ENDS_VALUE} )
    | [{_DOUBLE}] (?P<double> [^{_DOUBLE}\n]* ) [{_DOUBLE}]
    | [{_SINGLE}] (?P<single> .*? ) [{_SINGLE}] (?=[^\S\n]*(?:[,\]}}\#=.]|$))
    | (?P<unclosed> [{_DOUBLE}{_SINGLE}].* )
    | (?P<bare> (?<![\w.:+-]) (?i: {"|".join(SWITCHES)} | 0\d+ | (?:gpio|bcm)\d+ )
        (?=[^\S\n]*(?:[,\]}}\#]|$)) )
    | (?P<gap> ^```\w*$ | [^\S\n] | [\u200b-\u200f\u2060\ufeff] )
    """,
    re.VERBOSE | re.MULTILINE,
)
_SYNTAX_FIXES = (
    ("Invalid value", N_('Give a value after the =, with text in quotes, as in name = "Hitstay".')),
    ("Expected '='", N_("Write key = value, or start a note with #.")),
    ("Expected ']", N_("Write a section as [name], on a line of its own.")),
    ("Cannot", N_("This is already set further up: keep one of them.")),
    ("Unclosed array", N_("Put commas between the items, and end the list with ].")),
    ("Illegal character '\\n'", N_("Close the quotes.")),
    ("Unterminated", N_("Close the quotes.")),
)


class UnusableFileError(Exception):
    """Nothing in the file can be used."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.fault = SettingsFault(message, line=line)


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        message = _("The file cannot be read: {reason}.", reason=error.strerror)
        raise UnusableFileError(message) from error
    if len(data) > MAX_BYTES:
        raise UnusableFileError(
            _("The file is over {size} KB. Keep only settings in it.", size=MAX_BYTES // 1024)
        )
    text = re.sub(r"\r+\n?|[\u2028\u2029]", "\n", _decode(data).rstrip("\x1a"))
    if "\0" in text or text.startswith("{\\rtf"):
        raise UnusableFileError(_("The file is not plain text. Save it as plain text, in UTF-8."))
    return text.lstrip("\ufeff")


def parse(text: str) -> dict[str, Any]:
    _check_depth(text)
    try:
        return tomllib.loads(_TOKEN.sub(_mend, text))
    except tomllib.TOMLDecodeError as error:
        raise _syntax_error(str(error), text) from error
    except ValueError as error:
        raise UnusableFileError(
            _("The file has a number that is far too long. Remove it.")
        ) from error


def _decode(data: bytes) -> str:
    for marks, encoding in _MARKS:
        if data.startswith(marks):
            return data.decode(encoding, errors="replace")
    even, odd = data[::2].count(0), data[1::2].count(0)
    if abs(even - odd) > len(data) // 4:
        return data.decode("utf-16-be" if even > odd else "utf-16-le", errors="replace")
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def _mend(token: re.Match[str]) -> str:
    """Straighten quotes, drop a pasted code fence, and quote bare words that are beyond doubt."""
    kind = token.lastgroup
    if kind == "gap":
        return " "
    if kind in ("double", "single", "bare") and token[0] not in ("true", "false"):
        return '"' + re.sub(r'["\\]', r"\\\g<0>", token[kind]) + '"'
    return token[0]


def _check_depth(text: str) -> None:
    """The parser recurses into brackets, and takes quadratic time over a long dotted key."""
    skeleton = _TOKEN.sub(lambda token: "\n" * token[0].count("\n"), text)
    depth = 0
    for number, line in enumerate(skeleton.split("\n"), start=1):
        dots = 0
        for mark in re.findall(r"[\[\]{}.,=]", line):
            depth += (mark in "[{") - (mark in "]}")
            dots = dots + 1 if mark == "." else 0
            if max(depth, dots) > MAX_DEPTH:
                message = _("This is nested over {limit} levels deep. Remove it.", limit=MAX_DEPTH)
                raise UnusableFileError(message, number)


def _syntax_error(report: str, text: str) -> UnusableFileError:
    problem, _at, position = report.rpartition(" (at ")
    found = re.match(r"line (\d+)", position)
    line = int(found[1]) if found else text.rstrip().count("\n") + 1
    fixes = (fix for start, fix in _SYNTAX_FIXES if problem.startswith(start))
    fix = next(fixes, N_("Write one key = value on each line, with text in quotes."))
    return UnusableFileError(" ".join((_("This is not valid TOML."), _(fix))), line)
