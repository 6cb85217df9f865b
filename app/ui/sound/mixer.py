"""The SDL mixer that comes with Kivy, called directly.

Kivy's own audio layer opens the sound card on the calling thread and never closes it, so SDL
would go on mixing silence for as long as the device stood idle.
"""

import ctypes
import os
from contextlib import suppress

from app.ui.kivy_internals import load_sdl
from app.ui.sound.names import SAMPLE_RATE

# From SDL.h and SDL_mixer.h.
INIT_AUDIO = 0x10
SIGNED_16_BIT_LITTLE_ENDIAN = 0x8010
FULL_VOLUME = 128
ANY_CHANNEL = EVERY_CHANNEL = NO_TIME_LIMIT = -1

CHANNELS = 16
SPEECH_CHANNEL = 0
BUFFER_SAMPLES = 1024


class Chunk(ctypes.Structure):
    """SDL's Mix_Chunk. It must be kept for as long as it may be playing."""

    _fields_ = (
        ("allocated", ctypes.c_int),
        ("samples", ctypes.c_char_p),
        ("size", ctypes.c_uint32),
        ("volume", ctypes.c_uint8),
    )

    def __init__(self, samples: bytes) -> None:
        super().__init__(0, samples, len(samples), FULL_VOLUME)


class Mixer:
    """An open sound card, for use from one thread. Raises OSError if there is none."""

    def __init__(self, alsa_device: str | None = None) -> None:
        if alsa_device:
            # By name, SDL opens only the raw devices of its own list.
            os.environ["AUDIODEV"] = alsa_device
        self._sdl = sdl = load_sdl()
        _hush_alsa()
        if sdl.SDL_InitSubSystem(INIT_AUDIO):
            raise self._error()
        # Mono, with SDL converting to whatever the card needs.
        if sdl.Mix_OpenAudioDevice(
            SAMPLE_RATE, SIGNED_16_BIT_LITTLE_ENDIAN, 1, BUFFER_SAMPLES, None, 0
        ):
            error = self._error()
            sdl.SDL_QuitSubSystem(INIT_AUDIO)
            raise error
        sdl.Mix_AllocateChannels(CHANNELS)
        sdl.Mix_ReserveChannels(SPEECH_CHANNEL + 1)

    def play(self, chunk: Chunk, volume: float, channel: int = ANY_CHANNEL) -> None:
        """A channel that is named stops what it was playing."""
        # Squared, so that half way along a volume control sounds about half as loud.
        chunk.volume = max(1, round(min(volume, 1) ** 2 * FULL_VOLUME))
        self._sdl.Mix_PlayChannelTimed(channel, ctypes.byref(chunk), 0, NO_TIME_LIMIT)

    def speak(self, samples: bytes, volume: float) -> None:
        """Play a sentence in place of the last. An empty one only stops that."""
        self._sdl.Mix_HaltChannel(SPEECH_CHANNEL)
        self._sentence = Chunk(samples)
        if samples:
            self.play(self._sentence, volume, SPEECH_CHANNEL)

    @property
    def playing(self) -> bool:
        return bool(self._sdl.Mix_Playing(EVERY_CHANNEL))

    def close(self) -> None:
        self._sdl.Mix_CloseAudio()
        self._sdl.SDL_QuitSubSystem(INIT_AUDIO)

    def _error(self) -> OSError:
        self._sdl.SDL_GetError.restype = ctypes.c_char_p
        return OSError(self._sdl.SDL_GetError().decode(errors="replace"))


def _hush_alsa() -> None:
    """With no card ALSA prints eight lines of its own at every try; SDL's one line will do."""
    with suppress(OSError):
        alsa = ctypes.CDLL("libasound.so.2")
        # Any harmless C function serves. A Python one could be called as Python shuts down.
        alsa.snd_lib_error_set_handler(alsa.snd_asoundlib_version)
