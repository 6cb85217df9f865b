"""Cuts a line into runs, each of one font and one direction, and measures and draws them."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from math import ceil
from pathlib import Path
from typing import Any, NamedTuple

import regex
from PIL import Image, ImageDraw

from app.language.characters import characters
from app.ui.text import fonts

_LETTER = r"(?=[\p{Bidi_Class=R}\p{Bidi_Class=AL}\p{Bidi_Class=AN}])\X"
# What can stand inside one name. A full stop and a space can, but only after an initial.
_FILLER = r"""(?:(?:[-_&/'"’\d\p{Extended_Pictographic}]|\.(?! )|(?<![\p{L}\d]{2})\.)\p{M}*)"""
_GAP = rf"(?: ?{_FILLER}){{0,24}} ?"
_NAME = regex.compile(rf"((?:{_LETTER})(?:{_GAP}{_LETTER})*…?)")

REPLACEMENT = "\ufffd"

_CLEAR = (255, 255, 255, 0)
# As shares of the text's size: an emoji's height, and how far marks may stand outside the line.
_EMOJI_HEIGHT = 1.1
_OVERHANG = 0.3


def islands(text: str) -> list[tuple[str, bool]]:
    """The text in parts, from the left, each with whether it runs from right to left.

    Left to itself, Unicode's algorithm pulls a following number or a second name into the first,
    and shows "NAME $25" as "$25 NAME". So each right-to-left name is an island, which keeps its
    place in the sentence, and the algorithm orders only what is inside it.
    """
    return [(part, at % 2 == 1) for at, part in enumerate(_NAME.split(text)) if part]


def words(text: str) -> list[str]:
    """Split at spaces, but not at those inside a right-to-left name."""
    found = [""]
    for part, right_to_left in islands(text):
        first, *rest = [part] if right_to_left else part.split(" ")
        found[-1] += first
        found += rest
    return found


class Run(NamedTuple):
    text: str
    font: Path
    right_to_left: bool


@lru_cache(256)
def runs_of(line: str) -> tuple[Run, ...]:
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


class LineImages(NamedTuple):
    """Two images of one size. The letters are white, to be tinted; emoji keep their colours."""

    letters: Image.Image
    emoji: Image.Image | None


def width(runs: Sequence[Run], pixels: int, bold: bool) -> int:
    return sum(_advance(run, pixels, bold) for run in runs)


def draw(runs: Sequence[Run], pixels: int, bold: bool) -> LineImages:
    """Draw at Roboto's line height, or taller by as much above as below, to keep its baseline."""
    ascent, descent = fonts.open_font(fonts.ROBOTO, pixels, bold).getmetrics()
    margin = ceil(pixels * _OVERHANG)
    size = max(1, width(runs, pixels, bold)), ascent + descent + 2 * margin
    ink, emoji = Image.new("L", size), None
    x = 0
    for run in runs:
        advance = _advance(run, pixels, bold)
        if run.font.stem == fonts.EMOJI:
            picture = _picture(run, advance, round(pixels * _EMOJI_HEIGHT))
            emoji = emoji or Image.new("RGBA", size, _CLEAR)
            emoji.paste(picture, (x, (size[1] - picture.height) // 2))
        else:
            font = fonts.open_font(run.font, pixels, bold)
            place = x, margin + ascent
            ImageDraw.Draw(ink).text(place, fill=255, font=font, anchor="ls", **_shaped(run))
        x += advance
    letters = Image.new("RGBA", size, _CLEAR)
    letters.putalpha(ink)
    _, top, _, bottom = ink.getbbox() or (0, margin, 0, 0)
    spare = min(margin, top, size[1] - bottom)
    box = 0, spare, size[0], size[1] - spare
    return LineImages(letters.crop(box), emoji and emoji.crop(box))


def _advance(run: Run, pixels: int, bold: bool) -> int:
    if run.font.stem != fonts.EMOJI:
        return ceil(fonts.open_font(run.font, pixels, bold).getlength(**_shaped(run)))
    font = fonts.open_font(run.font, fonts.EMOJI_PIXELS, False)
    return ceil(font.getlength(**_shaped(run)) * pixels * _EMOJI_HEIGHT / sum(font.getmetrics()))


def _picture(run: Run, across: int, down: int) -> Image.Image:
    font = fonts.open_font(run.font, fonts.EMOJI_PIXELS, False)
    size = max(1, ceil(font.getlength(**_shaped(run)))), sum(font.getmetrics())
    picture = Image.new("RGBA", size)
    ImageDraw.Draw(picture).text((0, 0), font=font, embedded_color=True, **_shaped(run))
    return picture.resize((max(1, across), down), Image.Resampling.LANCZOS)


def _shaped(run: Run) -> dict[str, Any]:
    """Pillow's arguments for a run. Without FriBiDi the order at least is right."""
    if fonts.can_shape():
        return {"text": run.text, "direction": "rtl" if run.right_to_left else "ltr"}
    shown = characters(fonts.visible(run.text))
    return {"text": "".join(reversed(shown) if run.right_to_left else shown)}
