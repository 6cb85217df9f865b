"""The parts of the self-test that need a person: the buttons, the LED and the touch corners."""

from collections import Counter
from functools import partial

from app.controls.presses import Side
from app.language import N_, _, ngettext
from app.owner.wiring import wiring_of
from app.ui import theme
from app.ui.destinations.owner import ToButtonTest, ToLedTest, ToTouchTest
from app.ui.geometry import Box
from app.ui.host import Host
from app.ui.page import Page
from app.ui.screens.base import Screen
from app.ui.widgets.basics import Meter, Panel, Text
from app.ui.widgets.buttons import Glyph, Style
from app.ui.widgets.controls import Mark
from hardware.patterns import Pattern

# With the 0.6 s that make a press a hold, three seconds: longer than a test, but not yet stuck.
_LEAVING_STEPS = 24
_LEAVING_STEP_SECONDS = 0.1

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


class ButtonTestScreen(Screen[ToButtonTest]):
    """Shows and counts presses. An ordinary hold is part of the test, so only a long one leaves."""

    name = "button-test"
    allows_demo = False
    shows_held_buttons = True

    def __init__(self, host: Host, request: ToButtonTest) -> None:
        super().__init__(host, request)
        self._presses = Counter[Side]()
        self._leaving = 0

    def draw(self, page: Page) -> None:
        room, foot = self.frame(page, _("Self-test: buttons")).inset(40, 8).cut_bottom(56)
        pins = self.settings.buttons
        buttons = [(Side.LEFT, "HIT", pins.hit, "H"), (Side.RIGHT, "STAY", pins.stay, "S")]
        for box, (side, label, pin, key) in zip(room.columns(2, 20), buttons, strict=True):
            wired = f"GPIO{pin}" if self.host.status.has_gpio else _("The {key} key", key=key)
            self._draw_button(page, box, side, label, wired)
        words, bar = foot.cut_bottom(12, 4)
        if self._leaving:
            page.add(Text(words, _("Keep holding to go back"), colour=theme.GOLD))
            page.add(Meter(bar.inset(160, 0), self._leaving / _LEAVING_STEPS, theme.GOLD))
        else:
            page.add(
                Text(words, _("Press each button. Each short press should count exactly once."))
            )
        page.on_hold = self._begin_to_leave

    def button_hints(self) -> tuple[str, str, str]:
        return "", _("Hold either for 3 seconds: back"), ""

    def _draw_button(self, page: Page, box: Box, side: Side, label: str, wired: str) -> None:
        is_down = side in self.host.status.held
        ground, ink = (theme.GOLD, theme.INK) if is_down else (theme.PANEL, theme.TEXT)
        page.add(
            Panel(box, ground, theme.EDGE),
            Text(box.band(32, 52), label, theme.HUGE + 4, ink, bold=True),
            Text(box.band(84, 28), wired, colour=ink),
            Text(
                box.band(140, 48), _("Pressed") if is_down else _("Released"), theme.HUGE - 4, ink
            ),
            Text(
                box.band(226, 32),
                _("Short presses: {count}", count=self._presses[side]),
                theme.LARGE - 2,
                ink,
            ),
        )
        page.side(side, partial(self._presses.update, [side]), box)

    def _begin_to_leave(self) -> None:
        status = self.host.status
        if holding := status.held - status.stuck:
            self._leaving = 0
            self._go_on_leaving(holding)
        else:  # The Escape key.
            self.back()

    def _go_on_leaving(self, holding: frozenset[Side]) -> None:
        if holding.isdisjoint(self.host.status.held):
            self._leaving = 0
        elif self._leaving == _LEAVING_STEPS:
            self.back()
        else:
            self._leaving += 1
            self.after(_LEAVING_STEP_SECONDS, partial(self._go_on_leaving, holding))


class LedTestScreen(Screen[ToLedTest]):
    name = "led-test"
    allows_demo = False
    _chosen = Pattern.IDLE

    @property
    def led(self) -> Pattern:
        return self._chosen if self._chosen.repeats else Pattern.IDLE

    def draw(self, page: Page) -> None:
        grid, foot = self.frame(page, _("Self-test: LED")).inset(40, 8).cut_bottom(44)
        for box, (pattern, (label, looks)) in zip(grid.grid(2, 4), _PATTERNS.items(), strict=True):
            is_chosen = pattern is self._chosen
            show = partial(self._show, pattern)
            style: Style = "primary" if is_chosen else "plain"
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


class TouchTestScreen(Screen[ToTouchTest]):
    """It has no top bar, because the corners are those of the display itself."""

    name = "touch-test"
    allows_demo = False

    def __init__(self, host: Host, request: ToTouchTest) -> None:
        super().__init__(host, request)
        self._touched: set[str] = set()

    def draw(self, page: Page) -> None:
        display = page.display
        for height, y in (("top", display.y), ("bottom", display.bottom - _CORNER)):
            for side, x in (("left", display.x), ("right", display.right - _CORNER)):
                self._draw_corner(page, Box(x, y, _CORNER, _CORNER), f"{height}-{side}")
        sheet = Box.around(*page.box.centre, 520, 300)
        inside, row = sheet.inset(28, 22).cut_bottom(56)
        words = _(
            "Touch each corner. If a tick appears somewhere else, the picture and the touches are "
            "turned differently."
        )
        count = len(self._touched)
        tally = ngettext("{count} of 4 corners", "{count} of 4 corners", count)
        if count == 4:
            tally = _("All four corners work")
        page.add(
            Panel(sheet),
            Text(inside.band(0, 34), _("Self-test: touch"), theme.LARGE, bold=True),
            Text(inside.band(42, 80), words),
            Text(inside.band(130, 44), tally, theme.LARGE + 4, theme.GOLD, bold=True),
        )
        page.button("done", row, _("Done"), self.back, style="primary")

    def _draw_corner(self, page: Page, box: Box, corner: str) -> None:
        face = box.inset(6)
        mark = (
            Mark(*box.centre, "ok", 26)
            if corner in self._touched
            else Glyph(*box.centre, "plus", 36)
        )
        page.add(Panel(face, edge=theme.GOLD), mark)
        page.target(corner, box, partial(self._touched.add, corner), glow=face, by_buttons=False)
