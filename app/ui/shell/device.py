"""The LED, the sound and the backlight, as the app wants them."""

from collections.abc import Callable, Sequence
from typing import Any

from app.language import _
from app.owner.wiring import wiring_of
from app.ui.shell.window import is_on_console
from app.ui.sound.sounds import Sounds
from app.ui.speech.voice import Voice
from app.views.preferences import Preferences
from config.settings import Settings
from hardware import espeak
from hardware.buttons import Edge
from hardware.displays import set_backlight
from hardware.panel import ControlPanel
from hardware.patterns import Pattern
from hardware.sound_cards import SoundCard, SoundState, find_cards

# A veil is for displays without a backlight, and must never hide the screen altogether.
_DARKEST_VEIL = 0.85


class Device:
    def __init__(
        self,
        settings: Settings,
        on_edge: Callable[[Edge], None],
        clock: Callable[[], float],
        pin_factory: Any = None,
    ) -> None:
        self.panel = ControlPanel(wiring_of(settings), on_edge, clock, pin_factory)
        # A desktop has its own way to choose the output.
        cards = self._find_cards if is_on_console() else None
        self.sounds = Sounds(cards)
        self.voice = Voice(self.sounds)
        self.veil = 0.0
        """How much black to lay over the picture, where no backlight can be turned down."""
        self._settings = settings
        self._resting: Pattern | None = None
        self._brightness: int | None = None

    def sound_state(self) -> SoundState:
        return self.sounds.state

    def speech_obstacle(self) -> str:
        """Why speech would not be heard, or nothing if it would."""
        if not espeak.is_installed():
            return _("Speech needs the program espeak-ng, which is not installed.")
        if not (self._settings.sound.enabled and self._settings.sound.max_volume):
            return _("Speech needs sound, which the owner has switched off.")
        if self.sounds.is_silent:
            return _("Speech needs a speaker, and no sound card was found.")
        return ""

    def use(self, settings: Settings) -> None:
        """Follow new settings. The pins are left to `panel.rewire`, which is slow."""
        earlier, self._settings = self._settings, settings
        if settings.sound.enabled and not earlier.sound.enabled:
            self.sounds.start()

    def rest_on(self, pattern: Pattern) -> None:
        if pattern is not self._resting:
            self._resting = pattern
            self.panel.led.show(pattern)

    def flash(self, pattern: Pattern) -> None:
        """Play a result once, then idle."""
        self._resting = Pattern.IDLE
        self.panel.led.show(pattern, then=Pattern.IDLE)

    def follow(self, preferences: Preferences, dimmed: bool, shows_demo: bool) -> None:
        sound, display = self._settings.sound, self._settings.display
        self.sounds.volume = preferences.volume / 100 * sound.max_volume / 100
        self.sounds.muted = preferences.mute or not sound.enabled
        brightness = min(preferences.brightness, display.dim_brightness if dimmed else 100)
        brightness = 100 if shows_demo else brightness
        if brightness != self._brightness:
            self._brightness = brightness
            # On a desktop the backlight is not ours to change.
            lit = is_on_console() and set_backlight(brightness / 100)
            self.veil = 0 if lit else _DARKEST_VEIL * (1 - brightness / 100)

    def _find_cards(self) -> Sequence[SoundCard]:
        return find_cards(self._settings.sound.output)

    def close(self) -> None:
        self.panel.close()
        self.voice.close()
        self.sounds.close()
        if is_on_console() and self._brightness not in (None, 100):
            set_backlight(1)
