"""Backups, as the owner meets them: back up, choose a backup, look at it, and restore it.

The stick is looked for only when it is needed. Looking mounts it, and a stick that is not
mounted can be pulled out at any time.
"""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from app.controls.presses import Guard
from app.games.errors import RefusedError
from app.language import _, ngettext, number
from app.owner.backups import DeviceBackups, OfferedBackup, device_label
from app.owner.maintenance import Maintenance
from app.ui import screens, theme
from app.ui.geometry import FILL, Box, Share
from app.ui.host import Host
from app.ui.page import Action, Page
from app.ui.screens.base import LoadingScreen, Screen
from app.ui.screens.dialogs import Answer, draw_answers, draw_question
from app.ui.screens.paging import Pager
from app.ui.screens.records.history import date_and_time
from app.ui.widgets.basics import Panel, Text
from app.views.backups import BackupSummary
from app.views.progress import Progress

Result = TypeVar("Result")

_NAMES_SHOWN = 3
_UNKNOWN = "–"


class UsbScreen(Screen):
    name = "usb"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._device = device_label(self.settings.device.name)

    def draw(self, page: Page) -> None:
        rows, remark = self.frame(page, _("USB backup")).at_most(680, 500).cut_bottom(86)
        is_real = self.host.status.mode != "practice"
        entries: list[tuple[str, str, str, Action | None]] = [
            (
                "back-up",
                _("Back up"),
                _("Copies the players, records and set-up."),
                partial(back_up, self.host) if is_real else None,
            ),
            (
                "restore",
                _("Restore"),
                _("Takes a backup, or only its set-up."),
                self.opens(RestoreScreen) if is_real else None,
            ),
            (
                "diagnostics",
                _("Save diagnostics"),
                _("Writes the self-test’s findings and the log as text."),
                self._save_diagnostics,
            ),
        ]
        for box, (key, label, note, action) in zip(rows.rows(len(entries)), entries, strict=True):
            page.row(key, box, label, action, note=note)
        if is_real:
            words = _(
                "Plug in a FAT or exFAT stick. Nothing on it is replaced.\n"
                "This device’s backups are named {device}",
                device=self._device,
            )
        else:
            words = _("This game is not saved, so there is nothing to back up, or to restore into.")
        page.add(Text(remark, words, 17, theme.TEXT if is_real else theme.NOTICE, elide=True))

    def _save_diagnostics(self) -> None:
        written = partial(_say_written, self.host, _("Saved"))
        _work(
            self.host,
            _("Saving diagnostics"),
            Maintenance.save_diagnostics,
            written,
            _("Not saved"),
        )


def back_up(host: Host) -> None:
    written = partial(_say_written, host, _("Backed up"))
    _work(
        host,
        _("Backing up"),
        lambda jobs, progress: jobs.backups.back_up(progress),
        written,
        _("Not backed up"),
    )


def _work(
    host: Host,
    title: str,
    job: Callable[[Maintenance, Progress], Result],
    then: Callable[[Result], object],
    refusal_title: str,
) -> None:
    def refused(reason: str) -> None:
        host.go(screens.NotDoneScreen, refusal_title, reason)

    host.go(screens.WorkingScreen, title, job, then, refused)


def _say_written(host: Host, title: str, file: str) -> None:
    words = _("The stick now has\n{file}\n\nWait a few seconds, then pull it out.", file=file)
    host.go(screens.DoneScreen, title, words)


class _Row(NamedTuple):
    key: Hashable
    title: str
    note: str
    action: Action


def _draw_rows(page: Page, room: Box, rows: Sequence[_Row], pager: Pager) -> None:
    def draw_row(page: Page, box: Box, row: _Row) -> None:
        page.row(row.key, box, row.title, row.action, note=row.note, elide=True)

    pager.fill(page, room.at_most(720), rows, draw_row, height=84 if page.is_portrait else 60)


class _Found(NamedTuple):
    on_sticks: list[DeviceBackups]
    stick_problem: str
    on_the_card: DeviceBackups


