"""Power-on to the menu in QEMU, by the clock, taking turns with the image of the first release.

It fails without the two images. docs/performance.md says how to build them.
"""

import shutil
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from deploy.tools.benchmarks.baselines import require
from deploy.tools.benchmarks.verdicts import finish, judge
from tests.image.bench import IMAGE, Bench

BOOTS = 3


def seconds_to_the_menu(bench):
    assert bench.card  # Flashing is no part of a boot.
    began = time.monotonic()
    bench.boot()
    seconds = time.monotonic() - began
    bench.wait_for_log("screen: menu")
    bench.machine.run("sync")
    bench.cut_power()
    return seconds


def main():
    released = require("release.img.xz")
    if not (IMAGE.exists() and shutil.which("qemu-system-aarch64")):
        sys.exit("There is no image to boot, or no QEMU: run `make image-test STEPS=size`.")
    with (
        TemporaryDirectory() as scratch,
        Bench(IMAGE, Path(scratch, "ours")) as ours,
        Bench(released, Path(scratch, "released")) as theirs,
    ):
        turns = [(seconds_to_the_menu(ours), seconds_to_the_menu(theirs)) for _ in range(BOOTS)]
    for number, (our, their) in enumerate(turns, 1):
        print(f"Boot {number}: {our:.1f} s, and the first release {their:.1f} s")
    our, their = map(median, zip(*turns, strict=True))
    both = f"{our:.0f} s, beside {their:.0f}"
    judge("Power-on to the menu, beside the first release", our / their, 0.8, " times", detail=both)
    finish()


if __name__ == "__main__":
    main()
