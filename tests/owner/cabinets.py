"""A device without its screen: a settings file, a data folder, and the owner's jobs."""

import io

from PIL import Image

from app.owner.installation import Installation
from app.owner.launch import LaunchOptions
from app.owner.maintenance import Maintenance
from app.owner.running_game import RunningGame
from app.owner.speed import Stopwatch
from app.views.progress import ignore_progress


class Cabinet:
    def __init__(self, folder, settings=""):
        folder.mkdir(exist_ok=True)
        self.folder, self.game = folder, None
        self.restart(settings)

    def restart(self, settings=None):
        self.close()
        if settings is not None:
            (self.folder / "hitstay.toml").write_text(settings, "utf-8")
        self.installation = self.as_a_command_sees_it()
        self.game = RunningGame(LaunchOptions(installation=self.installation))
        self.session = self.game.open(ignore_progress)
        self.jobs = Maintenance(
            self.installation, self.game, None, None, lambda: 0, Stopwatch(float)
        )
        self.edit = self.jobs.setup
        return self

    def close(self):
        if self.game:
            self.game.close()

    def as_a_command_sees_it(self):
        return Installation(self.folder / "hitstay.toml", self.folder / "data")

    @property
    def setup(self):
        return self.installation.setup

    @property
    def offered(self):
        return [table.name for table in self.session.overview().tables]


def png(size=(60, 30), mode="RGBA", colour="red", kind="PNG"):
    Image.new(mode, size, colour).save(file := io.BytesIO(), kind)
    return file.getvalue()
