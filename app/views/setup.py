"""The part of the owner's set-up that is saved with the data."""

from typing import Any

from msgspec import Struct, json


class MadeTable(Struct, frozen=True):
    """A table that was made on the screen."""

    section: dict[str, Any]
    """What its `[tables.NAME]` section would hold in the settings file."""
    maker: int | None = None
    """The id of the player whose it is, or None for the owner."""


class SavedSetup(Struct, frozen=True, kw_only=True):
    """As it was stored, perhaps by another device, so its values have yet to be checked."""

    values: dict[str, Any] = {}
    """Settings by dotted key."""
    tables: dict[str, MadeTable] = {}
    logo: bytes | None = None
    """A PNG that came with a backup."""


def are_alike(saved: object, other: object) -> bool:
    """Whether both would be saved as the same. A tuple comes back from the database as a list."""
    return json.encode(saved, order="sorted") == json.encode(other, order="sorted")
