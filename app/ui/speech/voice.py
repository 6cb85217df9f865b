"""Says sentences aloud, on a thread of its own, through the sound card that the game uses."""

import logging
import re
from collections.abc import Callable, Sequence
from queue import SimpleQueue
from threading import Event, Thread
from time import monotonic

from msgspec import Struct

from app.language import _, ngettext
from app.ui.sound.names import SAMPLE_RATE
from app.ui.sound.sounds import Sounds
from hardware import espeak

log = logging.getLogger(__name__)

_SIGN_FIRST = re.compile(r"([$€£¥])(\d(?:[\d,.]*\d)?)")
_DOLLARS = re.compile(r"(\d(?:[\d,.]*\d)?)\s\$")
_ODDS = re.compile(r"\b(\d+):(\d)\b")
_RANGE = re.compile(r"\b(\d+) ?– ?(\d+)\b")


class Manner(Struct, frozen=True):
    language: str
    words_a_minute: int
    volume: float
    """From 0 to 1."""


class _Speech(Struct, frozen=True):
    sentences: Sequence[str]
    manner: Manner
    done: Callable[[], object]
    cut: Event


class Voice:
    """Its methods are for the UI thread, and never wait."""

    def __init__(self, sounds: Sounds) -> None:
        self._sounds = sounds
        self._speeches: SimpleQueue[_Speech | None] = SimpleQueue()
        self._cut = Event()
        self._thread = Thread(target=self._serve, name="voice", daemon=True)

    def say(self, sentences: Sequence[str], manner: Manner, done: Callable[[], object]) -> None:
        """Say these instead of anything else. The voice's thread calls `done`, come what may."""
        self.hush()
        self._cut = Event()
        self._speeches.put(_Speech(list(map(pronounceable, sentences)), manner, done, self._cut))
        if self._thread.ident is None:
            self._sounds.start()
            self._thread.start()

    def hush(self) -> None:
        self._cut.set()
        self._sounds.hush()

    def close(self) -> None:
        self.hush()
        self._speeches.put(None)

    def _serve(self) -> None:
        while speech := self._speeches.get():
            try:
                self._speak(speech)
            except OSError as error:
                log.warning("%s", error)
            finally:
                speech.done()

    def _speak(self, speech: _Speech) -> None:
        """Each sentence is made while the one before it plays, so a long text starts at once."""
        ends = 0.0
        for sentence in speech.sentences:
            if speech.cut.is_set():
                break
            samples = _samples(sentence, speech.manner)
            if speech.cut.wait(ends - monotonic()):
                break
            if not self._sounds.speak(samples, speech.manner.volume):
                return
            ends = monotonic() + len(samples) / 2 / SAMPLE_RATE
        if speech.cut.wait(ends - monotonic()):
            self._sounds.hush()  # The cut may have come just before a sentence began.


def pronounceable(text: str) -> str:
    """Spell out what espeak-ng would misread, such as "$5", "−5" and "3:2"."""

    def dollars(found: re.Match[str]) -> str:
        count = 1 if found[1] == "1" else 2
        return ngettext("{amount} dollar", "{amount} dollars", count, amount=found[1])

    def one_to_other(found: re.Match[str]) -> str:
        return _("{low} to {high}", low=found[1], high=found[2])

    def odds(found: re.Match[str]) -> str:
        return _("{pays} to {stake}", pays=found[1], stake=found[2])

    text = _DOLLARS.sub(dollars, _SIGN_FIRST.sub(r"\2 \1", text))
    text = _ODDS.sub(odds, _RANGE.sub(one_to_other, text))
    minus = _("minus")
    return text.replace("−", f" {minus} ").replace(" · ", ", ")


def _samples(sentence: str, manner: Manner) -> bytes:
    """A sentence at the mixer's own rate."""
    import numpy as np  # It is too slow to load before the first frame.

    recording = espeak.record(sentence, manner.language, manner.words_a_minute)
    wave = np.frombuffer(recording.samples, "<i2")
    if not wave.size:
        return b""
    places = np.arange(0, wave.size, recording.rate / SAMPLE_RATE)
    return bytes(np.interp(places, np.arange(wave.size), wave).astype("<i2"))
