"""A copy of the last faultless settings file, to use while the real one is broken."""

import os
import zlib
from pathlib import Path

import msgspec

from config import private_file


class LastGood(msgspec.Struct, frozen=True):
    text: str = ""
    """The file when it last had no faults."""
    pin: str = ""
    """The PIN when it was last set properly, whatever else was wrong."""


class LastGoodFile:
    """One per settings path, so that trying another file does not disturb this one's copy."""

    def __init__(self, settings_path: Path, data_dir: Path) -> None:
        source = zlib.crc32(os.fsencode(settings_path.absolute()))
        self._path = data_dir / f"last-good-settings-{source:08x}.json"
        self.last_good = private_file.load(self._path, LastGood)

    def keep(self, last_good: LastGood) -> None:
        if last_good != self.last_good and private_file.save(self._path, last_good):
            self.last_good = last_good
