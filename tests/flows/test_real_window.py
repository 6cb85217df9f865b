"""The installed command, in a real window under Xvfb, with real clicks and keys."""

import json
import os
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.ui.xvfb import virtual_display

HITSTAY = Path(sys.executable).with_name("hitstay")
PATIENCE = 90


def environment(**more):
    hidden = ("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY")
    kept = {name: value for name, value in os.environ.items() if name not in hidden}
    return {**kept, "SDL_AUDIODRIVER": "dummy", "SDL_VIDEO_WINDOW_POS": "0,0", **more}


@pytest.fixture
def display():
    with virtual_display() as name:
        yield name


class Window:
    def __init__(self, display, log):
        self.environment, self._log = environment(DISPLAY=display), log

    def screen(self):
        lines = [line for line in self._log.read_text().splitlines() if line.startswith("screen: ")]
        return lines[-1].removeprefix("screen: ") if lines else None

    def send(self, *words):
        subprocess.run(["xdotool", *map(str, words)], env=self.environment, check=True)

    def click(self, point):
        self.send("mousemove", *point, "click", 1)

    def repeat(self, action, until):
        """A slow machine may not be ready for the first try."""
        give_up = time.monotonic() + PATIENCE
        while not until():
            assert time.monotonic() < give_up, self._log.read_text()
            action()
            for _ in range(20):
                time.sleep(0 if until() else 0.05)


@contextmanager
def running(display, folder):
    log = folder / "log"
    window = Window(display, log)
    with (
        log.open("w") as errors,
        subprocess.Popen([HITSTAY], env=window.environment, stderr=errors) as app,
    ):
        try:
            window.repeat(lambda: None, lambda: window.screen() == "menu")
            yield window
        finally:
            app.terminate()
    assert app.returncode == 0


@pytest.fixture
def places(start):
    """Where Play, the two sides, More and Stats are in the window."""
    machine = start()

    def place(target, after=None):
        if after:
            machine.tap(after)
        return [round(along) for along in machine.pixel_of(machine.point_of(target))]

    play = place("play")
    machine.tap("play")
    left, right = place("left"), place("right")
    machine.restart()
    return play, left, right, place("more"), place("stats", after="more")


def games():
    return json.loads(subprocess.check_output([HITSTAY, "stats", "--json"]))["games"]


def test_a_round_by_real_clicks_is_in_the_stats_after_a_restart(display, tmp_path, places):
    from app.owner.installation import Installation
    from app.play.records import Records

    def played():
        with Records.open(Installation().data_dir) as records:
            return records.stats().games

    play, left, right, more, stats = places
    with running(display, tmp_path) as window:
        window.repeat(lambda: window.click(play), lambda: window.screen() == "guide")
        window.repeat(lambda: window.click(left), lambda: window.screen() == "table")
        window.repeat(lambda: window.click(right), played)  # It deals, declines and stays.
    with running(display, tmp_path) as window:
        window.repeat(lambda: window.click(more), lambda: window.screen() == "more")
        window.repeat(lambda: window.click(stats), lambda: window.screen() == "stats")
        window.repeat(lambda: window.send("key", "Escape"), lambda: window.screen() == "menu")
    assert games() == 1


def test_it_refuses_to_run_unseen():
    ran = subprocess.run(
        [HITSTAY], env=environment(DISPLAY=":64999"), capture_output=True, text=True
    )
    assert ran.returncode == 1
    assert ran.stderr.splitlines()[-1].startswith("hitstay: No display could be opened.")
    log = Path(os.environ["XDG_DATA_HOME"], "hitstay/hitstay.log").read_text()
    assert "not available" in log  # SDL's own words for the cause.
