"""SDL's `disk` driver writes to a file what a sound card would have played."""

import logging
import os
import time
from pathlib import Path
from typing import get_args

import numpy as np
import pytest

from app.ui.sound import mixer
from app.ui.sound import sounds as sounds_module
from app.ui.sound.names import SAMPLE_RATE, SoundName
from app.ui.sound.sounds import Sounds
from app.ui.sound.synth import synthesise
from hardware.sound_cards import SoundCard

WAVES = {name: np.frombuffer(samples, "<i2") for name, samples in synthesise().items()}


@pytest.fixture
def recording(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "heard.raw"))
    monkeypatch.setenv("SDL_DISKAUDIODELAY", "2")
    monkeypatch.setattr(sounds_module, "REST_AFTER_SECONDS", 0.2)
    monkeypatch.setattr(sounds_module, "TOO_LATE_SECONDS", 60)
    return tmp_path / "heard.raw"


@pytest.fixture
def sounds(recording):
    sounds = Sounds()
    yield sounds
    sounds.close()


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def is_open(recording):
    return recording in {link.resolve() for link in Path("/proc/self/fd").iterdir()}


def heard(recording):
    """All that was played, once the card has been put to rest."""
    wait_until(lambda: recording.exists() and any(recording.read_bytes()))
    wait_until(lambda: not is_open(recording))
    return np.trim_zeros(np.fromfile(recording, "<i2"))


def test_a_sound_reaches_the_card_whole_and_the_card_then_rests(sounds, recording):
    sounds.start()
    for name in ("win", "card"):
        sounds.play(name)
        assert np.array_equal(heard(recording), np.trim_zeros(WAVES[name]))
        recording.unlink()
    assert sounds.state.works


def test_volume_scales_and_mute_silences(sounds, recording):
    sounds.play("loss")
    sounds.start()
    sounds.muted = True
    sounds.play("blackjack")
    sounds.muted, sounds.volume = False, 0.5
    sounds.play("chip")
    samples = heard(recording)
    assert len(samples) <= len(WAVES["chip"])
    assert samples.max() == pytest.approx(WAVES["chip"].max() / 4, abs=1)


def test_a_skipped_deal_is_no_louder_than_one_card(sounds, recording, monkeypatch):
    monkeypatch.setattr(sounds_module, "SAME_MOMENT_SECONDS", 5)
    sounds.start()
    for _ in range(12):
        sounds.play("card")
    assert np.array_equal(heard(recording), np.trim_zeros(WAVES["card"]))


def test_no_card_is_no_problem_and_a_late_one_is_found(sounds, recording, monkeypatch, caplog):
    caplog.set_level(logging.INFO)
    monkeypatch.setattr(sounds_module, "RETRY_AFTER_SECONDS", 0)
    monkeypatch.setenv("SDL_AUDIODRIVER", "absent")
    sounds.start()
    wait_until(lambda: "no sound" in caplog.text)
    assert not sounds.state.works
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    sounds.play("tick")
    assert np.array_equal(heard(recording), np.trim_zeros(WAVES["tick"]))


def test_a_missing_card_costs_one_log_line_and_no_noise(sounds, monkeypatch, caplog, capfd):
    caplog.set_level(logging.INFO)
    monkeypatch.setattr(sounds_module, "RETRY_AFTER_SECONDS", 0)
    monkeypatch.setenv("SDL_AUDIODRIVER", "alsa")
    monkeypatch.setenv("AUDIODEV", "no-such-card")
    sounds.start()
    sounds.play("win")
    sounds.close()
    assert (caplog.text.count("no sound"), capfd.readouterr().err) == (1, "")


def test_sound_follows_plugging_and_passes_over_a_card_that_will_not_open(recording, monkeypatch):
    usb, hdmi, jack = (SoundCard(kind, kind, kind, 0) for kind in ("usb", "hdmi", "jack"))
    cards, played_on = [], []

    class Listened(mixer.Mixer):
        def __init__(self, device):
            if device == hdmi.alsa_device:
                raise OSError("This monitor has no speakers.")
            super().__init__(device)

        def play(self, *_):
            played_on.append(os.environ["AUDIODEV"])

    monkeypatch.setattr(mixer, "Mixer", Listened)
    monkeypatch.setattr(sounds_module, "RESCAN_SECONDS", 0.01)
    monkeypatch.setattr(sounds_module, "REST_AFTER_SECONDS", 60)
    monkeypatch.setenv("AUDIODEV", "")
    sounds = Sounds(cards.copy)
    sounds.start()
    cards[:] = hdmi, jack
    wait_until(lambda: sounds.state == (True, jack))
    for count, (name, plugged) in enumerate({"win": [usb, jack], "loss": [hdmi, jack]}.items()):
        cards[:] = plugged
        sounds.play(name)
        wait_until(lambda count=count: len(played_on) > count)
    sounds.close()
    assert played_on == ["sysdefault:CARD=usb", "sysdefault:CARD=jack"]


@pytest.mark.parametrize("name", get_args(SoundName))
def test_each_sound_is_short_audible_and_free_of_clicks(name):
    wave = WAVES[name] / 32768
    assert len(wave) < 2 * SAMPLE_RATE
    assert 0.05 < np.abs(wave).max() < 0.5
    assert max(abs(wave[0]), abs(wave[-1]), abs(wave.mean())) < 0.002


def test_a_win_rises_and_a_loss_falls():
    def pitch(name, start):
        part = WAVES[name][int(start * SAMPLE_RATE) :][: SAMPLE_RATE // 10]
        return np.abs(np.fft.rfft(part)).argmax()

    assert pitch("win", 0) < pitch("win", 0.2)
    assert pitch("loss", 0) > pitch("loss", 0.2)
