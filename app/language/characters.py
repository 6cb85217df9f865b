"""Splits text into the characters that a reader sees, which Unicode calls grapheme clusters."""

import re

# No code point here joins its neighbour, so most text never needs the regex library loaded.
_UNJOINED = re.compile(r"[\n -\u02ff\u0370-\u0482\u2010-\u2027\u20ac\u2212]*")


def characters(text: str) -> list[str]:
    """A letter with its accents, a syllable, an emoji or a flag is one character."""
    if _UNJOINED.fullmatch(text):
        return list(text)
    import regex

    return regex.findall(r"\X", text)
