"""Switches speech on and off, and keeps the narrator and the game in step."""

import logging

from app.language import _
from app.ui import screens
from app.ui.host import Host
from app.ui.shell.device import Device
from app.ui.shell.presenter import Presenter
from app.ui.shell.stack import ScreenStack
from app.ui.shell.threads import GameThread, Mailbox
from app.ui.shell.timers import Timers
from app.ui.speech.narrator import Narrator, how_it_works
from app.ui.speech.voice import Manner

log = logging.getLogger(__name__)

_SURELY_HELD = 0.2
_OPENING_SECONDS = 1
"""By then it is known whether a sound card has opened."""


class Speaking:
    def __init__(
        self,
        host: Host,
        stack: ScreenStack,
        presenter: Presenter,
        game: GameThread,
        device: Device,
        timers: Timers,
        mailbox: Mailbox,
    ) -> None:
        self.narrator = Narrator(device.voice, mailbox.post)
        self.by_halves = False
        """Two fingers asked for speech, so each half of every screen is a button."""
        self._host, self._stack, self._presenter = host, stack, presenter
        self._game, self._device, self._timers = game, device, timers
        self._is_wanted = False
        self._message = ""

    @property
    def is_on(self) -> bool:
        return self.narrator.manner is not None

    def both_held(self, by_touch: bool) -> None:
        """Switch speech on. If it is on, open its screen, and from there switch it off."""
        host, top = self._host, self._stack.top
        if obstacle := self._device.speech_obstacle():
            host.toast(obstacle)
            return
        self._use_halves(by_touch)
        self.narrator.note_action()
        if not host.preferences.speech:
            host.prefer(speech=True)
        elif isinstance(top, screens.SpeechScreen):
            top.switch_off()
        elif self._game.is_blocked or top.name == "leaving":
            self.narrator.tell_all()  # A job's outcome would be lost under another screen.
        else:
            host.go(screens.SpeechScreen, how_it_works(by_touch))

    def both_tapped(self, by_touch: bool) -> None:
        self.narrator.repeat()
        self._use_halves(by_touch)

    def note_action(self) -> None:
        self.narrator.note_action()
        if self._message != self._presenter.warning:
            self._message = ""  # The same toast may come again.

    def follow(self, *, is_pressing: bool, shows_demo: bool) -> None:
        """Call this once the page is up to date. Timers stand still while the voice speaks."""
        narrator, presenter, screen = self.narrator, self._presenter, self._stack.top
        self._follow_preferences(shows_demo)
        may_be_a_tap = presenter.filled is not None and presenter.filled < _SURELY_HELD
        if presenter.message != self._message and not may_be_a_tap:
            self._message = presenter.message
            narrator.say(self._message)
        if presenter.drawn is screen:
            narrator.follow(screen, presenter.page, is_pressing, self._game.is_blocked)
        self._timers.is_paused = narrator.is_speaking

    def _follow_preferences(self, shows_demo: bool) -> None:
        wishes, sound = self._host.preferences, self._host.setup.settings.sound
        is_wanted, was_wanted = wishes.speech and not shows_demo, self._is_wanted
        self._is_wanted = self._device.sounds.stays_open = is_wanted
        if is_wanted:
            volume = wishes.speech_volume / 100 * sound.max_volume / 100
            manner = Manner(wishes.language, wishes.speech_speed, volume)
            self.narrator.use(manner if sound.enabled else None)
        if is_wanted and not was_wanted:
            self._greet()
        elif was_wanted and not is_wanted:
            log.info("speech: off")
            self._use_halves(False)
            goodbye = _("Speech is off. Hold both buttons to switch it on.")
            self.narrator.say_goodbye("" if wishes.speech else goodbye)

    def _greet(self) -> None:
        log.info("speech: on")
        self._timers.set("speech check", _OPENING_SECONDS, self._check)
        self.narrator.say(_("Speech is on."), *how_it_works(self.by_halves))

    def _check(self) -> None:
        if obstacle := self._device.speech_obstacle():
            self._host.toast(obstacle)

    def _use_halves(self, by_halves: bool) -> None:
        self.by_halves = by_halves
        self._presenter.show_halves(by_halves)
