"""The self-test, for whoever wires the device. It only ever reads the saved data."""

from collections.abc import Sequence
from functools import partial
from threading import Event
from typing import TYPE_CHECKING

from app.owner.diagnostics import Finding
from app.owner.findings import as_sections, gravest_of_each_topic
from app.ui import theme
from app.ui.geometry import Box
from app.ui.page import Action, Page
from app.ui.screens.dialogs import Reading
from app.ui.screens.owner.examine import examine
from app.ui.screens.owner.trials import ButtonTrial, LedTrial, TouchTrial, Trial
from app.ui.screens.working import Gauge
from app.ui.widgets.basics import Panel, Text
from app.ui.widgets.controls import Mark

if TYPE_CHECKING:
    from app.ui.touch_app import TouchApp


class _AbandonedError(Exception):
    """Nobody is waiting for the findings any more."""


class SelfTest(Trial):
    """A long history takes minutes to check, so the trials can be used meanwhile."""

    name = "self-test"

    def __init__(self, app: "TouchApp") -> None:
        super().__init__(app)
        self._is_left = Event()
        self._findings: Sequence[Finding] = ()
        self._examine()

    def back(self) -> None:
        self._is_left.set()
        super().back()

    def draw(self, page: Page) -> None:
        room, remark = self.frame(page, "Self-test").cut_bottom(24, 2)
        column, sheet = room.cut_left(170, 14)
        entries: dict[str, Action | None] = {
            "Buttons": partial(self._open, ButtonTrial),
            "LED": partial(self._open, LedTrial),
            "Touch corners": partial(self._open, TouchTrial),
            "Play a sound": self._play,
            "All findings": self._show_all if self._findings else None,
            "Check again": self._examine if self._findings else None,
        }
        for box, (label, action) in zip(column.rows(len(entries), 8), entries.items(), strict=True):
            page.button(box, label, action)
        page.add(Panel(sheet), Text(remark, "Nothing here changes the stats.", theme.SMALL))
        if self._findings:
            self._draw_findings(page, sheet.inset(14, 8))
        else:
            words, row = Box.around(*sheet.centre, sheet.width - 80, 80).rows(2)
            page.add(Text(words, "Checking the device and its saved data"))
            self._gauge.draw(page, row)

    def _draw_findings(self, page: Page, sheet: Box) -> None:
        findings = gravest_of_each_topic(self._findings)
        for row, finding in zip(sheet.rows(len(findings), 0), findings, strict=True):
            topic, found = row.cut_left(36, 0)[1].cut_left(80, 0)
            colour = theme.BAD if finding.status == "fault" else theme.MUTED
            page.add(
                Mark(row.x + 13, row.centre[1], finding.status),
                Text(topic, finding.heading, 17, bold=True, align="left"),
                Text(found, finding.found, theme.SMALL, colour, align="left", elide=True),
            )

    def _open(self, trial: type[Trial]) -> None:
        self.app.open(trial(self.app))

    def _play(self) -> None:
        self.sound("blackjack")
        if not self.app.device.sounds.available:
            self.app.toast("There is no sound on this device. All findings says why.")
        elif self.app.preferences.mute:
            self.app.toast("Sound is muted in Settings.")

    def _show_all(self) -> None:
        self.app.open(AllFindings(self.app, self._findings))

    def _examine(self) -> None:
        self._findings, self._gauge = (), Gauge(self.app)
        # Not on the game's own thread, which has to stay free for the screens that follow.
        self.app.solver.submit(self._find, self._take, self.app.fail)

    def _find(self) -> Sequence[Finding]:
        try:
            return examine(self.app, self._follow)
        except _AbandonedError:
            return ()

    def _follow(self, share: float) -> None:
        if self._is_left.is_set():
            raise _AbandonedError
        self._gauge.report(share)

    def _take(self, findings: Sequence[Finding]) -> None:
        self._findings = findings
        self.app.refresh()


class AllFindings(Trial):
    name = "findings"

    def __init__(self, app: "TouchApp", findings: Sequence[Finding]) -> None:
        super().__init__(app)
        self._sections = as_sections(findings)
        self._reading = Reading()

    def draw(self, page: Page) -> None:
        self._reading.draw(page, self.frame(page, "Self-test: all findings"), self._sections)
