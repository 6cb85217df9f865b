"""Times the frames of five-seat deals, in whichever checkout it is imported from.

`app_frames` runs this same file in today's code and in the first release, so it may use only what
both have, and says where they differ.
"""

import json
import sys
import time
from functools import partial
from tempfile import TemporaryDirectory

from tests.ui.machine import Machine

FRAME = 1 / 60
IS_RELEASE = not hasattr(Machine, "top")


def table_of(machine):
    return machine.app.screen if IS_RELEASE else machine.top


def draw(machine):
    from kivy.graphics.opengl import glFinish

    drew = (machine.loop if IS_RELEASE else machine).frame()
    glFinish()  # With no display to flip to, the driver would hoard the frames undrawn.
    return drew


def deal(machine):
    """Press STAY through the betting, and through a fresh bankroll, until cards are coming."""
    before = table_of(machine).view
    while getattr(table_of(machine), "view", None) in (before, None):
        machine.settle().press("stay", seconds=0.02, settle=False)


def finish_round(machine):
    while table_of(machine).data.turn:
        machine.press("stay")


def idle(machine):
    """What the app does in its first few seconds."""
    draw(machine)
    if not IS_RELEASE:
        machine.kivy.warm()
        while not machine.stage.is_warm:
            machine.kivy.warm()


def frames_of_a_deal(machine):
    """For each frame: milliseconds of our own work, of the whole, and whether it was drawn."""
    stage, frames = machine.app.stage if IS_RELEASE else machine.stage, []
    deal(machine)
    is_staging = partial(machine.app.timers.is_set, "staging")
    while table_of(machine).playback.is_playing or stage.is_moving or is_staging():
        machine.now += FRAME
        began = time.thread_time()
        machine.app.step()
        if not IS_RELEASE:
            stage.render_art()  # Kivy would call it, but it is our work.
        stepped = time.thread_time()
        drew = draw(machine)
        frames.append((1000 * (stepped - began), 1000 * (time.thread_time() - began), drew))
    finish_round(machine.settle())
    draw(machine.settle())
    return frames


def serve():
    """Answer each line of input with the frames of one more deal."""
    with TemporaryDirectory() as folder, Machine(folder, table="casino", seats=5) as machine:
        idle(machine.wait(5))
        for _ in sys.stdin:
            print(json.dumps(frames_of_a_deal(machine)), flush=True)
