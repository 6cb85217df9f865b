"""Measures and draws a line of runs, side by side on one baseline."""

from collections.abc import Sequence
from math import ceil
from typing import Any, NamedTuple

from PIL import Image, ImageDraw

from app.language.characters import characters
from app.ui.text import fonts
from app.ui.text.runs import Run

_CLEAR = (255, 255, 255, 0)
# As shares of the text's size: an emoji's height, and how far marks may stand outside the line.
_EMOJI_HEIGHT = 1.1
_OVERHANG = 0.3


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
