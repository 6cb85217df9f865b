"""Solved figures, kept as files beside the database. Any of them can be deleted at any time."""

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
        try:
            return json.decode(path.read_bytes(), type=kind) if (path := self._path(key)) else None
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
                draft.write_bytes(json.encode(value))

    def _path(self, key: object) -> Path | None:
        from hashlib import sha256  # It loads OpenSSL, which start-up does without.

        name = sha256(json.encode(key)).hexdigest()[:32]
        return self.data_dir / "cache" / f"{name}.json" if self.data_dir else None
