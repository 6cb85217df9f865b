"""What the owner has set up: the settings, the tables, the logo and the data folder."""

from pathlib import Path

from app.language import _
from app.owner.setup import Setup
from app.play.saved_setup import saved_setup_in
from app.play.tables import Catalog
from app.views.setup import SavedSetup
from config import loader, locations
from config.faults import SettingsFault, excerpt
from config.logo import LogoFile, checked_logo, read_logo
from config.settings import Settings

LOG_NAME = "hitstay.log"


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
