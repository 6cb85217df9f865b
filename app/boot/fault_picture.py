"""Draws the fault screen with Pillow."""

from collections.abc import Iterator
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from hardware.framebuffer import Size

GROUND = (13, 38, 29)
BANNER = (156, 28, 28)
TEXT = (251, 248, 241)
MUTED = (197, 214, 205)

# Sizes are pixels on a display whose short side has 480.
_SHORT_SIDE = 480
_BANNER_HEIGHT = 76
_MARGIN = 32
_LINE_HEIGHT = 1.3
_LONGEST_DETAIL = 200

Font = ImageFont.FreeTypeFont | ImageFont.ImageFont


class FaultText(NamedTuple):
    title: str
    cause: str
    advice: str
    detail: str
    footer: str


def picture(text: FaultText, rotation: int | str, size: Size) -> Image.Image:
    """`rotation` is the display's setting: degrees clockwise, or "auto"."""
    turn = rotation if isinstance(rotation, int) else 90 if size[1] > size[0] else 0
    width, height = size[::-1] if turn % 180 else size
    unit = min(size) / _SHORT_SIDE
    margin, banner = _MARGIN * unit, _BANNER_HEIGHT * unit
    page = Image.new("RGB", (width, height), GROUND)
    pen = ImageDraw.Draw(page)
    pen.rectangle((0, 0, width, banner), BANNER)
    pen.text((margin, banner / 2), text.title, TEXT, _font(28 * unit, "Bold"), anchor="lm")

    def lines(words: str, pixels: float, face: str = "Regular") -> list[tuple[str, Font, float]]:
        font = _font(pixels * unit, face)
        step = pixels * unit * _LINE_HEIGHT
        return [(line, font, step) for line in _wrap(words, font, width - 2 * margin)]

    floor = height - margin * 0.75
    for line, font, step in reversed(lines(text.footer, 18)):
        floor -= step
        pen.text((margin, floor), line, TEXT, font)
    y = banner + margin * 0.75
    for paragraph, colour in (
        (lines(text.cause, 26, "Bold"), TEXT),
        (lines(text.advice, 22), TEXT),
        (lines(text.detail[:_LONGEST_DETAIL], 16), MUTED),
    ):
        for line, font, step in paragraph:
            if (y := y + step) <= floor:
                pen.text((margin, y - step), line, colour, font)
        y += margin / 2
    return page.rotate(-turn, expand=True)


def _font(pixels: float, face: str) -> Font:
    try:
        return ImageFont.truetype(f"NotoSans-{face}.ttf", round(pixels))
    except OSError:  # The font may be part of what is damaged.
        return ImageFont.load_default(round(pixels))


def _wrap(text: str, font: Font, width: float) -> Iterator[str]:
    """Break at spaces, and inside a word, such as a path, that fits no line."""
    for rest in text.splitlines():
        while font.getlength(rest) > width:
            fit = next(at for at in range(len(rest)) if font.getlength(rest[: at + 2]) > width) + 1
            end = max(rest.rfind(" ", 0, fit + 1), 0) or fit
            yield rest[:end]
            rest = rest[end:].lstrip()
        yield rest
