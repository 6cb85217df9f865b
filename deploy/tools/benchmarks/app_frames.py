"""A five-seat deal beside the first release's, and 10,000 rounds.

For some only, name them: `python -m deploy.tools.benchmarks.app_frames deals growth`.
"""

import gc
import json
import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory

from deploy.tools.benchmarks.verdicts import finish, judge, percentile
from hardware.memory import release_free_memory, share_one_heap
from tests.play.sessions import finish_backup

ROOT = Path(__file__).parents[3]
DEALING = Path(__file__).with_name("dealing.py")
RELEASE = "ab3af1c"
DEALS = 20
"""Some thousands of frames, so dozens lie beyond the p99."""
WARM_UP, ROUNDS = 1000, 10_000


@contextmanager
def dealer_in(checkout):
    """Yields a function that has this checkout's app deal once, and returns its frames."""
    serve = f"import runpy; runpy.run_path({str(DEALING)!r})['serve']()"
    # Without threads of its own, the software renderer's time counts as the UI thread's.
    environment = {**os.environ, "PYTHONPATH": str(checkout), "LP_NUM_THREADS": "0"}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(
        [sys.executable, "-c", serve], cwd=checkout, env=environment, **pipes
    ) as app:

        def deal_once():
            print(file=app.stdin, flush=True)
            return json.loads(app.stdout.readline() or sys.exit(f"The app in {checkout} failed."))

        yield deal_once


def frames_beside_the_release(folder):
    """The two take turns, so that whatever else the machine is doing slows both alike."""
    archive = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
    ours, theirs = [], []
    with dealer_in(ROOT) as our_deal, dealer_in(folder) as their_deal:
        for _ in range(DEALS):
            ours += our_deal()
            theirs += their_deal()
    for name, average in (("median", median), ("mean", mean)):
        now, then = (average(whole for _, whole, drew in each if drew) for each in (ours, theirs))
        detail = f"{now:.1f} ms, beside {then:.1f}"
        judge(f"A whole frame beside {RELEASE}, {name}", now / then, 1.2, " times", detail=detail)
    work, their_work = ([own for own, _, _ in each] for each in (ours, theirs))
    print(f"The work of {RELEASE} at p99: {percentile(their_work, 0.99):.2f} ms")
    detail = f"{len(work):,} frames, median {median(work):.2f} ms, worst {max(work):.1f} ms"
    judge("Our work for a frame at p99", percentile(work, 0.99), 2, " ms", detail=detail)


def megabytes(machine):
    finish_backup(machine.session)  # One that is under way holds page caches of its own.
    gc.collect()
    release_free_memory()  # As the running app does every few seconds.
    # Pages of code are left out: the kernel drops them at will, which would hide a leak.
    return int(Path("/proc/self/status").read_text().split("RssAnon:")[1].split()[0]) * 1024 / 1e6


def growth(folder):
    # As the app does, before the window opens: its renderer starts threads.
    share_one_heap()
    from deploy.tools.benchmarks.dealing import deal, draw, finish_round, idle
    from tests.ui.machine import Machine

    with Machine(folder, table="casino") as machine:
        machine.app.prefer(pace="instant", coach="always", show_count=True)
        idle(machine.settle())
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
    # Growth goes first, so that it cannot hide in memory that the others have freed.
    measures = {"growth": growth, "deals": frames_beside_the_release}
    for name in sys.argv[1:] or measures:
        with TemporaryDirectory() as scratch:
            measures[name](scratch)
    finish()
