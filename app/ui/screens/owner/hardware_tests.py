"""Two parts of the self-test that need a person: the LED and the touch corners."""

from functools import partial

from app.language import N_, _, ngettext
from app.owner.wiring import wiring_of
from app.ui import theme
from app.ui.geometry import FILL, Box
from app.ui.host import Host
from app.ui.page import Page
from app.ui.screens.base import Screen
from app.ui.widgets.basics import Panel, Text
from app.ui.widgets.buttons import Style
from app.ui.widgets.controls import Mark
from app.ui.widgets.icons import Glyph
from hardware.patterns import Pattern

_PATTERNS = {
    Pattern.YOUR_MOVE: (N_("Your move"), N_("steady · amber")),
    Pattern.OFF: (N_("Dealer playing"), N_("off")),
    Pattern.WIN: (N_("Win"), N_("three quick flashes · green")),
    Pattern.BLACKJACK: (N_("Blackjack"), N_("six quick flashes · green")),
    Pattern.LOSS: (N_("Loss"), N_("one long fade · red")),
    Pattern.TIE: (N_("Tie"), N_("two slow flashes · blue")),
    Pattern.FAULT: (N_("Fault"), N_("repeating double blink · red")),
    Pattern.IDLE: (N_("Idle"), N_("slow breath · white")),
}

_CORNER = 88


class LedTestScreen(Screen):
    name = "led-test"
    allows_demo = False
    _chosen = Pattern.IDLE

    @property
    def led(self) -> Pattern:
        return self._chosen if self._chosen.repeats else Pattern.IDLE

    def draw(self, page: Page) -> None:
        grid, foot = self.frame(page, _("Self-test: LED")).cut_bottom(48)
        boxes = grid.rows(len(_PATTERNS)) if page.is_portrait else grid.grid(2, 4)
        for box, (pattern, (label, looks)) in zip(boxes, _PATTERNS.items(), strict=True):
            is_chosen = pattern is self._chosen
            show = partial(self._show, pattern)
            style: Style = "chosen" if is_chosen else "plain"
            page.button(pattern, box, _(label), show, note=_(looks), style=style)
        page.add(Text(foot, self._wiring(), 17))

    def _wiring(self) -> str:
        pins = [f"GPIO{pin}" for pin in wiring_of(self.settings).led]
        if not pins:
            return _("No LED is set up. Name its pins under [led] in the settings file.")
        if not self.host.status.has_gpio:
            return _("No GPIO is in use here, so no LED will light.")
        if len(pins) == 1:
            return _("The LED is on {pin}. The colours need an RGB LED.", pin=pins[0])
        red, green, blue = pins
        return _(
            "Red is on {red}, green on {green} and blue on {blue}.", red=red, green=green, blue=blue
        )

    def _show(self, pattern: Pattern) -> None:
        self._chosen = pattern
        if not pattern.repeats:
            self.host.flash(pattern)


class TouchTestScreen(Screen):
    """It has no top bar, because the corners are those of the display itself."""

    name = "touch-test"
    allows_demo = False

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._touched: set[str] = set()

    def draw(self, page: Page) -> None:
        display = page.display
        for height, y in (("top", display.y), ("bottom", display.bottom - _CORNER)):
            for side, x in (("left", display.x), ("right", display.right - _CORNER)):
                self._draw_corner(page, Box(x, y, _CORNER, _CORNER), f"{height}-{side}")
        sheet = page.box.inset(16).at_most(520, 360)
        heading, advice, result, row = sheet.inset(28, 22).rows([34, FILL, 44, 56])
        words = _(
            "Touch each corner. If a tick appears somewhere else, the picture and the touches are "
            "turned differently."
        )
        count = len(self._touched)
        tally = ngettext("{count} of 4 corners", "{count} of 4 corners", count)
        if count == 4:
            tally = _("All four corners work")
        page.add(
            Panel(sheet, edge=theme.EDGE),
            Text(heading, _("Self-test: touch"), theme.LARGE, bold=True),
            Text(advice, words),
            Text(result, tally, theme.LARGE + 4, theme.ACCENT, bold=True),
        )
        page.button("done", row, _("Done"), self.back, style="primary")

    def _draw_corner(self, page: Page, box: Box, corner: str) -> None:
        face = box.inset(6)
        mark = (
            Mark(*box.centre, "ok", 26)
            if corner in self._touched
            else Glyph(*box.centre, "plus", 36)
        )
        page.add(Panel(face, edge=theme.ACCENT), mark)
        page.target(corner, box, partial(self._touched.add, corner), glow=face, by_buttons=False)
