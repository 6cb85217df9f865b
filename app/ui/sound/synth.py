"""Makes every sound from noise and sine waves."""

from collections.abc import Iterable
from random import Random

import numpy as np
from numpy.typing import NDArray

from app.ui.sound.names import SAMPLE_RATE, SoundName

Wave = NDArray[np.float64]

C4, E4, G4, C5, D5, E5, G5, A5, C6, E6 = (
    440 * 2 ** (semitones / 12) for semitones in (-9, -5, -2, 3, 5, 7, 10, 12, 15, 19)
)


def synthesise() -> dict[SoundName, bytes]:
    """Every sound as mono 16-bit samples. Peaks leave room for several to play together."""
    noise = _Noise()
    sounds: dict[SoundName, tuple[Wave, float]] = {
        "tick": (_ring(0.04, {1100: 1, 2300: 0.2}), 0.10),
        "card": (_mix((0, noise.swish(0.12, 2400)), (0.085, 0.6 * noise.knock(0.06, 450))), 0.25),
        "flip": (_mix((0, 0.4 * noise.swish(0.06, 3200)), (0.05, noise.knock(0.07, 1500))), 0.28),
        "shuffle": (_shuffle(noise), 0.25),
        "chip": (_mix((0, _clink(noise, 1)), (0.055, 0.55 * _clink(noise, 1.09))), 0.28),
        "chips": (_cascade(noise, 7, 0.3), 0.3),
        "sweep": (_mix((0, noise.swish(0.34, 1100)), (0.16, 0.4 * _cascade(noise, 3, 0.12))), 0.22),
        "dice": (_dice(noise), 0.32),
        "win": (_tune(0.09, (C5, E5, G5), 0.7), 0.35),
        "blackjack": (_flourish(), 0.45),
        "five_cards": (_five_steps(), 0.42),
        "big_win": (_jackpot(noise), 0.45),
        "fanfare": (_fanfare(), 0.42),
        "loss": (_tune(0.18, (E4, C4), 0.7), 0.22),
        "tie": (_tune(0.16, (G4, G4), 0.5), 0.22),
    }
    return {name: _samples(wave, peak) for name, (wave, peak) in sounds.items()}


class _Noise:
    """Seeded, so that the sounds are the same at every start."""

    def __init__(self) -> None:
        self.random = Random(21)  # numpy.random would cost megabytes.

    def swish(self, seconds: float, hertz: float) -> Wave:
        """Card sliding on felt."""
        band = self._band(seconds, hertz)
        return band * np.hanning(len(band))

    def knock(self, seconds: float, hertz: float) -> Wave:
        return self._band(seconds, hertz) * _decay(seconds)

    def _band(self, seconds: float, hertz: float) -> Wave:
        """Noise that spreads about an octave either side of a pitch."""
        count = len(_times(seconds))
        octaves = np.log2(np.fft.rfftfreq(count, 1 / SAMPLE_RATE).clip(1) / hertz)
        white = np.frombuffer(self.random.randbytes(2 * count), dtype=np.int16)
        spectrum = np.fft.rfft(white) * np.exp(-(octaves**2))
        band = np.fft.irfft(spectrum, count)
        return band / float(np.abs(band).max())


def _shuffle(noise: _Noise) -> Wave:
    """A riffle that speeds up, and the halves pushed together."""
    starts = 0.55 * np.linspace(0, 1, 26) ** 0.8
    riffle = [(start, noise.random.uniform(0.5, 1) * noise.knock(0.03, 2000)) for start in starts]
    return _mix(*riffle, (0.58, 0.6 * noise.swish(0.22, 1600)), (0.78, noise.knock(0.07, 400)))


def _clink(noise: _Noise, pitch: float) -> Wave:
    partials = {2350 * pitch: 1, 3720 * pitch: 0.6, 5480 * pitch: 0.25}
    return _mix((0, _ring(0.07, partials)), (0, noise.knock(0.015, 3000)))


def _cascade(noise: _Noise, chips: int, seconds: float) -> Wave:
    """Chips dropped on each other, one by one."""
    vary = noise.random.uniform
    starts = (seconds * (chip + vary(0, 0.5)) / chips for chip in range(chips))
    return _mix(*((start, vary(0.5, 1) * _clink(noise, vary(0.9, 1.15))) for start in starts))


