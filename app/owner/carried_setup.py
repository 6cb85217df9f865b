"""The set-up as a backup on a stick carries it.

A device cannot write its own settings file, so what the file says travels as saved values.
"""

from msgspec import json, structs

from app.owner.installation import Installation
from app.play.tables import Catalog
from app.views.preferences import Preferences
from app.views.setup import MadeTable, SavedSetup
from config.definitions import PIN_KEY, changes_in, definitions
from config.pin import read_pin
from config.pin_hash import hashed

_COPIED_PREFERENCES = (
    *("brightness", "volume", "mute", "pace"),
    *("coach", "show_count", "four_colour", "reduced_motion"),
)


def setup_to_carry(installation: Installation) -> SavedSetup:
    """All that is in force, with the PIN hashed."""
    setup = installation.setup
    values = changes_in(setup.settings)
    if digits := read_pin(values.get(PIN_KEY)):
        values[PIN_KEY] = hashed(digits)
    tables = {name: MadeTable(section) for name, section in setup.catalog.own.items()}
    return SavedSetup(
        values=values, tables={**tables, **setup.made}, logo=installation.read_logo().png
    )


def copied_over(own: SavedSetup, carried: SavedSetup) -> SavedSetup:
    """Another device's set-up in the place of this one's.

    Players' tables stay where they are, and a device that has been given a name keeps it.
    """
    owners = {name: table for name, table in carried.tables.items() if table.maker is None}
    players = {name: table for name, table in own.tables.items() if table.maker is not None}
    own_name = {key: value for key, value in own.values.items() if key == "device.name"}
    return structs.replace(carried, values=carried.values | own_name, tables=owners | players)


def copied_preferences(carried: Preferences) -> dict[str, object]:
    """Those that say how the device looks, sounds and coaches, and not who played what on it."""
    return {name: getattr(carried, name) for name in _COPIED_PREFERENCES}


def without_replaced(installation: Installation, saved: SavedSetup) -> SavedSetup:
    """Drop what the settings file replaces, or it would come back once the file was edited.

    A value that was chosen on the screen waits instead, except the PIN: that may be forgotten.
    """
    file = installation.file
    if file.faults:
        return saved
    replaced = {
        key
        for key, value in changes_in(file.settings).items()
        if key == PIN_KEY or not definitions()[key].label or _same(saved.values.get(key), value)
    }
    in_file = Catalog(file.own_tables).own
    return structs.replace(
        saved,
        values={key: value for key, value in saved.values.items() if key not in replaced},
        tables={
            name: table
            for name, table in saved.tables.items()
            if not _same(table.section, in_file.get(name))
        },
    )


def _same(saved: object, read: object) -> bool:
    """A tuple comes back from the database as a list."""
    return json.encode(saved) == json.encode(read)
