"""How values are kept in a column."""

import zlib
from contextlib import suppress
from functools import lru_cache
from typing import TypeVar

from msgspec import DecodeError, json, msgpack

from app.games.rules import Rules
from app.store.errors import UnreadableError

T = TypeVar("T")

_VERSION = b"\x01"


def to_json(value: object) -> str:
    return json.encode(value).decode()


@lru_cache(maxsize=32)
def rules_from(text: str) -> Rules:
    try:
        rules: Rules = json.decode(str(text), type=Rules)
    except DecodeError as error:
        raise UnreadableError from error
    return rules


def seal(value: object) -> bytes:
    """A version, MessagePack and a checksum: SQLite would not notice a changed card."""
    return _sealed(msgpack.encode(value))


def unseal(blob: object, kind: type[T]) -> T:
    if (value := unseal_or_none(blob, kind)) is None:
        raise UnreadableError
    return value


def unseal_or_none(blob: object, kind: type[T]) -> T | None:
    """For the past: one bad round is no reason to give up the rounds played since a backup."""
    if isinstance(blob, bytes) and blob == _sealed(body := blob[1:-4]):
        with suppress(DecodeError):
            return msgpack.decode(body, type=kind)
    return None


def _sealed(body: bytes) -> bytes:
    return _VERSION + body + zlib.crc32(body).to_bytes(4)