def _dice(noise: _Noise) -> Wave:
    """Two dice, each bouncing ever sooner and softer."""
    bounces = []
    for thrown, hertz in ((0, 820), (0.05, 980)):
        for bounce in range(6):
            pitch = hertz * noise.random.uniform(0.9, 1.1)
            clack = _ring(0.05, {pitch: 0.6, 2.3 * pitch: 0.3}) + noise.knock(0.05, pitch)
            bounces.append((thrown + 0.6 * (1 - 0.72**bounce), 0.75**bounce * clack))
    return _mix(*bounces)


def _flourish() -> Wave:
    return _mix((0, _tune(0.08, (G4, C5, E5, G5), 0.5)), (0.36, _tune(0.02, (G5, C6, E6), 1.2)))


def _five_steps() -> Wave:
    """A note for each card, up a pentatonic scale, and a chord at the top."""
    return _mix((0, _tune(0.12, (C5, D5, E5, G5, A5), 0.45)), (0.66, _tune(0.03, (E5, G5, C6), 1)))


def _jackpot(noise: _Noise) -> Wave:
    """Bells that run up twice, over a shower of chips."""
    runs = _tune(0.06, (C5, E5, G5, C6, E5, G5, C6, E6), 0.4)
    chord = _tune(0.015, (C4, G4, E5, C6), 1.1)
    return _mix((0, runs), (0.52, chord), (0.3, 0.7 * _cascade(noise, 18, 1)))


def _fanfare() -> Wave:
    """Three short calls and a long one, on two horns."""
    calls = [(0.13 * at, 0.11, [E4, G4]) for at in range(3)]
    calls += [(0.39, 0.3, [G4, C5]), (0.72, 0.12, [E4, G4]), (0.86, 0.8, [C4, G4, C5, E5])]
    return _mix(*((at, _horn(seconds, note)) for at, seconds, notes in calls for note in notes))


def _horn(seconds: float, note: float) -> Wave:
    """Its overtones swell after the note begins, which is what makes brass of it."""
    times = _times(seconds)
    swell = np.minimum(times / 0.03, 1) * np.minimum((seconds - times) / (0.4 * seconds), 1)
    overtones = (swell**n * np.sin(2 * np.pi * n * note * times) / n for n in range(1, 7))
    return np.asarray(sum(overtones))


def _tune(gap: float, notes: Iterable[float], seconds: float) -> Wave:
    """Notes on a soft bell, `gap` seconds apart."""
    bells = (_ring(seconds, {note: 1, 2 * note: 0.3, 3 * note: 0.08}) for note in notes)
    return _mix(*((index * gap, bell) for index, bell in enumerate(bells)))


def _ring(seconds: float, partials: dict[float, float]) -> Wave:
    """Something struck: `partials` gives the strength of each pitch."""
    sines = np.sin(2 * np.pi * np.outer(_times(seconds), list(partials)))
    return np.asarray((sines * list(partials.values())).sum(axis=1) * _decay(seconds))


def _decay(seconds: float) -> Wave:
    """An envelope that starts and ends at nothing, since a sudden step would click."""
    share = _times(seconds) / seconds
    return np.asarray(np.minimum(share / 0.01, 1) * np.exp(-4 * share) * (1 - share))


def _times(seconds: float) -> Wave:
    return np.arange(round(seconds * SAMPLE_RATE), dtype=np.float64) / SAMPLE_RATE


def _mix(*parts: tuple[float, Wave]) -> Wave:
    """Waves added together, each from its own starting time."""
    placed = [(round(start * SAMPLE_RATE), wave) for start, wave in parts]
    mixed = np.zeros(max(start + len(wave) for start, wave in placed))
    for start, wave in placed:
        mixed[start : start + len(wave)] += wave
    return mixed


def _samples(wave: Wave, peak: float) -> bytes:
    scale = peak * np.iinfo(np.int16).max / float(np.abs(wave).max())
    return (wave * scale).astype("<i2").tobytes()
