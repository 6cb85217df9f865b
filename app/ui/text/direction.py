"""Finds the right-to-left names in a left-to-right sentence.

Left to itself, Unicode's algorithm pulls a following number or a second name into the first, and
shows "NAME $25" as "$25 NAME". So each name is taken as an island, which keeps its place in the
sentence, and the algorithm orders only what is inside it.
"""

import regex

_LETTER = r"(?=[\p{Bidi_Class=R}\p{Bidi_Class=AL}\p{Bidi_Class=AN}])\X"
# What can stand inside one name. A full stop and a space can, but only after an initial.
_FILLER = r"""(?:(?:[-_&/'"’\d\p{Extended_Pictographic}]|\.(?! )|(?<![\p{L}\d]{2})\.)\p{M}*)"""
_GAP = rf"(?: ?{_FILLER}){{0,24}} ?"
_NAME = regex.compile(rf"((?:{_LETTER})(?:{_GAP}{_LETTER})*…?)")


def islands(text: str) -> list[tuple[str, bool]]:
    """The text in parts, from the left, each with whether it runs from right to left."""
    return [(part, at % 2 == 1) for at, part in enumerate(_NAME.split(text)) if part]


def words(text: str) -> list[str]:
    """Split at spaces, but not at those inside a right-to-left name."""
    found = [""]
    for part, right_to_left in islands(text):
        first, *rest = [part] if right_to_left else part.split(" ")
        found[-1] += first
        found += rest
    return found
