"""The form in which a PIN is saved with the data: salted, and slow to guess."""

import os
import re

_HASH = re.compile(r"scrypt:([0-9a-f]{32}):[0-9a-f]{64}")


def hashed(pin: str, salt: bytes | None = None) -> str:
    from hashlib import scrypt  # It loads OpenSSL, which start-up does without.

    salt = salt or os.urandom(16)
    digest = scrypt(pin.encode(errors="replace"), salt=salt, n=2**14, r=8, p=1, dklen=32)
    return f"scrypt:{salt.hex()}:{digest.hex()}"


def is_hashed(pin: object) -> bool:
    return isinstance(pin, str) and bool(_HASH.fullmatch(pin))


def matches(typed: str, pin: str) -> bool:
    """`pin` is the settings file's digits, or a hash."""
    if found := _HASH.fullmatch(pin):
        return hashed(typed, bytes.fromhex(found[1])) == pin
    return typed == pin
