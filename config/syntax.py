"""Reads TOML as people type it: `parse` turns the text into nested dicts.

Each statement is rewritten as strict TOML, and handed to `tomllib`:

    name = “Bob’s bar”       name = "Bob’s bar"       Quotes may be curly,
    dim after = 5 min        "dim after" = "5 min"    or left out,
    pins = [GPIO5, 6]        pins = ["GPIO5", 6]      also in a list,
    [tables.High Rollers]    [tables."High Rollers"]  and in a header,
    [[tables.club]]          [tables.club]            whose brackets may be doubled.

A section may come any number of times. What "5 min" means is for `config.values` to say.
"""

import json
import re
import tomllib
from collections.abc import Iterator
from typing import Any, NamedTuple

from app.language import _
from config.faults import UnusableFileError

MAX_DEPTH = 8
DOUBLE_QUOTES, SINGLE_QUOTES = '"“”„‟«»', "'‘’\u201a\u201b"
QUOTES = DOUBLE_QUOTES + SINGLE_QUOTES

_INVISIBLE = "\u200b-\u200f\u2060\ufeff"
_GAP = rf"(?:[^\S\n]|[{_INVISIBLE}])*+"
_ENDS_VALUE = rf"(?={_GAP}(?:[,\]}}\#=.]|$))"
_QUOTED = rf"""
      (?P<strict> \"\"\"(?:[^\\]|\\[\s\S]?)*?(?:"{{3,5}}|\Z) | '''[\s\S]*?(?:'{{3,5}}|\Z)
        | "(?:[^"\\\n]|\\.)*+"{_ENDS_VALUE} | '[^'\n]*+'{_ENDS_VALUE} )
    | [{DOUBLE_QUOTES}] (?P<double> [^{DOUBLE_QUOTES}\n]*+ ) [{DOUBLE_QUOTES}]
    | [{SINGLE_QUOTES}] (?P<single> .*? ) [{SINGLE_QUOTES}] {_ENDS_VALUE}
"""


def _token(pattern: str) -> str:
    """It is compiled when it is first needed, as compiling them all would slow every start."""
    return f"(?xm){_GAP}(?:{pattern})"


def _quoted_or_bare(stops: str) -> str:
    """Bare text runs up to one of `stops`, a note or the end of the line."""
    stops += rf"\#=\n{DOUBLE_QUOTES}"
    bare = rf"[^{stops}{SINGLE_QUOTES}\[{{] [^{stops}]*+ (?![{DOUBLE_QUOTES}])"
    return _token(f"{_QUOTED} | (?P<bare> {bare} )")


_BLANK = _token(r"(?:\#.* | ```\w*)? (?:\n|\Z)")
_KEY_PART = _token(rf"{_QUOTED} | (?P<bare> \w (?:[\w\-\u2010-\u2015{_INVISIBLE}]|[^\S\n])*+ )")
_VALUE = _quoted_or_bare("")
_ITEM = _quoted_or_bare(r",\[\]{}")
_DOT, _EQUALS, _COMMA = _token(r"\."), _token("="), _token(",")
_OPEN, _CLOSE = _token(r"(?P<mark> [\[{] )"), _token(r"(?P<mark> [\]}] )")
_OPEN_HEADER, _CLOSE_HEADER = _token(r"(?P<mark> \[\[? )"), _token(r"(?P<mark> \]\]? )")
# [tables.Bob's No. 1]: a name that is more than dotted words is taken whole.
_NAMED_HEADER = _token(
    rf"""\[ (?P<twice> \[ )? {_GAP} (?P<group> \w++ ) {_GAP} \. {_GAP}
    (?! [{SINGLE_QUOTES}] | [\w.-]++{_GAP}\] )
    (?P<name> [^\[\]=\n{DOUBLE_QUOTES}]++ ) \] (?(twice) \] )"""
)
_LITERAL = re.compile(
    r"""true | false | 0x[\da-fA-F](_?[\da-fA-F])* | 0o[0-7](_?[0-7])* | 0b[01](_?[01])*
    | [+-]? (0|[1-9](_?\d)*) (\.\d(_?\d)*)? ([eE][+-]?\d(_?\d)*)?""",
    re.VERBOSE | re.ASCII,
)
# In `name = Table #1`, the number may or may not be a note.
_NUMBERED_NAME = re.compile(rf"(?i)(?:name|title){_GAP}={_GAP}[^\#\n{QUOTES}\d][^\#\n]*+\#\d")


class BadLineError(Exception):
    """The statement that starts on `line` cannot be read."""

    def __init__(self, line: int) -> None:
        super().__init__(line)
        self.line = line


class SetTwice(NamedTuple):
    """The value of a key that is given again, differently."""

    first: object


class _Statement(NamedTuple):
    """A header or a `key = value`, rewritten as strict TOML, and the line that it starts on."""

    line: int
    toml: str


