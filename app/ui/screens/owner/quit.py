"""Quits on a desktop; powers off or restarts the appliance, whose service never stays stopped."""

from collections.abc import Callable
from functools import partial

from app.controls.presses import Guard
from app.language import _
from app.owner.maintenance import Maintenance
from app.ui import theme
from app.ui.host import Host
from app.ui.page import Page
from app.ui.screens.base import Screen
from app.ui.screens.dialogs import Answer, draw_question
from app.ui.widgets.basics import Text
from hardware.patterns import Pattern

_PATIENCE_SECONDS = 60


class QuitScreen(Screen):
    name = "quit"
    allows_demo = False
    arrival_guard = Guard.PROMPT

    def draw(self, page: Page) -> None:
        answers = [Answer("cancel", _("Cancel"), self.back)]
        if Maintenance.can_power_off():
            words = [_("Power off the device, or restart it?")]
            off = partial(self._stop, Maintenance.power_off, _("Powering off…"))
            again = partial(self._stop, Maintenance.restart, _("Restarting…"))
            answers += [
                Answer("power-off", _("Power off"), partial(self.as_owner, off), "danger"),
                Answer("restart", _("Restart"), partial(self.as_owner, again), "danger"),
            ]
        else:
            words = [_("Quit Hitstay?")]
            leave = self.host.exit
            answers.append(Answer("quit", _("Quit"), partial(self.as_owner, leave), "danger"))
        if self.host.status.mode == "saved":
            words.append(_("Everything is saved, even a hand in play."))
        elif self.host.status.mode:
            words.append(_("This game is not saved, and will be gone."))
        draw_question(page, self.frame(page, _("Quit")), "\n\n".join(words), answers)

    def _stop(self, request: Callable[[Maintenance], None], words: str) -> None:
        self.maintain(request, lambda none: self.host.go(PoweringOffScreen, words))


class PoweringOffScreen(Screen):
    """Stays up until the system ends the program."""

    name = "leaving"
    allows_demo = False

    def __init__(self, host: Host, words: str) -> None:
        super().__init__(host)
        self._words = words

    @property
    def led(self) -> Pattern:
        return Pattern.OFF

    def activate(self) -> None:
        self.after(_PATIENCE_SECONDS, self._give_up)

    def back(self) -> None:
        """Do nothing: the request to power off cannot be taken back."""

    def draw(self, page: Page) -> None:
        page.add(Text(page.box.inset(24), self._words, theme.HUGE, bold=True))

    def _give_up(self) -> None:
        self.host.back()
        self.host.toast(_("The device did not stop. It is safe to pull the plug."))
