"""Every message in the source, as the template for translators has it."""

from functools import cache
from pathlib import Path

from babel.messages.extract import extract_from_file

ROOT = Path(__file__).parents[2]
SOURCES = sorted(
    path for top in ("app", "config", "hardware") for path in (ROOT / top).rglob("*.py")
)


def messages_in(path):
    """The English of each message that Babel finds in a file, singulars and plurals alike."""
    for _line, message, _comments, _context in extract_from_file("python", path):
        yield from [message] if isinstance(message, str) else message


@cache
def all_messages():
    return frozenset(message for path in SOURCES for message in messages_in(path))
