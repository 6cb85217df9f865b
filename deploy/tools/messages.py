"""Every message in the source, as the template for translators has it."""

import tomllib
from functools import cache
from pathlib import Path
from typing import NamedTuple

from babel.messages.extract import extract_from_file

from config.locations import TABLES_FOLDER

ROOT = Path(__file__).parents[2]
SOURCES = sorted(
    path for top in ("app", "config", "hardware") for path in (ROOT / top).rglob("*.py")
)


class Entry(NamedTuple):
    message: str | tuple[str, str]
    context: str | None

    @property
    def forms(self):
        return [self.message] if isinstance(self.message, str) else self.message


@cache
def entries_in(path):
    found = extract_from_file("python", path)
    return [Entry(message, context) for _line, message, _comments, context in found]


@cache
def entries():
    """Each message in the code, and the title of each built-in table."""
    titles = [
        Entry(tomllib.loads(path.read_text("utf-8"))["title"], f"table {path.stem}")
        for path in sorted(TABLES_FOLDER.glob("*.toml"))
    ]
    in_code = [entry for path in SOURCES for entry in entries_in(path)]
    return list(dict.fromkeys([*in_code, *titles]))


def messages_in(path):
    """The English of each message that Babel finds in a file, singulars and plurals alike."""
    return [form for entry in entries_in(path) for form in entry.forms]


@cache
def all_messages():
    return frozenset(form for entry in entries() for form in entry.forms)
