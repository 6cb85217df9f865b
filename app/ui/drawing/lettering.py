"""Measures, wraps and renders text. Nothing is ever read as markup.

Kivy renders a line that Roboto covers. Any other goes to `app.ui.text`, which is imported then.
"""

import re
import unicodedata
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any

from kivy.core.text import Label
from kivy.graphics.texture import Texture

from app.language.characters import characters

if TYPE_CHECKING:
    from PIL.Image import Image

    from app.ui.text.typeset import Run

LINE_HEIGHT = 1.25
LARGE_TEXT = 1.5
"""How many times larger a player can have text."""

# What Roboto is known to have without opening it: European alphabets and the game's own signs.
SURELY_IN_ROBOTO = re.compile(r"[\n -~\xa0-\u017fȘ-țΆΈ-ΊΌΎ-ΡΣ-ώЀ-ҁҐґ–—‘’‚“”„•…€−]*")  # noqa: RUF001


def drawable(text: str) -> str:
    """The text with "?" for each NUL and each byte that is not UTF-8, which SDL cannot draw."""
    return text.encode(errors="replace").decode().replace("\0", "?")


def _composed(text: str) -> str:
    """The text with its accents joined to their letters, as Roboto has few loose accents."""
    return unicodedata.normalize("NFC", drawable(text))


def _runs_beyond_roboto(line: str) -> "tuple[Run, ...] | None":
    """The line's runs, or None if Kivy can render it as it is."""
    if line.isascii() or SURELY_IN_ROBOTO.fullmatch(line):
        return None
    from app.ui.text import fonts, typeset

    found = typeset.runs_of(line)
    return (
        None if found == ((line, fonts.ROBOTO, False),) and fonts.visible(line) == line else found
    )


def _words(paragraph: str) -> list[str]:
    if paragraph.isascii() or SURELY_IN_ROBOTO.fullmatch(paragraph):
        return paragraph.split(" ")
    from app.ui.text import typeset

    return typeset.words(paragraph)


@cache
def _ruler(pixels: int, bold: bool) -> Any:
    return Label(font_name="Roboto", font_size=pixels, bold=bold)


@lru_cache(2048)
def _width(text: str, pixels: int, bold: bool) -> int:
    line = _composed(text)
    if (runs := _runs_beyond_roboto(line)) is None:
        return int(_ruler(pixels, bold).get_extents(line)[0])
    from app.ui.text import typeset

    return typeset.width(runs, pixels, bold)


@lru_cache(128)
def _textures(text: str, pixels: int, bold: bool) -> tuple[Any, Any]:
    """The line's letters, and its emoji if it has any."""
    line = _composed(text)
    if (runs := _runs_beyond_roboto(line)) is None:
        label = Label(text=line, font_name="Roboto", font_size=pixels, bold=bold)
        label.refresh()
        return label.texture, None
    from app.ui.text import typeset

    letters, emoji = typeset.draw(runs, pixels, bold)
    return _upload(letters), emoji and _upload(emoji)


def _upload(image: "Image") -> Any:
    texture = Texture.create(size=image.size, colorfmt="rgba")
    texture.blit_buffer(image.tobytes(), colorfmt="rgba")
    texture.flip_vertical()
    return texture


class Lettering:
    """Text in page units, rendered at the display's own resolution."""

    def __init__(self, scale: float, is_large: bool = False) -> None:
        self.scale, self.is_large = scale, is_large
        self.enlargement = LARGE_TEXT if is_large else 1
        """`Brush.text` applies it as far as a box allows. A layout uses it to make room."""

    def width(self, text: str, size: float, bold: bool = False) -> float:
        return _width(text, round(size * self.scale), bold) / self.scale

    def texture(self, text: str, size: float, bold: bool) -> Any:
        """A line's letters in white, to be tinted, with gaps where its emoji go."""
        return _textures(text, round(size * self.scale), bold)[0]

    def emoji_texture(self, text: str, size: float, bold: bool) -> Any:
        """A line's emoji, to be drawn untinted over its `texture`, or None if it has none."""
        return _textures(text, round(size * self.scale), bold)[1]

    def wrap(self, text: str, size: float, width: float, bold: bool = False) -> list[str]:
        """Break text into lines at spaces and newlines, and inside a word that fits no line.

        A right-to-left name counts as one word, as long as it fits a line.
        """
        lines = []
        for paragraph in text.split("\n"):
            line = ""
            for word in self._unbroken(paragraph, size, width, bold):
                longer = f"{line} {word}" if line else word
                if line and self.width(longer, size, bold) > width:
                    lines.append(line)
                    longer = word
                while (start := self._fitting(longer, "", size, width, bold)) != longer:
                    lines.append(start)
                    longer = longer[len(start) :]
                line = longer
            lines.append(line)
        return lines

    def elide(self, text: str, size: float, width: float, bold: bool = False) -> str:
        """The text, or as many whole characters of it as fit in front of an ellipsis."""
        if self.width(text, size, bold) <= width:
            return text
        return self._fitting(text, "…", size, width, bold).rstrip() + "…"

    def _unbroken(self, paragraph: str, size: float, width: float, bold: bool) -> list[str]:
        """The pieces between which a line may break."""
        pieces = []
        for word in _words(paragraph):
            too_wide = " " in word and self.width(word, size, bold) > width
            pieces += word.split(" ") if too_wide else [word]
        return pieces

    def _fitting(self, text: str, ending: str, size: float, width: float, bold: bool) -> str:
        """The start of the text that fits in front of `ending`: at least one character."""
        if self.width(text + ending, size, bold) <= width:
            return text
        kept = characters(text)
        while len(kept) > 1 and (needed := self.width("".join(kept) + ending, size, bold)) > width:
            del kept[max(1, min(len(kept) - 1, int(len(kept) * width / needed) + 1)) :]
        return "".join(kept)
