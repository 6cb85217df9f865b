"""Solved figures, kept as files beside the database. Any of them can be deleted at any time.

A file's first line is its key, and its second the figure. Its name is only a short checksum, since
a longer one would load OpenSSL, which takes 4 MB.
"""

import zlib
from pathlib import Path
from typing import TypeVar

from msgspec import DecodeError, Struct, json

from app.store.errors import only_logged
from config import files

T = TypeVar("T")

_MOST_FILES = 200


class Cache(Struct, frozen=True):
    """Needs no lock, so commands share it with a running game. With no folder it keeps nothing."""

    data_dir: Path | None = None

    def get(self, key: object, kind: type[T]) -> T | None:
        if (path := self._path(key)) is None:
            return None
        try:
            heading, _, figure = path.read_bytes().partition(b"\n")
            return json.decode(figure, type=kind) if heading == json.encode(key) else None
        except (OSError, DecodeError, UnicodeError):
            return None

    def put(self, key: object, value: object) -> None:
        if (path := self._path(key)) is None:
            return
        with only_logged("A solved figure was not cached."):
            path.parent.mkdir(parents=True, exist_ok=True)
            figures = filter(Path.is_file, path.parent.iterdir())
            oldest_first = sorted(figures, key=lambda file: file.stat().st_mtime)
            for file in oldest_first[:-_MOST_FILES]:
                file.unlink()
            with files.drafting(path) as draft:
                draft.write_bytes(json.encode(key) + b"\n" + json.encode(value))

    def _path(self, key: object) -> Path | None:
        name = f"{zlib.crc32(json.encode(key)):08x}.jsonl"
        return self.data_dir / "cache" / name if self.data_dir else None
