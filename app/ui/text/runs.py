"""Cuts a line into runs, each of one font and one direction."""

import unicodedata
from functools import lru_cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from app.language.characters import characters
from app.ui.text import fonts
from app.ui.text.direction import islands

REPLACEMENT = "\ufffd"


class Run(NamedTuple):
    text: str
    font: Path
    right_to_left: bool


@lru_cache(256)
def runs(line: str) -> tuple[Run, ...]:
    """The runs from left to right. A character that no font has becomes the replacement sign."""
    found: list[Run] = []
    for part, right_to_left in islands(line):
        shown = [_with_font(each) for each in characters(part) if fonts.visible(each)]
        in_part = [
            Run("".join(text for text, _ in group), font, right_to_left)
            for font, group in groupby(shown, key=lambda each: each[1])
        ]
        found += reversed(in_part) if right_to_left else in_part
    return tuple(found)


def _with_font(character: str) -> tuple[str, Path]:
    # Some fonts have a glyph for a line break, but shaping fails on one.
    is_control = unicodedata.category(character[0]) in ("Cc", "Zl", "Zp")
    if not is_control and (font := fonts.font_for(character)):
        return character, font
    return REPLACEMENT, fonts.DEJAVU
