"""From a touch or a button to the frame that highlights it, in real time on the real loop."""

import random
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event, Thread
from unittest import mock

from gpiozero.pins.mock import MockFactory, MockPWMPin

from app.owner.installation import Installation
from app.owner.launch import LaunchOptions
from app.play.session import Session
from hardware.fingers import Touch
from tests.benchmarks.verdicts import finish, judge, percentile
from tests.ui.machine import WINDOW, HitstayApp

PRESSES = 200
FRAME_MS = 1000 / 60


class Player(Thread):
    """Presses from another thread, as a touchscreen and the GPIO pins do."""

    def __init__(self, loop, pins):
        super().__init__(daemon=True)
        self.delays = {"Touch": [], "Button": []}
        self._loop, self._pins = loop, pins
        self._shown = Event()
        WINDOW.bind(on_flip=self._flipped)

    def _flipped(self, *_):
        if self._loop.app.presenter.lit is not None and not self._shown.is_set():
            self._shown_at = time.monotonic()
            self._shown.set()

    def run(self):
        app, pin, chance = self._loop.app, self._pins.pin(27), random.Random(1)
        time.sleep(2)
        while len(self.delays["Button"]) < PRESSES:
            for kind, down, up in (
                ("Touch", lambda: self._touch("down"), lambda: self._touch("up")),
                ("Button", pin.drive_low, pin.drive_high),
            ):
                time.sleep(0.75 + chance.random() * 0.25)
                self._time(kind, down, up)
                # Once more, while that press is still being saved.
                time.sleep(0.04)
                if app.game.worker.pending:
                    self._time(kind, down, up)
        app.is_running = False

    def _touch(self, phase):
        self._loop.sources.report(Touch("finger", phase, 0.9, 0.5))

    def _time(self, kind, down, up):
        self._shown.clear()
        began = time.monotonic()
        down()
        # A press inside a guard is ignored on purpose, and is never lit.
        if self._shown.wait(0.4):
            self.delays[kind].append(1000 * (self._shown_at - began))
        up()


def slowed(method, seconds):
    def call(*arguments):
        time.sleep(seconds)
        return method(*arguments)

    return call


def measure(commit_seconds):
    slow = {name: slowed(getattr(Session, name), commit_seconds) for name in ("deal", "move")}
    with TemporaryDirectory() as name, mock.patch.multiple(Session, **slow):
        installation = Installation(Path(name, "hitstay.toml"), Path(name))
        with Session.open(installation.data_dir, installation.catalog.tables) as session:
            session.prefer(pace="instant", coach="always", mute=True)
        options = LaunchOptions(
            installation=installation, table=installation.catalog.find("casino")
        )
        pins = MockFactory(pin_class=MockPWMPin)
        loop = HitstayApp(options, pin_factory=pins)
        player = Player(loop, pins)
        player.start()
        loop.run()
    for kind, delays in player.delays.items():
        what = f"{kind} to highlight, commits {commit_seconds * 1000:.0f} ms slower"
        middle, worst = percentile(delays, 0.5), max(delays)
        print(f"{what}: {len(delays)} presses, median {middle:.1f} ms, worst {worst:.1f} ms")
        judge("At p99", percentile(delays, 0.99), 2 * FRAME_MS, " ms")


if __name__ == "__main__":
    measure(0)
    measure(0.2)
    finish()
