"""The self-test, for whoever wires the device. It only ever reads the saved data."""

from collections.abc import Sequence

from app.language import _
from app.owner.findings import Finding, as_sections, gravest_of_each_topic
from app.owner.maintenance import Maintenance
from app.owner.speed import speed_findings
from app.ui import screens, theme
from app.ui.geometry import FILL, Box
from app.ui.host import Host
from app.ui.page import Action, Page
from app.ui.screens.base import Screen
from app.ui.screens.paging import Reading
from app.ui.screens.working import Gauge
from app.ui.widgets.basics import Panel, Text
from app.ui.widgets.controls import Mark


class _AbandonedError(Exception):
    """Nobody is waiting for the findings any more."""


class SelfTestScreen(Screen):
    """A long history takes minutes to check, so the hardware tests can be used meanwhile."""

    name = "self-test"
    allows_demo = False

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._is_left = False
        self._findings: Sequence[Finding] = ()
        self._check()

    @property
    def _all_findings(self) -> list[Finding]:
        return [*self._findings, *speed_findings(self.host.stopwatch)]

    def back(self) -> None:
        self._is_left = True
        super().back()

    def draw(self, page: Page) -> None:
        room = self.frame(page, _("Self-test"))
        entries: list[tuple[str, str, Action | None]] = [
            ("buttons", _("Buttons"), self.opens(screens.ButtonTestScreen)),
            ("led", _("LED"), self.opens(screens.LedTestScreen)),
            ("touch", _("Touch corners"), self.opens(screens.TouchTestScreen)),
            ("sound", _("Play a sound"), self._play),
            ("speed", _("Speed"), self._time_a_deal if self._findings else None),
            ("findings", _("All findings"), self._show_all if self._findings else None),
            ("check-again", _("Check again"), self._check if self._findings else None),
        ]
        buttons, sheet = page.split(room, [168 if page.is_portrait else 170, FILL])
        sheet, remark = sheet.cut_bottom(24, 2)
        boxes = buttons.rows(3 if page.is_portrait else len(entries), 6)
        if page.is_portrait:
            boxes = [
                box
                for row, count in zip(boxes, (3, 2, 2), strict=True)
                for box in row.columns(count, 6)
            ]
        for box, (key, label, action) in zip(boxes, entries, strict=True):
            page.button(key, box, label, action)
        page.add(
            Panel(sheet, edge=theme.EDGE),
            Text(remark, _("Nothing here changes the stats."), theme.SMALL),
        )
        if self._findings:
            self._draw_findings(page, sheet.inset(14, 8))
        else:
            words, row = sheet.inset(40, 0).at_most(height=100).rows([FILL, 30])
            page.add(Text(words, _("Checking the device and its saved data")))
            self._gauge.draw(page, row)

    def _draw_findings(self, page: Page, sheet: Box) -> None:
        findings = gravest_of_each_topic(self._all_findings)
        widest = max(page.lettering.width(each.heading, 17, bold=True) for each in findings)
        for row, finding in zip(sheet.rows(len(findings), 0), findings, strict=True):
            mark, topic, found = row.columns([26, widest + 1, FILL])
            colour = theme.BAD if finding.status == "fault" else theme.MUTED
            page.add(
                Mark(*mark.centre, finding.status),
                Text(topic, finding.heading, 17, bold=True, align="left"),
                Text(found, finding.found, theme.SMALL, colour, align="left", elide=True),
            )

    def _play(self) -> None:
        self.host.play_sound("blackjack")
        if not self.host.status.has_sound:
            self.host.toast(_("There is no sound on this device. All findings says why."))
        elif self.host.preferences.mute:
            self.host.toast(_("Sound is muted in Settings."))

    def _time_a_deal(self) -> None:
        self.host.show_demo(screens.SpeedTestScreen)

    def _show_all(self) -> None:
        self.host.go(FindingsScreen, self._all_findings)

    def _check(self) -> None:
        self._findings, self._gauge = (), Gauge(self.host)
        # Asked of the host, so that the findings arrive even while a hardware test is on top.
        self.host.maintain(self._find, self._take, blocks=False)

    def _find(self, maintenance: Maintenance) -> Sequence[Finding]:
        try:
            return maintenance.diagnose(self._follow)
        except _AbandonedError:
            return ()

    def _follow(self, share: float) -> None:
        if self._is_left:
            raise _AbandonedError
        self._gauge.report(share)

    def _take(self, findings: Sequence[Finding]) -> None:
        self._findings = findings


class FindingsScreen(Screen):
    name = "findings"
    allows_demo = False

    def __init__(self, host: Host, findings: Sequence[Finding]) -> None:
        super().__init__(host)
        self._sections = as_sections(findings)
        self._reading = Reading()

    def draw(self, page: Page) -> None:
        self._reading.draw(page, self.frame(page, _("Self-test: all findings")), self._sections)
