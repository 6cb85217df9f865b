"""Our work for each frame of a five-seat deal, a round at the fast pace, and 10,000 rounds."""

import gc
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from hardware.memory import release_free_memory, share_one_heap
from tests.benchmarks.verdicts import finish, judge, percentile
from tests.play.sessions import finish_backup
from tests.ui.machine import Machine

FRAME = 1 / 60
DEALS = 40
WARM_UP, ROUNDS = 1000, 10_000


def draw(machine):
    from kivy.graphics.opengl import glFinish

    machine.frame()
    glFinish()  # With no display to flip to, the driver would hoard the frames undrawn.


def finish_round(machine):
    while machine.top.data.turn:
        machine.press("stay")


def deal(machine):
    """Press STAY through the betting, and through a fresh bankroll, until cards are coming."""
    before = machine.top.view
    while machine.top.view in (before, None):
        machine.settle().press("stay", seconds=0.02, settle=False)


def frames_of_a_deal(folder):
    work, drawing = [], []
    with Machine(folder, table="casino", seats=5) as machine:
        step = machine.app.step

        def timed_step():
            began = time.thread_time()
            step()
            return 1000 * (time.thread_time() - began)

        for _ in range(DEALS):
            deal(machine)
            while machine.top.playback.is_playing or machine.stage.is_moving:
                machine.now += FRAME
                work.append(timed_step())
                began = time.thread_time()
                draw(machine)
                drawing.append(1000 * (time.thread_time() - began))
            finish_round(machine.settle())
    print(f"{len(work):,} frames: median {percentile(work, 0.5):.2f} ms, worst {max(work):.1f} ms")
    print(f"Kivy and the software renderer add {percentile(drawing, 0.5):.1f} ms at the median")
    judge("Our work for a frame at p99", percentile(work, 0.99), 2, " ms")


def seconds_for_a_fast_round(folder):
    """From one DEAL to the next, for a player who stays as soon as a press counts."""
    with Machine(folder, table="casino") as machine:
        machine.app.prefer(pace="fast")
        machine.press("stay")
        began = machine.now
        for _ in range(200):
            while machine.top.playback.is_playing:
                machine.wait(FRAME)
            machine.wait(0.31 if machine.top.data.turn else 0.71)
            machine.press("stay", settle=False)
        games = machine.session.records.stats().games
        judge("A round at the fast pace", (machine.now - began) / games, 3, " s")


def megabytes(machine):
    finish_backup(machine.session)  # One that is under way holds page caches of its own.
    gc.collect()
    release_free_memory()  # As the running app does every few seconds.
    # Pages of code are left out: the kernel drops them at will, which would hide a leak.
    return int(Path("/proc/self/status").read_text().split("RssAnon:")[1].split()[0]) * 1024 / 1e6


def growth(folder):
    with Machine(folder, table="casino") as machine:
        machine.app.prefer(pace="instant", coach="always", show_count=True)
        for played in range(WARM_UP + ROUNDS):
            if played == WARM_UP:
                before = megabytes(machine)
            deal(machine)
            draw(machine)
            if played % 2 and machine.top.data.turn:
                machine.settle().press("hit")
            finish_round(machine.settle())
            draw(machine)
            for pin in machine.pins.pins.values():
                pin.clear_states()  # A mock pin remembers every change.
        print(f"Private memory after {WARM_UP:,} rounds of warming up: {before:.0f} MB", flush=True)
        judge(f"Growth in {ROUNDS:,} rounds", megabytes(machine) - before, 5, " MB")
        drawn = sum(machine.wait(1).frame() for _ in range(100))
        judge("Redraws in 100 idle seconds", drawn, 0)


if __name__ == "__main__":
    share_one_heap()
    # Growth goes first, so that it cannot hide in memory that the others have freed.
    for measure in (growth, frames_of_a_deal, seconds_for_a_fast_round):
        with TemporaryDirectory() as scratch:
            measure(scratch)
    finish()
