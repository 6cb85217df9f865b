"""Plays through the main screens, and fails on a GL error or on too much graphics memory.

run.sh runs it on the Pi's drivers: `make gpu-test`.
"""

import ctypes
import sys
from tempfile import TemporaryDirectory

from tests.ui.machine import SIZE, Machine

from kivy.graphics import opengl as gl  # isort: skip - it needs the machine's window

METER = ctypes.CDLL("/meter.so")
ROUNDS = 6
ESCAPE = 27

MEGABYTE = 2**20
RESERVED = 128 * MEGABYTE
"""What config.txt gives the display driver on a Zero 2 W, which is the least on any model."""
MARGIN = 16 * MEGABYTE
# Beside our buffers and the one frame counted with them, a real display has two more frames, the
# console's 16-bit one, and the 16 MB that the kernel's vc4 driver keeps for sorting triangles.
BUDGET = RESERVED - MARGIN - SIZE[0] * SIZE[1] * (4 + 4 + 2) - 16 * MEGABYTE


def read(total):
    return ctypes.c_long.in_dll(METER, total).value


def draw(machine):
    machine.frame()
    gl.glFlush()
    if error := gl.glGetError():
        sys.exit(f"GL error {error:#x} on the {machine.screen} screen")


def fill_the_atlas(machine):
    jobs, pixels = read("jobs"), read("pixels")
    machine.kivy.warm()
    while not machine.stage.is_warm:
        machine.kivy.warm()
    draw(machine)
    millions = f" and {(read('pixels') - pixels) / 1e6:.0f} million pixels" if pixels else ""
    print(f"  Filling the atlas took {read('jobs') - jobs} jobs{millions}")


def press_and_watch(machine, side):
    machine.tap(side, settle=False)
    while machine.app.timers.is_set("playback"):
        draw(machine.wait(0.4))
    draw(machine.settle())


def play(machine):
    while len(machine.session.records.history()) < ROUNDS:
        press_and_watch(machine, "right")
    return {machine.screen}


def look_round(machine):
    """Open all that the menu leads to."""
    seen, menu = set(), machine.screen
    for key in machine.page.focus_order():
        draw(machine.tap(key))
        seen.add(machine.screen)
        draw(machine.restart() if machine.screen != menu else machine)
    return seen


def main(driver):
    renderer = gl.glGetString(gl.GL_RENDERER).decode()
    print(f"{renderer} at {SIZE[0]}×{SIZE[1]}")
    if driver.upper() not in renderer:
        sys.exit(f"This is not the {driver} driver.")
    seen = set()
    with TemporaryDirectory() as folder, Machine(folder) as machine:
        draw(machine)
        fill_the_atlas(machine)
        seen |= look_round(machine)
    for table, options in ("vegas", {"seats": 5}), ("dice", {}):
        with TemporaryDirectory() as folder, Machine(folder, table=table, **options) as machine:
            seen |= play(machine)
    print(f"  No GL error on: {', '.join(sorted(seen))}")
    peak = read("peak_bytes")
    print(f"  Graphics memory: {peak / MEGABYTE:.0f} MB; the budget is {BUDGET / MEGABYTE:.0f} MB")
    sys.exit(not 0 < peak <= BUDGET)


main(sys.argv[1])
