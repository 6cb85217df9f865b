"""Plays sounds without ever making the UI wait, and lets the sound card rest between games."""

import logging
import time
from collections.abc import Callable, Sequence
from functools import partial
from queue import Empty, SimpleQueue
from threading import Event, Thread
from typing import TYPE_CHECKING

from app.ui.sound.names import SoundName
from hardware.sound_cards import SoundCard, SoundState

if TYPE_CHECKING:
    from app.ui.sound.mixer import Chunk, Mixer

log = logging.getLogger(__name__)

REST_AFTER_SECONDS = 10.0
"""Long enough to stay open from move to move: some speakers pop, or wake slowly."""
RETRY_AFTER_SECONDS = 60.0
RESCAN_SECONDS = 3.0
TOO_LATE_SECONDS = 1.0
SAME_MOMENT_SECONDS = 0.04
_OPENING_SECONDS = 10.0

_Request = Callable[[], None]


class Sounds:
    """Silent, and free, until started. With no sound card it simply stays silent.

    `find_cards` lists the cards to try, best first. Without it the system's default is used.
    """

    def __init__(self, find_cards: Callable[[], Sequence[SoundCard]] | None = None) -> None:
        self.volume = 1.0
        self.muted = False
        self.stays_open = False
        """The card never rests. Speech needs that, as a waking speaker swallows the first words."""
        self.state = SoundState(False)
        self._find_cards = find_cards
        self._cards: Sequence[SoundCard | None] = [None]
        self._requests: SimpleQueue[_Request | None] = SimpleQueue()
        self._last_asked: dict[SoundName, float] = {}
        self._thread = Thread(target=self._serve, name="sound", daemon=True)
        self._chunks: dict[SoundName, Chunk] = {}
        self._mixer: Mixer | None = None
        self._retry_at = 0.0

    @property
    def is_silent(self) -> bool:
        """No card opened when they were last tried."""
        return bool(self._retry_at) and not self.state.works

    def start(self) -> None:
        """Look for a sound card and make the sounds, in the background. This imports numpy."""
        if self._thread.ident is None:
            self._thread.start()

    def play(self, name: SoundName) -> None:
        """Several of one sound at the same moment, as in a skipped deal, play as one."""
        now = time.monotonic()
        repeated = now < self._last_asked.get(name, 0) + SAME_MOMENT_SECONDS
        if self._thread.is_alive() and self.volume > 0 and not self.muted and not repeated:
            self._last_asked[name] = now
            self._requests.put(partial(self._play, name, self.volume, now))

    def speak(self, samples: bytes, volume: float) -> bool:
        """Play a sentence, even while muted. Waits until it has begun, and says whether it has."""
        begun = Event()

        def begin() -> None:
            if mixer := self._best_mixer():
                mixer.speak(samples, volume)
            begun.set()

        if not self._thread.is_alive():
            return False
        self._requests.put(begin)
        return begun.wait(_OPENING_SECONDS) and self.state.works

    def hush(self) -> None:
        """Stop the sentence that is playing."""
        if self._thread.is_alive():
            self._requests.put(self._hush)

    def close(self) -> None:
        """Call this before the window closes, since that shuts SDL down."""
        if self._thread.is_alive():
            self._requests.put(None)
            self._thread.join(timeout=2)

    def _serve(self) -> None:
        self._cards_have_changed()
        self._wake()
        self._rest()
        while request := self._next_request():
            request()
        self._rest()

    def _play(self, name: SoundName, volume: float, asked_at: float) -> None:
        mixer = self._best_mixer()
        if mixer and time.monotonic() < asked_at + TOO_LATE_SECONDS:
            mixer.play(self._chunks[name], volume)

    def _hush(self) -> None:
        if self._mixer:
            self._mixer.speak(b"", 0)

    def _best_mixer(self) -> "Mixer | None":
        if self._cards_have_changed():
            self._rest()
        return self._wake()

    def _next_request(self) -> _Request | None:
        """While waiting, close a card that has gone quiet, and try one that is plugged in."""
        rescan = RESCAN_SECONDS if self._find_cards else None
        while True:
            try:
                return self._requests.get(timeout=REST_AFTER_SECONDS if self._mixer else rescan)
            except Empty:
                if not self._mixer and self._cards_have_changed():
                    self._wake()
                if self._mixer and not (self._mixer.playing or self.stays_open):
                    self._rest()

    def _cards_have_changed(self) -> bool:
        if not self._find_cards or (cards := self._find_cards()) == self._cards:
            return False
        self._cards, self._retry_at = cards, 0.0
        return True

    def _wake(self) -> "Mixer | None":
        if not self._mixer and time.monotonic() >= self._retry_at:
            self.state = self._open()
        if self._mixer and not self._chunks:
            from app.ui.sound.mixer import Chunk
            from app.ui.sound.synth import synthesise

            self._chunks = {name: Chunk(samples) for name, samples in synthesise().items()}
        return self._mixer

    def _open(self) -> SoundState:
        """Open the first card that will open. A monitor without speakers, for one, will not."""
        from app.ui.sound.mixer import Mixer

        reason = "no sound card was found"
        for card in self._cards:
            try:
                self._mixer = Mixer(card.alsa_device if card else None)
            except OSError as error:
                reason = str(error)
                continue
            if card and card != self.state.card:
                log.info("sound: %s", card.name)
            return SoundState(True, card)
        if self.state.works or not self._retry_at:
            log.info("no sound: %s", reason)
        self._retry_at = time.monotonic() + RETRY_AFTER_SECONDS
        return SoundState(False)

    def _rest(self) -> None:
        if self._mixer:
            self._mixer.close()
            self._mixer = None