def parse(text: str) -> dict[str, Any]:
    """The text's sections and keys. Raises BadLineError, or UnusableFileError past a limit."""
    document: dict[str, Any] = {}
    section = document
    for statement in _Scanner(text).statements():
        parsed = _parse_statement(statement)
        if statement.toml.startswith("["):
            _merge(document, parsed)
            section = _section_named_by(parsed, document)
        else:
            _merge(section, parsed)
    return document


def quote(text: str) -> str:
    """The text as a TOML string."""
    return json.dumps(text, ensure_ascii=False)


class _Scanner:
    """Splits the text into statements. Each method takes one part, and returns it as TOML."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._position = 0
        self._line = 1

    def statements(self) -> Iterator[_Statement]:
        while self._position < len(self._text):
            start = self._position
            if not self._take(_BLANK):
                toml = self._header() or self._entry(0)
                self._expect(_BLANK)
                yield _Statement(self._line, toml)
            self._line += self._text.count("\n", start, self._position)

    def _header(self) -> str | None:
        if named := self._take(_NAMED_HEADER):
            return f"[{quote(named['group'])}.{quote(named['name'].strip())}]"
        if opening := self._take(_OPEN_HEADER):
            name = self._key()
            if len(self._expect(_CLOSE_HEADER)["mark"]) != len(opening["mark"]):
                raise BadLineError(self._line)
            return f"[{name}]"
        return None

    def _entry(self, depth: int) -> str:
        if _NUMBERED_NAME.match(self._text, self._position):
            raise BadLineError(self._line)
        key = self._key()
        self._expect(_EQUALS)
        return f"{key} = {self._value(depth)}"

    def _key(self) -> str:
        parts = [_as_string(self._expect(_KEY_PART))]
        while self._take(_DOT):
            self._check_depth(len(parts))
            parts.append(_as_string(self._expect(_KEY_PART)))
        return ".".join(parts)

    def _value(self, depth: int) -> str:
        if opening := self._take(_OPEN):
            return self._bracketed(opening["mark"], depth + 1)
        token = self._expect(_ITEM if depth else _VALUE)
        bare = _trimmed(token["bare"] or "")
        return bare if _LITERAL.fullmatch(bare) else _as_string(token)

    def _bracketed(self, opening: str, depth: int) -> str:
        self._check_depth(depth)
        read_item = self._value if opening == "[" else self._entry
        items: list[str] = []
        while not (closing := self._take(_CLOSE)):
            if self._position == len(self._text):
                raise BadLineError(self._line)
            if not self._take(_BLANK) and not (items and self._take(_COMMA)):
                items.append(read_item(depth))
        return opening + ", ".join(items) + closing["mark"]

    def _check_depth(self, depth: int) -> None:
        if depth > MAX_DEPTH:
            message = _("This is nested over {limit} levels deep. Remove it.", limit=MAX_DEPTH)
            raise UnusableFileError(message, self._line)

    def _take(self, pattern: str) -> re.Match[str] | None:
        if found := re.compile(pattern).match(self._text, self._position):
            self._position = found.end()
        return found

    def _expect(self, pattern: str) -> re.Match[str]:
        if found := self._take(pattern):
            return found
        raise BadLineError(self._line)


def _as_string(token: re.Match[str]) -> str:
    if token["strict"]:
        return token["strict"]
    if token["bare"]:
        return quote(_trimmed(token["bare"]))
    return quote(token["double"] or token["single"] or "")


def _trimmed(bare: str) -> str:
    # Joiners stay, as they shape Persian, Indic scripts and emoji.
    return re.sub("[\u200b\u200e\u200f\u2060\ufeff]", "", bare).strip()


def _parse_statement(statement: _Statement) -> dict[str, Any]:
    try:
        return tomllib.loads(statement.toml, parse_float=_float_unless_ambiguous)
    except tomllib.TOMLDecodeError as error:
        raise BadLineError(statement.line) from error
    except ValueError as error:
        message = _("The file has a number that is far too long. Remove it.")
        raise UnusableFileError(message) from error


def _float_unless_ambiguous(written: str) -> float | str:
    """10.000 stays text, since only its key can tell whether it may mean ten thousand."""
    return written.removeprefix("+") if re.fullmatch(r"\+?\d+\.\d{3}", written) else float(written)


def _merge(section: dict[str, Any], entries: dict[str, Any]) -> None:
    for key, value in entries.items():
        earlier = section.setdefault(key, value)
        if earlier is value or isinstance(earlier, SetTwice):
            continue
        if isinstance(earlier, dict) and isinstance(value, dict):
            _merge(earlier, value)
        elif earlier != value:
            section[key] = SetTwice(earlier)


def _section_named_by(header: dict[str, Any], document: dict[str, Any]) -> dict[str, Any]:
    """Where the name holds something else, which is a fault of its own, the keys go nowhere."""
    for name, rest in header.items():
        if not (isinstance(document[name], dict) and isinstance(rest, dict)):
            return {}
        return _section_named_by(rest, document[name])
    return document
