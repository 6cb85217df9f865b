"""The set-up in force: what is saved with the data, under what the settings file changes."""

import logging
from collections.abc import Mapping
from functools import cached_property
from typing import Any

from app.owner.assigning import ASSIGNABLE
from app.play.tables import Catalog, Table
from app.views.preferences import Preferences
from app.views.setup import MadeTable, SavedSetup
from config import logo
from config.definitions import OFFERED_KEY, PIN_KEY, changes_in, definitions, value_of, with_values
from config.loader import LoadedSettings
from config.pin import LOCKED
from config.pin_hash import is_hashed
from config.reader import Reader
from config.values import BadValueError, fold, read_value
from config.wiring import resolve_clashes

_log = logging.getLogger(__name__)


class Setup:
    """It never changes, so any thread may read it. A change makes a new one."""

    def __init__(self, file: LoadedSettings, saved: SavedSetup) -> None:
        self.saved = saved
        self.locked = frozenset(changes_in(file.settings))
        """The keys that the settings file changes from their defaults."""
        self.from_saved = _checked(saved.values, self.locked)
        """The saved values that are in force."""
        reader = Reader()
        self.settings = resolve_clashes(with_values(file.settings, self.from_saved), reader)
        in_file = set(map(fold, file.own_tables))
        self.made: Mapping[str, MadeTable] = {
            name: table for name, table in saved.tables.items() if name not in in_file
        }
        """The tables that can be edited on the screen."""
        self.catalog = self._catalog(file)
        self.faults = (*file.faults, *reader.faults, *self.catalog.faults)

    @property
    def has_pin(self) -> bool:
        return bool(self.settings.owner.pin)

    @property
    def has_file_pin(self) -> bool:
        """Whether the PIN in force is the settings file's. A visitor could have set any other."""
        return PIN_KEY in self.locked

    @cached_property
    def default_preferences(self) -> Preferences:
        """What each visitor starts with."""
        named = ((key, one.preference) for key, one in definitions().items())
        return Preferences(**{name: value_of(self.settings, key) for key, name in named if name})

    @property
    def owners_tables(self) -> tuple[Table, ...]:
        """Those that the owner can put on offer: all but the players' own."""
        return tuple(one for one in self.catalog.tables if one.name not in self.players_tables)

    @property
    def copied(self) -> tuple[str, ...]:
        """What came with a backup and has no row in the owner's menu: keys, and the logo."""
        keys = tuple(
            key for key in self.from_saved if not (definitions()[key].label or key in ASSIGNABLE)
        )
        return (*keys, logo.FILE_NAME) if self.saved.logo else keys

    @cached_property
    def players_tables(self) -> tuple[str, ...]:
        return tuple(name for name, table in self.made.items() if table.maker is not None)

    def may_edit_table(self, name: str, player_id: int) -> bool:
        """Whether this player needs no PIN for it."""
        return name in self.made and self.made[name].maker == player_id

    def _catalog(self, file: LoadedSettings) -> Catalog:
        sections = {**file.own_tables, **{name: one.section for name, one in self.made.items()}}
        everything = Catalog(sections)
        known = [one.name for one in everything.tables if one.name not in self.players_tables]
        offered = list(self.settings.tables.offered)
        if offered == list(self.from_saved.get(OFFERED_KEY, ())):
            # A table may have left the file since it was ticked on the screen. That is no fault.
            offered = [name for name in offered if fold(name) in known]
        if not (offered or self.players_tables):
            return everything
        if not set(map(fold, offered)) & set(known):
            offered += known
        players_own = self.players_tables if self.settings.tables.players_own else ()
        return Catalog(sections, [*offered, *players_own])


def _checked(values: Mapping[str, Any], locked: frozenset[str]) -> dict[str, Any]:
    checked: dict[str, Any] = {}
    for key, definition in definitions().items():
        if key not in values or key in locked:
            continue
        if key == PIN_KEY:
            checked[key] = values[key] if is_hashed(values[key]) else LOCKED
            continue
        try:
            checked[key] = read_value(values[key], definition.kind)
        except BadValueError as error:
            _log.warning("The saved %s gives way to its default. %s", key, error)
    return checked
