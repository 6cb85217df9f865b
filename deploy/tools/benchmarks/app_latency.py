"""How long a player waits, on the real clock and the real loop, in a window under Xvfb.

For some only, name them: `python -m deploy.tools.benchmarks.app_latency presses pace`.
"""

import os
import sys
import time
from collections import defaultdict
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from itertools import cycle
from pathlib import Path
from queue import Empty, SimpleQueue
from tempfile import TemporaryDirectory
from typing import NamedTuple
from unittest import mock

import numpy as np
from gpiozero.pins.mock import MockFactory, MockPWMPin

from app.controls.presses import ARRIVAL_GUARD_SECONDS, PROMPT_GUARD_SECONDS
from app.games.moves import Move
from app.owner.installation import Installation
from app.owner.launch import LaunchOptions
from app.play.session import Session
from app.ui.shell.window import open_window
from app.ui.sound.names import SAMPLE_RATE
from deploy.tools.benchmarks.verdicts import finish, judge, percentile
from hardware.fingers import Touch
from hardware.memory import share_one_heap
from tests.ui.xvfb import virtual_display

PRESSES = 600
"""By touch and by button in turn, so the p99 of each highlight is its fourth slowest."""
ROUNDS, SPOKEN_PRESSES = 20, 60
FRAME_SECONDS = 1 / 60
PATIENCE_SECONDS = 30
USUAL_PRESS_SECONDS = 0.08
SIDES = {"hit": (0.1, 0.92), "stay": (0.9, 0.92)}


class Frame(NamedTuple):
    shown_at: float
    is_lit: bool
    cards: frozenset
    view: object
    """The round on the felt. A deal brings a new one, once it is saved."""


class Player:
    """Presses from a thread of its own, as a touchscreen and the GPIO pins do."""

    def __init__(self, loop, pins):
        self.app, self._sources, self._pins = loop.app, loop.sources, pins
        self._frames = SimpleQueue()
        self.seen = None

    def see_frame(self):
        from app.ui.art.cards import CardFace

        presenter = self.app.presenter
        sprites = (item for item in presenter.page.items if hasattr(item, "pose"))
        cards = frozenset(each.key for each in sprites if isinstance(each.widget, CardFace))
        view = getattr(presenter.drawn, "view", None)
        self._frames.put(Frame(time.monotonic(), presenter.lit is not None, cards, view))

    def ask(self, question):
        """Have the UI thread answer, so that nothing is seen half done."""
        answer = Future()
        self.app.mailbox.post(lambda: answer.set_result(question(self.app.stack.top)))
        return answer.result(PATIENCE_SECONDS)

    def wait_for_a_press_to_count(self):
        """The guards against a hasty press are meant, so they are waited out, and no longer."""
        while self.ask(lambda table: not self.app.inputs.is_listening or table.playback.is_playing):
            time.sleep(0.01)
        time.sleep(max(PROMPT_GUARD_SECONDS, self.ask(lambda _: self.app.status.quiet_needed)))
        with suppress(Empty):
            while True:
                self.seen = self._frames.get_nowait()

    def wait_for(self, what, shows_it):
        """Return when the first frame with it had been drawn. One that never comes is a failure."""
        with suppress(Empty):
            while not shows_it(frame := self._frames.get(timeout=PATIENCE_SECONDS)):
                pass
            return frame.shown_at
        sys.exit(f"{what} was never shown.")

    @contextmanager
    def touching(self, button):
        self._sources.report(Touch("finger", "down", *SIDES[button]))
        yield
        self._sources.report(Touch("finger", "up", *SIDES[button]))

    @contextmanager
    def pressing(self, button):
        pin = self._pins.pin(getattr(self.app.setup.settings.buttons, button))
        pin.drive_low()
        yield
        pin.drive_high()


def play(script, **options):
    """Run the app on this thread, and the player's `script` on another."""
    window = open_window()
    from app.ui.shell.kivy_app import HitstayApp

    def flip():
        type(window).flip(window)
        player.see_frame()

    def sit_down():
        try:
            while not player.ask(lambda top: top.name == "table" and loop.app.inputs.is_listening):
                time.sleep(0.1)
            time.sleep(ARRIVAL_GUARD_SECONDS)
            return script(player)
        finally:
            loop.app.is_running = False

    with TemporaryDirectory() as name, ThreadPoolExecutor() as threads:
        installation = Installation(Path(name, "hitstay.toml"), Path(name))
        with Session.open(installation.data_dir, installation.catalog.tables) as session:
            session.prefer(pace="fast", coach="always")
        table, pins = installation.catalog.find("casino"), MockFactory(pin_class=MockPWMPin)
        launch = LaunchOptions(installation=installation, table=table, bet=500, **options)
        loop = HitstayApp(launch, pin_factory=pins)
        player, window.flip = Player(loop, pins), flip
        outcome = threads.submit(sit_down)
        loop.run()
        return outcome.result()