class RestoreScreen(LoadingScreen[_Found]):
    """Lists the card's own backups, and each device that has any on a stick.

    `after_fault` says that the saved game does not work.
    """

    name = "backups"
    allows_demo = False

    def __init__(self, host: Host, *, after_fault: bool = False) -> None:
        super().__init__(host)
        self._after_fault = after_fault
        self._pager = Pager()

    def reload(self) -> None:
        if not self._has_data:
            self.maintain(_find_backups, self._take)

    def draw(self, page: Page) -> None:
        rows = [
            _Row(("device", at), _whose(its[0]), _contents(its[0]), partial(self._open, its))
            for at, its in enumerate(self.data.on_sticks)
        ]
        if own := self.data.on_the_card:
            count = ngettext("{count} backup", "{count} backups", len(own))
            note = _("{backups}, with whatever a restore has replaced", backups=count)
            rows.insert(0, _Row("card", _("Kept on this device"), note, partial(self._open, own)))
        if not self.data.on_sticks:
            note = _("Plug one in, and look again")
            rows.append(_Row("look-again", _("USB stick"), note, self._look_again))
        _draw_rows(page, self.frame(page, _("Choose a backup")), rows, self._pager)

    def _look_again(self) -> None:
        def show(found: _Found) -> None:
            self._take(found)
            if found.stick_problem:
                self.host.go(screens.NotDoneScreen, _("Nothing to restore"), found.stick_problem)

        self.maintain(_find_backups, show)

    def _open(self, backups: DeviceBackups) -> None:
        first = backups[0]
        if first.is_on_stick and len(backups) == 1:
            _preview(self.host, first, self._after_fault)
        else:
            title = first.device if first.is_on_stick else _("Kept on this device")
            rows = [(backup.title, backup) for backup in backups]
            self.host.go(BackupListScreen, title, rows, self._after_fault)


def _find_backups(jobs: Maintenance) -> _Found:
    own = jobs.backups.on_the_card()
    try:
        return _Found(jobs.backups.on_sticks(), "", own)
    except RefusedError as refusal:
        return _Found([], str(refusal), own)


class BackupListScreen(Screen):
    """Backups to choose from, each under a title."""

    name = "backup-list"
    allows_demo = False

    def __init__(
        self,
        host: Host,
        title: str,
        titled: Sequence[tuple[str, OfferedBackup]],
        after_fault: bool = False,
    ) -> None:
        super().__init__(host)
        self._title, self._titled, self._after_fault = title, titled, after_fault
        self._pager = Pager()

    def draw(self, page: Page) -> None:
        show = partial(_preview, self.host, after_fault=self._after_fault)
        rows = [
            _Row(("backup", at), title, _contents(backup), partial(show, backup))
            for at, (title, backup) in enumerate(self._titled)
        ]
        _draw_rows(page, self.frame(page, self._title), rows, self._pager)


def _preview(host: Host, backup: OfferedBackup, after_fault: bool) -> None:
    if backup.summary:
        host.go(PreviewScreen, backup, after_fault)
    else:
        host.go(screens.NotDoneScreen, _("Not restored"), backup.problem)


class PreviewScreen(LoadingScreen[OfferedBackup]):
    """Shows a backup beside what it would replace."""

    name = "backup-preview"
    allows_demo = False
    arrival_guard = Guard.PROMPT

    def __init__(self, host: Host, backup: OfferedBackup, after_fault: bool = False) -> None:
        super().__init__(host)
        self._backup, self._after_fault = backup, after_fault

    def reload(self) -> None:
        self.maintain(lambda jobs: jobs.backups.present(), self._take)

    def draw(self, page: Page) -> None:
        words = _("Restore replaces all of this, with the set-up and PIN. A copy is kept first.")
        columns = {_("Backup"): self._backup, _("Here now"): self.data}
        answers = [Answer("cancel", _("Cancel"), self.back)]
        answers += _ways_to_take(self, self._backup, self._after_fault)
        _draw_preview(page, self.frame(page, _("Restore this backup?")), columns, words, answers)


class NewCardScreen(Screen):
    """Offers a newly flashed card the newest backup of each device on the stick."""

    name = "new-card"
    allows_demo = False
    arrival_guard = Guard.ARRIVAL

    def __init__(self, host: Host, backups: Sequence[OfferedBackup]) -> None:
        super().__init__(host)
        self._backups = backups

    def draw(self, page: Page) -> None:
        backups, room = self._backups, self.frame(page, _("Set up from the stick?"))
        not_now = Answer("not-now", _("Not now"), self.back)
        if len(backups) == 1:
            words = _(
                "Restore brings back everything. "
                "The set-up is only the settings, tables, logo and PIN."
            )
            answers = [not_now, *_ways_to_take(self, backups[0], after_fault=False)]
            _draw_preview(page, room, {_("On the stick"): backups[0]}, words, answers)
            return
        words = ngettext(
            "This SD card is new, and the USB stick holds backups of {count} device.",
            "This SD card is new, and the USB stick holds backups of {count} devices.",
            len(backups),
        )
        choose = self.opens(
            BackupListScreen, _("Choose a backup"), [(one.device, one) for one in backups]
        )
        draw_question(
            page, room, words, [not_now, Answer("choose", _("Choose a backup"), choose, "primary")]
        )


