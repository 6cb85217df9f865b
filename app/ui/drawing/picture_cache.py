"""Keeps rendered pictures on the disk, so that later starts need not draw them again.

Each is one file, in a folder named after all that decides how pictures look. The disk is touched
only on this module's thread. Whatever goes wrong there, the picture is simply drawn.
"""

import logging
import shutil
import zlib
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache, cached_property
from pathlib import Path

import kivy
from kivy.graphics import opengl as gl

import app

log = logging.getLogger(__name__)

_LEFT_FOR_THE_GAME = 64 * 2**20
"""Nothing is kept on a disk with fewer bytes free."""
_FASTEST = 1

_disk = ThreadPoolExecutor(1, "pictures")


class PictureCache:
    """A picture's `name` tells it from all others, and is kept with its texels as proof."""

    def __init__(self, folder: Path | None, scale: float) -> None:
        """For a display of this scale. With no folder it keeps nothing."""
        self.is_writable = folder is not None
        self._folder = folder
        driver = gl.glGetString(gl.GL_RENDERER), gl.glGetString(gl.GL_VERSION)
        self._drawn_with = kivy.__version__, driver, scale

    def read(self, name: str) -> Future[bytes | None]:
        return _disk.submit(self._read, name)

    def write(self, name: str, texels: bytes) -> None:
        _disk.submit(self._write, name, texels)

    @cached_property
    def _edition(self) -> str:
        return _checksum(repr((_checksum_of_the_art(), self._drawn_with)))

    def _heading(self, name: str) -> bytes:
        return f"{self._edition} {name}\n".encode()

    def _read(self, name: str) -> bytes | None:
        if self._folder is None:
            return None
        try:
            kept = zlib.decompress((self._folder / self._edition / _checksum(name)).read_bytes())
        except (OSError, zlib.error):
            return None
        heading = self._heading(name)
        return kept.removeprefix(heading) if kept.startswith(heading) else None

    def _write(self, name: str, texels: bytes) -> None:
        """It is not synced, as a move would wait for that. zlib notices a file that was cut."""
        assert self._folder
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            edition = self._folder / self._edition
            for outdated in set(self._folder.iterdir()) - {edition}:
                shutil.rmtree(outdated, ignore_errors=True)
            if shutil.disk_usage(self._folder).free < _LEFT_FOR_THE_GAME:
                raise OSError("the disk is nearly full")
            edition.mkdir(exist_ok=True)
            packed = zlib.compress(self._heading(name) + texels, _FASTEST)
            (edition / _checksum(name)).write_bytes(packed)
        except OSError as error:
            self.is_writable = False
            log.info("Pictures are not cached: %s", error)


def _checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode()):08x}"


@cache
def _checksum_of_the_art() -> int:
    """The art is code, so this covers all of the app's, with its version, and the font."""
    sources = sorted(Path(app.__file__).parent.rglob("*.py"))
    checksum = 0
    for file in (*sources, Path(kivy.kivy_data_dir, "fonts/Roboto-Bold.ttf")):
        checksum = zlib.crc32(file.read_bytes(), checksum)
    return checksum
