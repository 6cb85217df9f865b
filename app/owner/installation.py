"""What the owner has set up: the settings, the tables and the data folder."""

from pathlib import Path

import config
from app.language import _
from app.play.tables import Catalog
from config import locations
from config.faults import excerpt

LOG_NAME = "hitstay.log"


class Installation:
    """The arguments are the `--config` and `--data-dir` flags. A bad file never raises."""

    def __init__(self, settings_path: Path | None = None, data_dir: Path | None = None) -> None:
        self.data_dir = locations.data_dir(data_dir)
        self.file = config.load(settings_path, self.data_dir)
        self.settings = self.file.settings
        self.catalog = Catalog(self.file.own_tables, self.settings.tables.offered)
        self.faults = self.file.faults + self.catalog.faults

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
        return notices
