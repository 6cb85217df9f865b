"""Backs up to a USB stick, restores from it, and saves diagnostics on it.

The stick is looked for only when it is needed. Looking mounts it, and a stick that is not
mounted can be pulled out at any time.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from app.owner import usb
from app.play.session import Session
from app.ui import theme
from app.ui.geometry import Box
from app.ui.page import Action, Page
from app.ui.screens.base import Screen
from app.ui.screens.owner.examine import examine
from app.ui.screens.owner.outcome import Done, NotDone
from app.ui.screens.owner.restore import Backups
from app.ui.screens.working import run_long
from app.ui.widgets.basics import Text
from app.ui.widgets.buttons import Button, Glyph
from app.views.progress import Progress

Result = TypeVar("Result")

_HINT = (
    "Plug in a FAT or exFAT stick. One stick serves many devices, and nothing on it is replaced."
)
_UNSAVED = "This game is not saved, so there is nothing to back up, or to restore into."


class Usb(Screen):
    name = "usb"
    _refusal_title = ""

    def draw(self, page: Page) -> None:
        rows, remark = self.frame(page, "USB backup").inset(40, 8).cut_bottom(52)
        is_saved = self.session.mode == "saved"
        back_up, restore = (self._back_up, self._list) if is_saved else (None, None)
        entries = [
            ("Back up", "Copies the players, bankrolls, stats and history to the stick.", back_up),
            ("Restore", "Replaces them with a backup, from this device or another.", restore),
            (
                "Save diagnostics",
                "Writes the self-test’s findings and the log as text.",
                self._save,
            ),
        ]
        for box, entry in zip(rows.rows(len(entries), 12), entries, strict=True):
            self._draw_entry(page, box, *entry)
        words, colour = (_HINT, theme.TEXT) if is_saved else (_UNSAVED, theme.GOLD)
        page.add(Text(remark, words, 17, colour))

    def refused(self, reason: str) -> None:
        self.app.open(NotDone(self.app, self._refusal_title, reason))

    def _draw_entry(
        self, page: Page, box: Box, label: str, note: str, action: Action | None
    ) -> None:
        above, below = Box.around(*box.centre, box.width - 48, 60).cut_right(30)[0].cut_top(34, 0)
        colour = theme.TEXT if action else theme.MUTED
        page.add(
            Button(box, "", style="plain" if action else "disabled"),
            Text(above, label, theme.LARGE, colour, bold=bool(action), align="left"),
            Text(below, note, 18, theme.MUTED, align="left"),
        )
        if action:
            page.add(Glyph(box.right - 32, box.centre[1], "next"))
        page.target(label, box, action)

    def _back_up(self) -> None:
        job = partial(usb.back_up, self.app.installation)
        self._run("Backing up", job, partial(self._written, "Backed up"), "Not backed up")

    def _list(self) -> None:
        self._run(
            "Reading the stick",
            lambda session, progress: usb.backups(),
            lambda backups: self.app.open(Backups(self.app, backups)),
            "Nothing to restore",
        )

    def _save(self) -> None:
        def job(session: Session, progress: Progress) -> Path:
            folder = usb.folder_to_write()
            found = examine(self.app, progress)
            return usb.save_report(self.app.installation, folder, found)

        self._run("Saving diagnostics", job, partial(self._written, "Saved"), "Not saved")

    def _run(
        self,
        title: str,
        job: Callable[[Session, Progress], Result],
        then: Callable[[Result], object],
        refusal_title: str,
    ) -> None:
        self._refusal_title = refusal_title
        run_long(self.app, title, job, then)

    def _written(self, title: str, path: Path) -> None:
        words = f"The stick now has\n{path.name}\n\nWait a few seconds, then pull it out."
        self.app.open(Done(self.app, title, words))
