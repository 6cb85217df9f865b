"""Boots the debian image in QEMU and checks it. Usage: python -m tests.image [STEP...]

A step goes on with the machine that the last one left running, or boots one of its own.
"""

import sys
import time
import traceback
from contextlib import suppress

from tests.image.bench import IMAGE, REPO, Bench
from tests.image.steps import (
    devices,
    moving,
    no_black_screen,
    package,
    play,
    settings,
    size,
    sticks,
    system,
)

STEPS = (
    size.size,
    package.package,
    system.television,
    system.ruined_data,
    system.first_boot,
    devices.fonts,
    sticks.sticks,
    system.locks,
    settings.settings,
    play.touch,
    play.buttons,
    play.gamepad,
    devices.sound,
    devices.speech,
    system.recovery,
    no_black_screen.cannot_start,
    play.power_cuts,
    no_black_screen.splash,
    no_black_screen.shutdown,
    settings.broken_settings,
    moving.usb,
)


def passes(step, bench):
    print(f"{step.__name__}: {step.__doc__}", flush=True)
    began = time.monotonic()
    try:
        step(bench)
    except Exception:
        traceback.print_exc(file=sys.stdout)
        if bench.machine:
            with suppress(OSError, ValueError):  # QEMU itself may be gone
                bench.screenshot(f"FAILED-{step.__name__}")
        bench.cut_power()
        print("    FAILED", flush=True)
        return False
    print(f"    ok ({time.monotonic() - began:.0f} s)", flush=True)
    return True


def main(names):
    steps = {step.__name__: step for step in STEPS}
    if unknown := [name for name in names if name not in steps]:
        sys.exit(f"There is no step '{unknown[0]}'. Choose from: {' '.join(steps)}")
    with Bench(IMAGE, REPO / "build/image-test") as bench:
        results = [passes(steps[name], bench) for name in names or steps]
    print(f"Screenshots and journals are in {bench.output.relative_to(REPO)}")
    print(f"{results.count(True)} passed, {results.count(False)} failed")
    sys.exit(not all(results))


if __name__ == "__main__":
    main(sys.argv[1:])