def _ways_to_take(screen: Screen, backup: OfferedBackup, after_fault: bool) -> list[Answer]:
    """The answers that restore a backup or copy its set-up, once the PIN has been given."""
    host = screen.host
    game_works = host.status.mode == "saved" and not after_fault

    def restore() -> None:
        def job(jobs: Maintenance, progress: Progress) -> None:
            jobs.backups.restore(backup, progress, after_fault=after_fault)

        _work(host, _("Restoring"), job, restored, _("Not restored"))

    def restored(none: None) -> None:
        assert backup.summary
        host.go(screens.StartingScreen, None if game_works else "saved")
        host.toast(_("Restored {contents}.", contents=backup.summary.contents))

    def copy() -> None:
        def job(jobs: Maintenance, progress: Progress) -> None:
            jobs.backups.copy_setup(backup, progress)

        _work(host, _("Copying the set-up"), job, copied, _("Not copied"))

    def copied(none: None) -> None:
        host.go(screens.StartingScreen)
        host.toast(_("The set-up has been copied."))

    answers = [
        Answer("copy-setup", _("Copy set-up only"), partial(screen.as_owner, copy), "danger"),
        Answer("restore", _("Restore"), partial(screen.as_owner, restore), "danger"),
    ]
    return answers if game_works else answers[1:]


def _draw_preview(
    page: Page, room: Box, columns: dict[str, OfferedBackup], words: str, answers: Sequence[Answer]
) -> None:
    """A table of what each column's backup holds, a sentence, and the answers."""
    above = draw_answers(page, room.at_most(760, 620), answers)
    sheet, remark = above.cut_bottom(page.text_height(words, above.width, 17) + 2, 6)
    page.add(Panel(sheet, edge=theme.EDGE), Text(remark, words, 17))
    labels = "", _("Device"), _("Last change"), _("Players"), _("Rounds"), _("Passed in Train")
    table = zip(labels, *([title, *_facts(one)] for title, one in columns.items()), strict=True)
    rows = sheet.inset(14, 6).rows([26, Share(1.5), FILL, Share(1.5), FILL, FILL], 0)
    for at, (row, (label, *cells)) in enumerate(zip(rows, table, strict=True)):
        place, *places = row.columns([120 if page.is_portrait else 190, *[FILL] * len(cells)])
        page.add(Text(place, label, theme.SMALL, theme.MUTED, align="left"))
        colour = theme.TEXT if at else theme.ACCENT
        for place, cell in zip(places, cells, strict=True):
            page.add(Text(place, cell, 17, colour, bold=not at, align="left", elide=True))
        if at:
            page.add(Panel(row.band(0, 1), theme.faded(theme.EDGE, 0.15), radius=0))


def _facts(backup: OfferedBackup) -> list[str]:
    if (held := backup.summary) is None:
        return [backup.device, *[_UNKNOWN] * 4]
    when = date_and_time(held.saved_at) if held.saved_at else _UNKNOWN
    return [backup.device, when, _first_names(held), number(held.rounds), number(held.passes)]


def _whose(backup: OfferedBackup) -> str:
    if backup.is_this_devices:
        return _("{device} (this device)", device=backup.device)
    return backup.device


def _contents(backup: OfferedBackup) -> str:
    if (held := backup.summary) is None:
        return _("Cannot be read")
    when = [date_and_time(held.saved_at)] if held.saved_at else []
    rounds = ngettext("{count} round", "{count} rounds", held.rounds)
    return " · ".join([rounds, *when, _first_names(held)])


def _first_names(held: BackupSummary) -> str:
    names, more = ", ".join(held.players[:_NAMES_SHOWN]), len(held.players) - _NAMES_SHOWN
    if more <= 0:
        return names
    return ngettext("{names} and {count} more", "{names} and {count} more", more, names=names)
