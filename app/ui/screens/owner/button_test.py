"""The self-test of the buttons, their keys and their lamps."""

from collections import Counter
from functools import partial

from app.language import _, ngettext
from app.owner.wiring import wiring_of
from app.ui import theme
from app.ui.cabinet_buttons import TARGETS
from app.ui.geometry import Box
from app.ui.host import Host
from app.ui.page import Page
from app.ui.screens.base import Screen
from app.ui.screens.owner.assigning import AssignButtonsScreen, controls_of
from app.ui.widgets.basics import Meter, Panel, Text
from hardware.buttons import BUTTON_NAMES, ButtonName, button_label

# With the 0.6 s that make a press a hold, three seconds: longer than a test, but not yet stuck.
_LEAVING_STEPS = 24
_LEAVING_STEP_SECONDS = 0.1


class ButtonTestScreen(Screen):
    """Shows and counts presses. An ordinary hold is part of the test, so only a long one leaves."""

    name = "button-test"
    allows_demo = False
    shows_held_buttons = True

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._presses = Counter[ButtonName]()
        self._leaving = 0

    def draw(self, page: Page) -> None:
        room, foot = self.frame(page, _("Self-test: buttons")).cut_bottom(70, 4)
        cells = room.rows(len(BUTTON_NAMES) + 1, 8) if page.is_portrait else room.grid(2, 4)
        for box, button in zip(cells, BUTTON_NAMES, strict=False):
            self._draw_button(page, box, button)
        assign = partial(self.as_owner, self.opens(AssignButtonsScreen))
        page.button("assign", cells[-1], _("Assign the buttons"), assign)
        if self._leaving:
            words, bar = foot.inset(0, 10).cut_bottom(12, 4)
            page.add(Text(words, _("Keep holding to go back")))
            page.add(Meter(bar.at_most(320), self._leaving / _LEAVING_STEPS, theme.ACCENT))
        else:
            page.add(Text(foot, self._instructions(), theme.SMALL + 1))
        # Timers stand still while the voice speaks, so by ear a long hold would never end.
        page.on_hold = self.back if self.host.preferences.speech else self._begin_to_leave

    def button_hints(self) -> tuple[str, str, str]:
        if self.host.preferences.speech:
            return "", _("Hold either: back"), ""
        return "", _("Hold HIT or STAY for 3 seconds: back"), ""

    def _instructions(self) -> str:
        if wiring_of(self.settings).lamps:
            return _("Each short press should count once, and put out that button’s lamp.")
        return _("Press each button. Each short press should count exactly once.")

    def _draw_button(self, page: Page, box: Box, button: ButtonName) -> None:
        is_down = button in self.host.status.held
        ground, ink = (theme.TEXT, theme.INK) if is_down else (theme.PANEL, theme.TEXT)
        above, below = Box.around(*box.centre, box.width - 24, 54).cut_top(30, 0)
        label, state = above.cut_right(128, 4)
        count = ngettext("{count} press", "{count} presses", self._presses[button])
        if button == "menu":
            count = _("Goes back")
        page.add(
            Panel(box, ground, theme.EDGE),
            Text(label, button_label(button), theme.BODY, ink, bold=True, align="left"),
            Text(state, _("Pressed") if is_down else count, theme.SMALL, ink, align="right"),
            Text(below, controls_of(self.host, button), theme.SMALL, ink, align="left", elide=True),
        )
        if button != "menu":
            tally = partial(self._presses.update, [button])
            page.target(TARGETS[button], box, tally, by_touch=False, by_buttons=False)

    def _begin_to_leave(self) -> None:
        status = self.host.status
        if holding := (status.held - status.stuck) & {"hit", "stay"}:
            self._leaving = 0
            self._go_on_leaving(holding)
        else:  # The MENU button.
            self.back()

    def _go_on_leaving(self, holding: frozenset[ButtonName]) -> None:
        if holding.isdisjoint(self.host.status.held):
            self._leaving = 0
        elif self._leaving == _LEAVING_STEPS:
            self.back()
        else:
            self._leaving += 1
            self.after(_LEAVING_STEP_SECONDS, partial(self._go_on_leaving, holding))
