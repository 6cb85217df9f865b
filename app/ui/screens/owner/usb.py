"""Backs up to a USB stick, restores from it, and saves diagnostics on it.

The stick is looked for only when it is needed. Looking mounts it, and a stick that is not
mounted can be pulled out at any time.
"""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from app.language import _
from app.owner.maintenance import Maintenance
from app.ui import screens, theme
from app.ui.page import Page
from app.ui.screens.base import Screen
from app.ui.widgets.basics import Text
from app.views.progress import Progress

Result = TypeVar("Result")


class UsbScreen(Screen):
    name = "usb"

    def draw(self, page: Page) -> None:
        rows, remark = self.frame(page, _("USB backup")).at_most(680, 480).cut_bottom(66)
        is_saved = self.host.status.mode == "saved"
        back_up, restore = (self._back_up, self._list) if is_saved else (None, None)
        entries = [
            (
                "back-up",
                _("Back up"),
                _("Copies the players, records and set-up."),
                back_up,
            ),
            (
                "restore",
                _("Restore"),
                _("Takes a backup from the stick, or only its set-up."),
                restore,
            ),
            (
                "diagnostics",
                _("Save diagnostics"),
                _("Writes the self-test’s findings and the log as text."),
                self._save,
            ),
        ]
        for box, (key, label, note, action) in zip(rows.rows(len(entries)), entries, strict=True):
            page.row(key, box, label, action, note=note)
        if is_saved:
            words = _(
                "Plug in a FAT or exFAT stick. One stick serves many devices, "
                "and nothing on it is replaced."
            )
        else:
            words = _("This game is not saved, so there is nothing to back up, or to restore into.")
        page.add(Text(remark, words, 17, theme.TEXT if is_saved else theme.NOTICE))

    def _back_up(self) -> None:
        written = partial(self._written, _("Backed up"))
        self._run(_("Backing up"), Maintenance.back_up, written, _("Not backed up"))

    def _list(self) -> None:
        self._run(
            _("Reading the stick"),
            lambda maintenance, progress: maintenance.stick_backups(),
            lambda backups: self.host.go(screens.RestoreScreen, backups),
            _("Nothing to restore"),
        )

    def _save(self) -> None:
        written = partial(self._written, _("Saved"))
        self._run(_("Saving diagnostics"), Maintenance.save_diagnostics, written, _("Not saved"))

    def _run(
        self,
        title: str,
        job: Callable[[Maintenance, Progress], Result],
        then: Callable[[Result], object],
        refusal_title: str,
    ) -> None:
        def refused(reason: str) -> None:
            self.host.go(screens.NotDoneScreen, refusal_title, reason)

        self.host.go(screens.WorkingScreen, title, job, then, refused)

    def _written(self, title: str, file: str) -> None:
        words = _("The stick now has\n{file}\n\nWait a few seconds, then pull it out.", file=file)
        self.host.go(screens.DoneScreen, title, words)
