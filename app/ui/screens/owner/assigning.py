"""The owner says which of the cabinet's buttons is which, by pressing each."""

from functools import partial

from app.controls.presses import Guard
from app.language import _, ngettext
from app.owner.assigning import Control, assignment, usual_controls
from app.owner.wiring import key_names, pad_bindings, wiring_of
from app.ui import screens
from app.ui.host import Host
from app.ui.page import Page, Spoken
from app.ui.screens.base import Screen
from app.ui.screens.dialogs import Answer, draw_question
from app.ui.screens.paging import Pager
from app.ui.screens.rows import SettingRow, draw_rows
from hardware.buttons import BUTTON_NAMES, ButtonName, button_label

_PATIENCE_SECONDS = 15


def controls_of(host: Host, button: ButtonName) -> str:
    """All that presses a button, and its lamp, in a line."""
    settings, parts = host.setup.settings, []
    wiring = wiring_of(settings)
    if host.status.has_gpio and button in wiring.buttons:
        parts.append(_("GPIO{pin}", pin=wiring.buttons[button]))
    if host.status.has_gpio and button in wiring.lamps:
        parts.append(_("lamp GPIO{pin}", pin=wiring.lamps[button]))
    numbers = [number for number, name in pad_bindings(settings.pad).items() if name == button]
    parts += [_("pad {number}", number=number) for number in numbers]
    if keys := key_names(settings.keys, button):
        names = ", ".join(key.replace("_", " ").title() for key in keys)
        parts.append(ngettext("key {names}", "keys {names}", len(keys), names=names))
    return " · ".join(parts) or _("Not set up")


class AssignButtonsScreen(Screen):
    """Open it through `Screen.as_owner`."""

    name = "assign"
    owner_only = True

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._pager = Pager()

    def draw(self, page: Page) -> None:
        rows = [
            SettingRow(
                ("assign", name), button_label(name), controls_of(self.host, name),
                partial(self._choose, name), elide=True,
            )
            for name in BUTTON_NAMES
        ]  # fmt: skip
        draw_rows(page, self.frame(page, _("Assign the buttons")), rows, self._pager)

    def _choose(self, button: ButtonName) -> None:
        """HIT and STAY cannot be reset, as their usual pins may have no buttons on them."""
        assigned = {
            key: value for key, value in usual_controls(button).items()
            if key in self.setup.from_saved
        }  # fmt: skip
        if button in ("hit", "stay") or not assigned:
            self.host.go(PressItScreen, button)
            return

        def assign() -> None:
            self.back()
            self.host.go(PressItScreen, button)

        def reset() -> None:
            self.back()
            self.maintain(lambda owner: owner.setup.change_all(assigned), lambda none: None)

        answers = [
            Answer("cancel", _("Cancel"), self.back),
            Answer("assign", _("Assign another"), assign, "primary"),
            Answer("reset", _("Unassign"), reset, "danger"),
        ]
        words = controls_of(self.host, button)
        self.host.go(screens.QuestionScreen, button_label(button), words, answers)


class PressItScreen(Screen):
    """Takes a control that is pressed twice running: once could be a spike, or a slip."""

    name = "press-it"
    allows_demo = False
    arrival_guard = Guard.ARRIVAL
    takes_controls = True

    def __init__(self, host: Host, button: ButtonName) -> None:
        super().__init__(host)
        self._button = button
        self._first: Control | None = None
        self._complaint = ""

    def activate(self) -> None:
        self._watch_spare_pins(True)
        self.after(_PATIENCE_SECONDS, self.back)

    def deactivate(self) -> None:
        super().deactivate()
        self._watch_spare_pins(False)

    def take_control(self, control: Control) -> None:
        self.after(_PATIENCE_SECONDS, self.back)
        first, self._first, self._complaint = self._first, control, ""
        if control == first:
            changes = assignment(self.settings, self._button, control)
            self.maintain(lambda owner: owner.setup.change_all(changes), self._assigned)

    def refused(self, reason: str) -> None:
        self._first, self._complaint = None, reason

    def button_hints(self) -> tuple[str, str, str]:
        return "", _("To cancel, just wait."), ""

    def draw(self, page: Page) -> None:
        name = button_label(self._button)
        words = _("Press the button or key that is to be {name}.", name=name)
        if self._first:
            words = _("Press it once more.")
        words = "\n\n".join(filter(None, (self._complaint, words)))
        room = self.frame(page, _("Assign the buttons"))
        draw_question(page, room, words, [Answer("cancel", _("Cancel"), self.back)])
        page.add(Spoken(_("To cancel, just wait.")))
        for key, target in page.targets.items():  # Every button is being listened for.
            page.targets[key] = target._replace(by_buttons=False)

    def _watch_spare_pins(self, watches: bool) -> None:
        self.host.maintain(
            lambda owner: owner.watch_spare_pins(watches), lambda none: None, blocks=True
        )

    def _assigned(self, none: None) -> None:
        self.back()
        self.host.guard(Guard.RESULT)
        self.host.toast(_("That is now {name}.", name=button_label(self._button)))
