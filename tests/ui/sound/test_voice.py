"""The real espeak-ng, heard through SDL's `disk` driver."""

from threading import Event

import numpy as np
import pytest

from app.language import LANGUAGES
from app.ui.sound.names import SAMPLE_RATE
from app.ui.speech.voice import Manner, Voice, pronounceable
from hardware import espeak
from tests.ui.sound.test_sounds import heard, recording, sounds, wait_until

__all__ = ["recording", "sounds"]

ENGLISH = Manner("en", 175, 1)


@pytest.fixture
def voice(sounds):
    voice = Voice(sounds)
    yield voice
    voice.close()


def seconds_of(text, language="en", speed=175):
    samples, rate = espeak.record(text, language, speed)
    return len(np.trim_zeros(np.frombuffer(samples, "<i2"))) / rate


def test_a_sentence_reaches_the_card_whole_even_when_muted(voice, sounds, recording):
    sounds.muted, done = True, Event()
    voice.say(["You have 17."], ENGLISH, done.set)
    assert done.wait(30)
    assert len(heard(recording)) / SAMPLE_RATE == pytest.approx(seconds_of("You have 17."), abs=0.1)


def test_hushing_cuts_it_short(voice, recording, monkeypatch):
    monkeypatch.delenv("SDL_DISKAUDIODELAY")
    text, done = "one two three four five six seven eight nine ten " * 6, Event()
    voice.say([text, text], ENGLISH, done.set)
    wait_until(lambda: recording.exists() and any(recording.read_bytes()))
    voice.hush()
    assert done.wait(30)
    assert len(heard(recording)) / SAMPLE_RATE < seconds_of(text) / 2


@pytest.mark.parametrize("lack", ["SDL_AUDIODRIVER", "PATH"])
def test_without_a_card_or_the_program_the_game_is_not_kept_waiting(voice, monkeypatch, lack):
    monkeypatch.setenv(lack, "absent")
    voice.say(["word " * 500] * 9, ENGLISH, (done := Event()).set)
    assert done.wait(30)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_has_a_voice_that_follows_the_speed(language):
    assert seconds_of("21, 17", language, 100) > 2 * seconds_of("21, 17", language, 400) > 0


def test_a_name_is_text_and_never_an_option(tmp_path):
    assert seconds_of(f"-w {tmp_path}/file") > 1
    assert seconds_of("--version") == pytest.approx(seconds_of("version"), abs=0.5)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(("name", "plain"), [("[[A:]] Ann", "A: Ann"), ("\x0180S Ann", "80S Ann")])
def test_a_name_is_never_phonemes_or_a_command(name, plain):
    assert espeak.record(name, "en", 175) == espeak.record(plain, "en", 175)


def test_a_name_is_never_ssml():
    assert seconds_of('Ann <break time="60s"/> Bo') < 10


@pytest.mark.parametrize(
    ("shown", "said"),
    [
        ("Win +$1,037.50.", "Win +1,037.50 dollars."),
        ("Bust −$1", "Bust minus 1 dollar"),
        ("€5 again", "5 € again"),
        ("Pays 3:2 · Hard 5–8", "Pays 3 to 2, Hard 5 to 8"),
        ("50 hands in 6:40", "50 hands in 6:40"),
    ],
)
def test_signs_are_put_as_they_are_said(shown, said):
    assert pronounceable(shown).split() == said.split()
