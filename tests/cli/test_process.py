"""What only a real process shows: terminals, pipes, signals and imports."""

import json
import os
import pty
import select
import signal
import subprocess
import sys
from contextlib import contextmanager
from subprocess import PIPE

import pytest

HITSTAY = [sys.executable, "-m", "app.main"]
A_HAND = ["play", "--bet", "10", "--cards", "TS KD 6H 9C"]
CHASE = ["play", "--table", "chaser", "--cards", "TS 2D KS QS 3C 6C"]


@contextmanager
def at_a_terminal(*arguments):
    """Yields `exchange(keys, until)`, which types and then reads up to the given text."""
    ours, theirs = pty.openpty()
    process = subprocess.Popen([*HITSTAY, *arguments], stdin=theirs, stdout=theirs, stderr=theirs)
    os.close(theirs)

    def exchange(keys, until):
        os.write(ours, keys.encode())
        seen = b""
        while until.encode() not in seen:
            assert select.select([ours], [], [], 30)[0], seen
            seen += os.read(ours, 4096)
        return seen.decode()

    try:
        yield exchange
    finally:
        process.kill()
        process.wait()
        os.close(ours)


def test_a_person_steps_through_the_chasing_dealers_draws():
    with at_a_terminal(*CHASE) as exchange:
        exchange("", "hit or stay?")
        assert "3♣" not in exchange("stay\n", "next card.")
        second = exchange("\n", "next card.")
        assert ("3♣" in second, "6♣" in second) == (True, False)
        assert "21 beats 20" in exchange("\n", "deal (Enter) or quit?")
        exchange("\n", "Player 1")


def test_json_never_pauses_even_at_a_terminal():
    with at_a_terminal(*CHASE, "--json") as exchange:
        assert "Enter" not in exchange("stay\n", '"settled"')


@pytest.fixture
def hearing_ctrl_c():
    """A shell starts a background job with Ctrl-C ignored, which the game would inherit."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


@pytest.mark.usefixtures("hearing_ctrl_c")
def test_events_are_flushed_and_ctrl_c_is_one_line():
    with subprocess.Popen(
        [*HITSTAY, *A_HAND, "--json"], stdin=PIPE, stdout=PIPE, stderr=PIPE
    ) as game:
        while json.loads(game.stdout.readline())["event"] != "turn":
            pass
        game.send_signal(signal.SIGINT)
        assert (game.wait(), game.stderr.read()) == (1, b"hitstay: Interrupted.\n")


@pytest.mark.parametrize("arguments", [A_HAND, ["--version"]])
def test_a_closed_pipe_ends_quietly(arguments):
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([*HITSTAY, *arguments], input=b"", stdout=writing, stderr=PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr) == (1, b"")


def test_a_full_disk_under_the_output_is_one_line():
    with open("/dev/full", "wb") as full:  # noqa: PTH123
        done = subprocess.run([*HITSTAY, *A_HAND], input=b"", stdout=full, stderr=PIPE)
    assert (done.returncode, done.stderr) == (1, b"hitstay: No space left on device.\n")


def test_closed_standard_input_is_the_end_of_input():
    done = subprocess.run(["sh", "-c", '"$@" <&-', "sh", *HITSTAY, *A_HAND], capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")


def test_an_ascii_terminal_gets_letters_for_suits(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    done = subprocess.run([*HITSTAY, *A_HAND, "--player", "李"], input=b"stay", capture_output=True)
    assert b"10S 6H" in done.stdout
    assert b"?: Dealer wins -$10" in done.stdout


@pytest.mark.parametrize("arguments", [A_HAND, ["--help"]])
def test_commands_load_neither_kivy_nor_numpy(arguments, monkeypatch):
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    done = subprocess.run([*HITSTAY, *arguments], input="", capture_output=True, text=True)
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert imported & {"click", "kivy", "numpy", "gpiozero"} == {"click"}
