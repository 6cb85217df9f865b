"""Screens that say what is wrong."""

from functools import partial

from app.controls.presses import Guard
from app.language import _
from app.play.session import Session
from app.ui import screens
from app.ui.host import Host
from app.ui.page import Page
from app.ui.screens.base import Screen
from app.ui.screens.dialogs import Answer, draw_answers, draw_question
from app.ui.screens.owner.backups import back_up
from app.ui.screens.paging import Reading
from hardware.patterns import Pattern


class _FaultScreen(Screen):
    allows_demo = False
    arrival_guard = Guard.RESULT  # It comes unasked, perhaps in the midst of presses.

    @property
    def led(self) -> Pattern:
        return Pattern.FAULT


class NoticesScreen(_FaultScreen):
    name = "notices"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._reading = Reading()

    def back(self) -> None:
        """Until somebody has closed this screen, a recovery is told again at every start."""
        self.act(Session.mark_notices_seen, lambda none: Screen.back(self))

    def draw(self, page: Page) -> None:
        carry_on = Answer("carry-on", _("Carry on"), self.back, "primary")
        room = draw_answers(page, self.frame(page, _("Please check")), [carry_on], 52)
        notices = self.host.status.notices
        numbered = [
            (_("{number} of {total}", number=at, total=len(notices)), [notice])
            for at, notice in enumerate(notices, 1)
        ]
        self._reading.draw(page, room, numbered)


class StorageFaultScreen(_FaultScreen):
    name = "storage"
    keeps = 0

    def __init__(self, host: Host, reason: str) -> None:
        super().__init__(host)
        self._reason = reason

    def draw(self, page: Page) -> None:
        answers = [
            Answer(
                "try-again", _("Try again"), self.opens(screens.StartingScreen, "saved"), "primary"
            ),
            Answer(
                "unsaved", _("Play without saving"), self.opens(screens.StartingScreen, "unsaved")
            ),
            Answer("back-up", _("Back up"), partial(self.as_owner, partial(back_up, self.host))),
            Answer("restore", _("Restore"), self.opens(screens.RestoreScreen, after_fault=True)),
            Answer("quit", _("Quit"), self.opens(screens.QuitScreen)),
        ]
        advice = _("You can still play, but nothing of it will be kept.")
        room = self.frame(page, _("Hitstay cannot save"))
        draw_question(page, room, f"{self._reason}\n\n{advice}", answers)


class CrashScreen(_FaultScreen):
    name = "error"
    keeps = 0

    def __init__(self, host: Host, error: Exception) -> None:
        super().__init__(host)
        self._error = error

    def draw(self, page: Page) -> None:
        words = _(
            "Hitstay ran into a fault of its own.\nPlay goes on from the last move.\n\n"
            "The log has the details ({error}).",
            error=type(self._error).__name__,
        )
        answers = [Answer("carry-on", _("Carry on"), self.opens(screens.StartingScreen), "primary")]
        draw_question(page, self.frame(page, _("Something went wrong")), words, answers)