def time_presses(player):
    """Hit whenever it is allowed. A press acts as it ends, so each ends as soon as it is lit."""
    waits = defaultdict(list)
    ways = cycle((("Touch", player.touching), ("Button", player.pressing)))
    for _ in range(PRESSES):
        player.wait_for_a_press_to_count()
        may_hit = player.ask(lambda table: table.choices().left.key == Move.HIT)
        deals = player.ask(lambda table: not table.data.turn)
        (way, press), before = next(ways), player.seen
        began = time.monotonic()
        with press("hit" if may_hit else "stay"):
            lit = player.wait_for("A press", lambda frame: frame.is_lit)
        released = time.monotonic()
        waits[f"{way} to highlight", 1.5].append(lit - began)
        if may_hit:
            dealt = player.wait_for("A card", lambda frame, old=before: frame.cards - old.cards)
            waits[f"{way} on HIT to the card's first frame", 3].append(dealt - began)
            waits[f"{way} on HIT, the part after the release", None].append(dealt - released)
        elif deals:
            dealt = player.wait_for("A deal", lambda frame, old=before: frame.view is not old.view)
            waits[f"{way} on DEAL to the round's first frame", 3].append(dealt - began)
        else:
            time.sleep(USUAL_PRESS_SECONDS)
    return waits


def presses():
    # With three hands, less of the run goes on dealing.
    for (what, target), waits in sorted(play(time_presses, hands=3).items()):
        middle, worst = 1000 * percentile(waits, 0.5), 1000 * max(waits)
        detail = f"{len(waits)} presses, median {middle:.0f} ms, worst {worst:.0f} ms"
        if target:
            frames = percentile(waits, 0.99) / FRAME_SECONDS
            judge(f"{what}, at p99", frames, target, " frames", detail=detail)
        else:
            print(f"{what}: {detail}")


def time_rounds(player):
    """From one DEAL to the next, for a player who stays as soon as a press counts."""
    deals = []
    while len(deals) <= ROUNDS:
        player.wait_for_a_press_to_count()
        if player.ask(lambda table: not table.data.turn):
            deals.append(time.monotonic())
        with player.pressing("stay"):
            time.sleep(USUAL_PRESS_SECONDS)
            player.wait_for("A press", lambda frame: frame.is_lit)
        player.wait_for("A release", lambda frame: not frame.is_lit)
    return (deals[-1] - deals[0]) / ROUNDS


def pace():
    judge("A round at the fast pace", play(time_rounds), 3, " s")


def time_speech(player):
    """From the end of a press until espeak-ng's first sound has passed the mixer's buffer."""
    from app.ui.sound.mixer import BUFFER_SAMPLES, Mixer

    heard, waits, speak = SimpleQueue(), [], Mixer.speak

    def listen(mixer, samples, volume):
        speak(mixer, samples, volume)
        if samples:
            silence = np.flatnonzero(np.frombuffer(samples, "<i2"))[0]
            heard.put(time.monotonic() + (silence + BUFFER_SAMPLES) / SAMPLE_RATE)

    with mock.patch.object(Mixer, "speak", listen):
        # The game waits for the voice, so at any other pace the run would take minutes.
        player.ask(lambda _: player.app.prefer(speech=True, pace="instant"))
        heard.get(timeout=PATIENCE_SECONDS)
        for _ in range(SPOKEN_PRESSES):
            player.wait_for_a_press_to_count()
            with player.pressing("stay"):
                time.sleep(USUAL_PRESS_SECONDS)
                while not heard.empty():
                    heard.get()
            released = time.monotonic()
            waits.append(heard.get(timeout=PATIENCE_SECONDS) - released)
    return waits


def speech():
    waits = play(time_speech)
    print(f"Speech: {len(waits)} presses, median {1000 * percentile(waits, 0.5):.0f} ms")
    judge("A press to the start of speech, at p95", percentile(waits, 0.95), 0.15, " s")


if __name__ == "__main__":
    share_one_heap()
    measures = {"presses": presses, "pace": pace, "speech": speech}
    # Off screen, the driver would put off drawing, and a frame would seem to be done early.
    with virtual_display() as display:
        os.environ.update(DISPLAY=display, SDL_VIDEODRIVER="x11", SDL_AUDIODRIVER="dummy")
        for name in sys.argv[1:] or measures:
            measures[name]()
        open_window().close()
    finish()
