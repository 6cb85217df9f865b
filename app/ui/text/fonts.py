"""Finds an installed font for a character, and opens it."""

import logging
import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path

import regex
from kivy import kivy_data_dir
from PIL import ImageFont, features

log = logging.getLogger(__name__)

FONT_FOLDER = Path("/usr/share/fonts")
ROBOTO = Path(kivy_data_dir, "fonts/Roboto-Regular.ttf")
DEJAVU = Path(kivy_data_dir, "fonts/DejaVuSans.ttf")
EMOJI = "NotoColorEmoji"
EMOJI_PIXELS = 109
"""The emoji font holds pictures of this one size."""

# Tried in order for a character that its script's own font lacks.
_GENERAL_FONTS = (
    "NotoSans-Regular",
    "NotoSansCJK-Regular",
    "NotoSansSymbols-Regular",
    "NotoSansSymbols2-Regular",
    "NotoSansMath-Regular",
)
_SCRIPT_FONT = re.compile(r"Noto(?:Sans|Serif)(\w+)-Regular")
_WANTS_COLOUR = regex.compile(r"[\p{Emoji_Presentation}\ufe0f\u20e3](?!\ufe0e)")
_INVISIBLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")
_IN_NO_FONT = "\U0010ffff"


def visible(text: str) -> str:
    """The text without joiners, direction marks and the like, for which a font needs no glyph."""
    return _INVISIBLE.sub("", text)


@lru_cache(1024)
def font_for(character: str) -> Path | None:
    """The best font that has all of a character, or None if no installed font has."""
    needed = visible(character)
    for path in _candidates(character):
        if path and all(_has_glyph(path, point) for point in needed):
            return path
    return None


@lru_cache(16)
def open_font(path: Path, pixels: int, bold: bool) -> ImageFont.FreeTypeFont:
    """A font that has no bold face stays regular."""
    heavy = path.with_name(path.name.replace("-Regular", "-Bold"))
    layout = ImageFont.Layout.RAQM if can_shape() else ImageFont.Layout.BASIC
    return ImageFont.FreeTypeFont(
        heavy if bold and heavy.exists() else path,
        EMOJI_PIXELS if path.stem == EMOJI else pixels,
        layout_engine=layout,
    )


@cache
def can_shape() -> bool:
    """Whether Pillow found FriBiDi, which its wheels take from the system."""
    if features.check_feature("raqm"):
        return True
    log.warning("Letters will not be joined, nor flags drawn, until libfribidi0 is installed")
    return False


def _candidates(character: str) -> Iterator[Path | None]:
    if _WANTS_COLOUR.search(character):
        yield _installed().get(EMOJI)
    yield ROBOTO
    # Unicode starts a letter's name with its script, and Noto names each font after one.
    for point in character:
        words = tuple(re.split("[ -]", unicodedata.name(point, "?"))[:2])
        for name, path in _installed().items():
            if (found := _SCRIPT_FONT.fullmatch(name)) and found[1].upper().startswith(words):
                yield path
    yield from map(_installed().get, _GENERAL_FONTS)
    yield DEJAVU
    yield _installed().get(EMOJI)


@cache
def _installed() -> dict[str, Path]:
    """The Noto fonts by name, with Sans before Serif."""
    return dict(sorted((path.stem, path) for path in FONT_FOLDER.rglob("Noto*.[ot]t[fc]")))


@lru_cache(1024)
def _has_glyph(path: Path, point: str) -> bool:
    """Pillow cannot list a font's glyphs, but it draws every missing one alike."""
    font = _open_to_inspect(path)
    return font is not None and _look(font, point) != _look(font, _IN_NO_FONT)


@lru_cache(4)
def _open_to_inspect(path: Path) -> ImageFont.FreeTypeFont | None:
    pixels = EMOJI_PIXELS if path.stem == EMOJI else 24
    try:
        return ImageFont.FreeTypeFont(path, pixels, layout_engine=ImageFont.Layout.BASIC)
    except OSError as error:
        log.warning("The font %s cannot be used: %s", path, error)
        return None


def _look(font: ImageFont.FreeTypeFont, point: str) -> tuple[object, ...]:
    return font.getlength(point), font.getbbox(point), bytes(font.getmask(point, "L"))
