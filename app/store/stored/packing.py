"""Packs a stored value into a BLOB: the version of its type, MessagePack and a checksum.

Without the checksum, SQLite would not notice a changed card.
"""

import logging
import zlib
from collections.abc import Callable
from typing import TypeVar

from msgspec import DecodeError, msgpack

from app.store.errors import UnreadableError

Stored = TypeVar("Stored")
Value = TypeVar("Value")

_VERSION = b"\x01"

_log = logging.getLogger(__name__)


def pack(stored: object) -> bytes:
    return _with_checksum(msgpack.encode(stored))


def unpack(blob: object, kind: type[Stored], convert: Callable[[Stored], Value]) -> Value:
    """Decode a BLOB as a stored type, and convert that. Raises UnreadableError."""
    if not isinstance(blob, bytes) or blob != _with_checksum(body := blob[1:-4]):
        raise UnreadableError("Its version or checksum is wrong.")
    try:
        return convert(msgpack.decode(body, type=kind))
    except (DecodeError, ValueError) as error:
        raise UnreadableError(str(error)) from error


def unpack_or_skip(
    blob: object, kind: type[Stored], convert: Callable[[Stored], Value]
) -> Value | None:
    """As `unpack`, but log an unreadable value and return None, so that the history still opens."""
    try:
        return unpack(blob, kind, convert)
    except UnreadableError as error:
        _log.warning("A saved value cannot be read, and is left out. %s", error)
        return None


def _with_checksum(body: bytes) -> bytes:
    return _VERSION + body + zlib.crc32(body).to_bytes(4)
