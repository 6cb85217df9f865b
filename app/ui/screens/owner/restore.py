"""Lists the backups on a stick, and restores one."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from app.owner import usb
from app.owner.diagnostics import MEGABYTE
from app.owner.stick_files import StickBackup
from app.play.session import Session
from app.ui.screens.choosing import Chooser, Option
from app.ui.screens.dialogs import Answer, Question
from app.ui.screens.owner.outcome import NotDone
from app.ui.screens.owner.pin import as_owner
from app.ui.screens.working import run_long
from app.views.backups import BackupSummary
from app.views.progress import Progress

if TYPE_CHECKING:
    from app.ui.touch_app import TouchApp

_NAMES_SHOWN = 3


class Backups(Chooser):
    name = "backups"

    def __init__(self, app: "TouchApp", backups: Sequence[StickBackup]) -> None:
        own = usb.identity()
        options = [Option(*_labels(one, own), partial(self._look_into, one)) for one in backups]
        super().__init__(app, "Choose a backup", options)

    def refused(self, reason: str) -> None:
        self.app.open(NotDone(self.app, "Not restored", reason))

    def _look_into(self, backup: StickBackup) -> None:
        def job(session: Session, progress: Progress) -> BackupSummary:
            return usb.describe(backup.path)

        run_long(self.app, "Reading the backup", job, partial(self._ask, backup))

    def _ask(self, backup: StickBackup, summary: BackupSummary) -> None:
        words = (
            f"It holds {summary.contents}:\n{_first_names(summary)}\n\nIt replaces all the "
            "players, bankrolls, stats and history here. The device keeps a copy of those first."
        )
        restore = Answer("Restore", partial(self._confirmed, backup, summary), "danger")
        answers = [Answer("Cancel", self.app.back), restore]
        self.app.open(Question(self.app, "Restore this backup?", words, answers))

    def _confirmed(self, backup: StickBackup, summary: BackupSummary) -> None:
        app = self.app

        def restored(_: None) -> None:
            app.start_over("starting")
            app.toast(f"Restored {summary.contents}.")

        job = partial(usb.restore, backup.path)
        app.back()
        as_owner(app, partial(run_long, app, "Restoring", job, restored))


def _labels(backup: StickBackup, own_identity: str) -> tuple[str, str]:
    size = f"{max(backup.size / MEGABYTE, 0.1):,.1f} MB"
    if not backup.identity:
        return backup.path.name, size
    origin = "This device" if backup.identity == own_identity else f"Device {backup.identity}"
    device = backup.device.replace("_", " ")
    return f"Backup {backup.number} of {device}", f"{origin} · {size}"


def _first_names(summary: BackupSummary) -> str:
    more = len(summary.players) - _NAMES_SHOWN
    return ", ".join(summary.players[:_NAMES_SHOWN]) + (f" and {more} more" if more > 0 else "")
