"""Lists backups, and restores the one that is chosen, or copies its set-up."""

from collections.abc import Callable, Sequence
from functools import partial

from app.language import _, ngettext
from app.owner.backup_list import OfferedBackup
from app.owner.maintenance import Maintenance
from app.ui import screens
from app.ui.host import Host
from app.ui.page import Page
from app.ui.screens.base import Screen
from app.ui.screens.choosing import Option, draw_options
from app.ui.screens.dialogs import Answer, draw_question
from app.ui.screens.paging import Pager
from app.views.backups import BackupSummary
from app.views.progress import Progress

Taking = Callable[[Screen, OfferedBackup], None]
"""Takes all or part of a backup, once the PIN has been given."""

_NAMES_SHOWN = 3


class RestoreScreen(Screen):
    """Choose a backup, and restore it.

    Given `backups`, it restores into the open game. Without, it lists those on the stick and the
    device's own, and needs no saved game to be open.
    """

    name = "backups"
    allows_demo = False

    def __init__(self, host: Host, backups: Sequence[OfferedBackup] | None = None) -> None:
        super().__init__(host)
        self._backups = backups
        self._into_open_game = backups is not None
        self._pager = Pager()

    def activate(self) -> None:
        if self._backups is None:
            self._look()

    def refused(self, reason: str) -> None:
        self.host.go(screens.NotDoneScreen, _("Not restored"), reason)

    def draw(self, page: Page) -> None:
        if self._backups is None:
            self.draw_waiting(page)
        elif self._backups:
            options = [
                Option(one.label, one.note, partial(self._read, one)) for one in self._backups
            ]
            draw_options(page, self.frame(page, _("Choose a backup")), options, self._pager)
        else:
            words = _("No backup was found.\nPlug in a USB stick that has one, and look again.")
            answers = [Answer("look-again", _("Look again"), self._look, "primary")]
            draw_question(page, self.frame(page, _("Nothing to restore")), words, answers)

    def _look(self) -> None:
        self.maintain(Maintenance.all_backups, self._show)

    def _show(self, backups: Sequence[OfferedBackup]) -> None:
        self._backups = backups

    def _read(self, backup: OfferedBackup) -> None:
        def describe(maintenance: Maintenance, progress: Progress) -> BackupSummary:
            return maintenance.describe(backup)

        ask = partial(self._ask, backup)
        self.host.go(screens.WorkingScreen, _("Reading the backup"), describe, ask, self.refused)

    def _ask(self, backup: OfferedBackup, summary: BackupSummary) -> None:
        def answer(take: Taking) -> None:
            self.back()
            take(self, backup)

        words = _(
            "It holds {rounds} and {players}:\n{names}\n\nIt replaces the players, records, "
            "set-up and PIN here. The device keeps a copy of those first.",
            names=_first_names(summary.players),
            **_counts(summary),
        )
        restore = partial(restore_all, into_open_game=self._into_open_game)
        answers = [
            Answer("cancel", _("Cancel"), self.back),
            Answer("restore", _("Restore"), partial(answer, restore), "danger"),
        ]
        if self._into_open_game:
            copy = Answer(
                "copy-setup", _("Copy set-up only"), partial(answer, copy_setup), "danger"
            )
            answers.insert(1, copy)
        self.host.go(screens.QuestionScreen, _("Restore this backup?"), words, answers)


def restore_all(screen: Screen, backup: OfferedBackup, into_open_game: bool = True) -> None:
    def restore(maintenance: Maintenance, progress: Progress) -> BackupSummary:
        summary = maintenance.describe(backup)
        if into_open_game:
            maintenance.restore(backup, progress)
        else:
            maintenance.close_and_restore(backup, progress)
        return summary

    def restored(summary: BackupSummary) -> None:
        screen.host.go(screens.StartingScreen, None if into_open_game else "saved")
        screen.host.toast(_("Restored {rounds} and {players}.", **_counts(summary)))

    def refused(reason: str) -> None:
        screen.host.go(screens.NotDoneScreen, _("Not restored"), reason)

    screen.as_owner(screen.opens(screens.WorkingScreen, _("Restoring"), restore, restored, refused))


def copy_setup(screen: Screen, backup: OfferedBackup) -> None:
    def copy(maintenance: Maintenance, progress: Progress) -> None:
        maintenance.copy_setup(backup, progress)

    def copied(none: None) -> None:
        screen.host.go(screens.StartingScreen)
        screen.host.toast(_("The set-up has been copied."))

    def refused(reason: str) -> None:
        screen.host.go(screens.NotDoneScreen, _("Not copied"), reason)

    screen.as_owner(
        screen.opens(screens.WorkingScreen, _("Copying the set-up"), copy, copied, refused)
    )


def _counts(summary: BackupSummary) -> dict[str, str]:
    return {
        "rounds": ngettext("{count} round", "{count} rounds", summary.rounds),
        "players": ngettext("{count} player", "{count} players", len(summary.players)),
    }


def _first_names(players: Sequence[str]) -> str:
    names, more = ", ".join(players[:_NAMES_SHOWN]), len(players) - _NAMES_SHOWN
    if more <= 0:
        return names
    return ngettext("{names} and {count} more", "{names} and {count} more", more, names=names)
