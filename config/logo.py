"""The owner's `logo.png`, beside the settings file."""

import io
import os
import warnings
from pathlib import Path
from typing import NamedTuple

from app.language import _
from config.faults import SettingsFault

FILE_NAME = "logo.png"
MAX_MEGABYTES = 4
MAX_PIXELS = 4096
SHOWN_PIXELS = 512

_MAX_BYTES = MAX_MEGABYTES << 20


class LogoFile(NamedTuple):
    png: bytes | None = None
    """In RGBA, at most SHOWN_PIXELS wide and high."""
    fault: SettingsFault | None = None


def read_logo(folder: Path) -> LogoFile:
    """A logo that cannot be used is left out, with a fault. A large one takes a second or so."""
    path = folder / FILE_NAME
    if not os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises in an unreadable folder
        return LogoFile()
    try:
        with path.open("rb") as file:
            return checked_logo(file.read(_MAX_BYTES + 1))
    except OSError as error:
        return _left_out(_("The file cannot be read: {reason}.", reason=error.strerror))


def checked_logo(data: bytes) -> LogoFile:
    if len(data) > _MAX_BYTES:
        return _left_out(_("The file is over {size} MB. Save it smaller.", size=MAX_MEGABYTES))
    from PIL import Image

    too_large = _("The picture is over {size} pixels wide or high. Shrink it.", size=MAX_PIXELS)
    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            opened = Image.open(io.BytesIO(data), formats=["PNG"])
        if max(opened.size) > MAX_PIXELS:
            return _left_out(too_large)
        # Converting would clip 16-bit greys, and not scale them.
        picture = opened.point(lambda grey: grey / 256) if opened.mode == "I;16" else opened
        if picture.mode != "RGBA":
            picture = picture.convert("RGBA")
        picture.thumbnail((SHOWN_PIXELS, SHOWN_PIXELS))
        picture.save(small := io.BytesIO(), "PNG", icc_profile=None)
    except Image.DecompressionBombError:
        return _left_out(too_large)
    except (OSError, SyntaxError, ValueError):  # Pillow raises each of these for a bad file.
        return _left_out(_("This is not a PNG picture, or it is damaged. Save it again as PNG."))
    return LogoFile(small.getvalue())


def _left_out(problem: str) -> LogoFile:
    message = " ".join((problem, _("Until then the logo is left out.")))
    return LogoFile(fault=SettingsFault(message, (FILE_NAME,)))
