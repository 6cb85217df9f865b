"""Offers a newly flashed card the backups on a stick."""

from collections.abc import Sequence
from functools import partial

from app.controls.presses import Guard
from app.language import _, ngettext
from app.owner.backup_list import OfferedBackup
from app.ui import screens
from app.ui.host import Host
from app.ui.page import Page
from app.ui.screens.base import Screen
from app.ui.screens.choosing import Option
from app.ui.screens.dialogs import Answer, draw_question
from app.ui.screens.owner.restore import Taking, copy_setup, restore_all


class NewCardScreen(Screen):
    """Asks only once, since a new card has nothing to lose."""

    name = "new-card"
    allows_demo = False
    arrival_guard = Guard.ARRIVAL

    def __init__(self, host: Host, backups: Sequence[OfferedBackup]) -> None:
        super().__init__(host)
        self._backups = backups

    def draw(self, page: Page) -> None:
        backups = self._backups
        if len(backups) == 1:
            found = _(
                "This SD card is new, and the USB stick holds:\n{backup}", backup=backups[0].label
            )
        else:
            found = ngettext(
                "This SD card is new, and the USB stick holds backups of {count} device.",
                "This SD card is new, and the USB stick holds backups of {count} devices.",
                len(backups),
            )
        difference = _(
            "Restore brings back everything. The set-up is only the settings, tables, logo and PIN."
        )
        answers = [
            Answer("not-now", _("Not now"), self.back),
            Answer(
                "copy-setup", _("Copy set-up only"), partial(self._choose, copy_setup), "danger"
            ),
            Answer("restore", _("Restore"), partial(self._choose, restore_all), "danger"),
        ]
        room = self.frame(page, _("Set up from the stick?"))
        draw_question(page, room, f"{found}\n\n{difference}", answers)

    def _choose(self, take: Taking) -> None:
        backups = self._backups
        if len(backups) == 1:
            take(self, backups[0])
        else:
            options = [Option(one.label, one.note, partial(take, self, one)) for one in backups]
            self.host.go(screens.ChooserScreen, _("Choose a backup"), options)
