"""The owner's logo: `logo.png`, or another picture called logo, beside the settings file."""

import io
import warnings
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from app.language import _
from config.faults import SettingsFault, excerpt

if TYPE_CHECKING:
    from PIL.Image import Image

FILE_NAME = "logo.png"
MAX_MEGABYTES = 16
MAX_PIXELS = 4096
MAX_JPEG_PIXELS = 8192
"""More, because a JPEG is scaled down as it is decoded."""
SHOWN_PIXELS = 512

_MAX_BYTES = MAX_MEGABYTES << 20
_FORMATS = {
    ".png": "PNG",
    ".jpg": "JPEG",
    ".jpeg": "JPEG",
    ".webp": "WEBP",
    ".gif": "GIF",
    ".bmp": "BMP",
}
_PNG_BIT_DEPTH = 24
"""Its place in the file."""


class LogoFile(NamedTuple):
    png: bytes | None = None
    """In RGBA, at most SHOWN_PIXELS wide and high."""
    fault: SettingsFault | None = None


def read_logo(folder: Path) -> LogoFile:
    """A logo that cannot be used is left out, with a fault. A large one takes a second or so."""
    try:
        found = [path for path in folder.glob("[lL][oO][gG][oO].*") if path.is_file()]
    except OSError:
        found = []  # The settings file beside it reports an unreadable folder.
    if not found:
        return LogoFile()
    path = min(found, key=_rank)
    try:
        with path.open("rb") as file:
            return checked_logo(file.read(_MAX_BYTES + 1), path.name)
    except OSError as error:
        return _left_out(path.name, _("The file cannot be read: {reason}.", reason=error.strerror))


def checked_logo(data: bytes, name: str = FILE_NAME) -> LogoFile:
    if len(data) > _MAX_BYTES:
        return _left_out(
            name, _("The file is over {size} MB. Save it smaller.", size=MAX_MEGABYTES)
        )
    from PIL import Image, ImageOps, PngImagePlugin

    # Editors leave megabytes of XMP in a PNG, which Pillow would take for an attack.
    PngImagePlugin.MAX_TEXT_CHUNK = _MAX_BYTES
    try:
        with warnings.catch_warnings(action="ignore"):  # Of a large size, or of bad EXIF data.
            opened = Image.open(io.BytesIO(data), formats=list(_FORMATS.values()))
            most = MAX_JPEG_PIXELS if opened.format in ("JPEG", "MPO") else MAX_PIXELS
            if max(opened.size) > most:
                return _too_large(name, most)
            opened.draft(None, (SHOWN_PIXELS, SHOWN_PIXELS))
            ImageOps.exif_transpose(opened, in_place=True)
        is_grey_png = opened.format == "PNG" and opened.mode in ("L", "I;16")
        picture = _in_eight_bits(opened, data[_PNG_BIT_DEPTH]) if is_grey_png else opened
        if picture.mode != "RGBA":
            picture = picture.convert("RGBA")
        picture.thumbnail((SHOWN_PIXELS, SHOWN_PIXELS))
        picture.save(small := io.BytesIO(), "PNG", icc_profile=None)
    except Image.DecompressionBombError:
        return _too_large(name, MAX_PIXELS)
    except (OSError, SyntaxError, ValueError):  # Pillow raises each of these for a bad file.
        problem = _("This is not a PNG or JPEG picture, or it is damaged. Save it again as PNG.")
        return _left_out(name, problem)
    return LogoFile(small.getvalue())


def _rank(path: Path) -> tuple[int, int, str]:
    """Of several, a PNG comes first, and the plainest name."""
    endings = [*_FORMATS, path.suffix.lower()]
    return endings.index(endings[-1]), len(path.name), path.name.swapcase()


def _in_eight_bits(grey: "Image", depth: int) -> "Image":
    """Pillow scales 2- and 4-bit greys but not their transparent one, and clips 16-bit greys."""
    white, clear = 2**depth - 1, grey.info.get("transparency")
    if depth == 16:
        grey = grey.point(lambda level: level / 256).convert("L")
    if clear is not None:
        grey.info["transparency"] = clear >> 8 if depth == 16 else (clear & white) * 255 // white
    return grey


def _too_large(name: str, most: int) -> LogoFile:
    return _left_out(
        name, _("The picture is over {size} pixels wide or high. Shrink it.", size=most)
    )


def _left_out(name: str, problem: str) -> LogoFile:
    message = " ".join((problem, _("Until then the logo is left out.")))
    return LogoFile(fault=SettingsFault(message, (excerpt(name),)))
