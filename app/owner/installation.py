"""This device's settings file, saved set-up, logo and data folder, and how they reach another.

A device cannot write its own settings file, so in a backup what the file says is saved values.
"""

from pathlib import Path

from msgspec import structs

from app.language import _
from app.owner.setup import Setup
from app.play.tables import Catalog
from app.store.durability.reader import saved_setup_in
from app.views.preferences import Preferences
from app.views.setup import MadeTable, SavedSetup, are_alike
from config import loader, locations
from config.definitions import PIN_KEY, changes_in, definitions
from config.faults import SettingsFault, excerpt
from config.logo import LogoFile, checked_logo, read_logo
from config.pin import read_pin
from config.pin_hash import hashed
from config.settings import Settings

LOG_NAME = "hitstay.log"

_COPIED_PREFERENCES = (
    *("brightness", "volume", "mute", "pace"),
    *("coach", "show_count", "four_colour", "reduced_motion"),
)


class Installation:
    """The arguments are the `--config` and `--data-dir` flags. A bad file never raises."""

    def __init__(self, settings_path: Path | None = None, data_dir: Path | None = None) -> None:
        self.data_dir = locations.data_dir(data_dir)
        self._settings_path = settings_path
        self.file = loader.load(settings_path, self.data_dir)
        self.setup = Setup(self.file, saved_setup_in(self.data_dir))

    def read_again(self) -> None:
        self.file = loader.load(self._settings_path, self.data_dir)
        self.setup = Setup(self.file, self.setup.saved)

    def adopt(self, saved: SavedSetup) -> None:
        if saved != self.setup.saved:
            self.setup = Setup(self.file, saved)

    @property
    def settings(self) -> Settings:
        return self.setup.settings

    @property
    def catalog(self) -> Catalog:
        return self.setup.catalog

    @property
    def faults(self) -> tuple[SettingsFault, ...]:
        """Those of the logo are not among them, as only `read_logo` finds them."""
        return self.setup.faults

    @property
    def notices(self) -> tuple[str, ...]:
        """All that the owner should be told about the settings file, a sentence or two each."""
        notices = tuple(map(str, self.faults))
        if ignored := self.file.ignored:
            used, other = excerpt(self.file.path.name), excerpt(ignored.name)
            notice = _(
                "{other} is ignored, because {used} is there too. Keep one of them.",
                other=other,
                used=used,
            )
            notices += (notice,)
        if word := self.file.doubtful:
            notice = _(
                '"{word}" was read as Windows-1252, which may be wrong. Save the file as UTF-8.',
                word=word,
            )
            notices += (notice,)
        return notices

    def read_logo(self) -> LogoFile:
        """The one beside the settings file, or else one that came with a backup. This is slow."""
        logo, saved = read_logo(self.file.path.parent), self.setup.saved.logo
        return LogoFile(checked_logo(saved).png) if saved and logo == LogoFile() else logo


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
        if key == PIN_KEY or not definitions()[key].label or are_alike(saved.values.get(key), value)
    }
    in_file = Catalog(file.own_tables).own
    return structs.replace(
        saved,
        values={key: value for key, value in saved.values.items() if key not in replaced},
        tables={
            name: table
            for name, table in saved.tables.items()
            if not are_alike(table.section, in_file.get(name))
        },
    )
