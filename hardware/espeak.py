"""Turns text into the sound of speech, with espeak-ng as a separate program."""

import io
import re
import shutil
import subprocess
import wave
from typing import NamedTuple

PROGRAM = "espeak-ng"

_PATIENCE_SECONDS = 5
# espeak-ng reads what is between [[ and ]] as phonemes, and a control character as a command.
_MARKUP = re.compile(r"[\[\]\x00-\x1f\x7f]")


class Recording(NamedTuple):
    samples: bytes
    """Mono, signed, 16 bits, little-endian."""
    rate: int


def is_installed() -> bool:
    return shutil.which(PROGRAM) is not None


def record(text: str, language: str, words_a_minute: int) -> Recording:
    """The text goes in on standard input, so it is never an option. Raises OSError on failure."""
    command = [PROGRAM, "--stdin", "--stdout", "-b", "1", "-v", language, "-s", str(words_a_minute)]
    plain = _MARKUP.sub(" ", text).encode(errors="replace")
    try:
        done = subprocess.run(
            command, input=plain, capture_output=True, timeout=_PATIENCE_SECONDS, check=True
        )
        with wave.open(io.BytesIO(done.stdout)) as sound:
            return Recording(sound.readframes(len(done.stdout)), sound.getframerate())
    except (subprocess.SubprocessError, wave.Error, EOFError) as error:
        raise OSError(f"{PROGRAM} gave no speech: {error}") from error
