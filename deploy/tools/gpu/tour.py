"""Plays through the main screens, and fails on a GL error or on too much graphics memory.

It also fails if a second start, which finds its pictures cached, draws over a tenth as much.

run.sh runs it on the Pi's drivers: `make gpu-test`.
"""

import ctypes
import json
import subprocess
import sys
from tempfile import TemporaryDirectory

from app.ui import screens
from tests.ui.machine import SIZE, Machine

from kivy.graphics import opengl as gl  # isort: skip - it needs the machine's window

METER = ctypes.CDLL("/meter.so")
GAMES = 20
SECOND_START_SHARE = 0.1

MEGABYTE = 2**20
RESERVED = 160 * MEGABYTE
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
    """Returns how many jobs and pixels it took, with the menu's. Only vc4 tells the pixels."""
    jobs, pixels = read("jobs"), read("pixels")
    draw(machine.wait(5))
    machine.kivy.warm()
    while not machine.stage.is_warm:
        machine.kivy.warm()
    draw(machine)
    return read("jobs") - jobs, read("pixels") - pixels


def report(start, jobs, pixels):
    millions = f" and {pixels / 1e6:.0f} million pixels" if pixels else ""
    print(f"  Filling the atlas at the {start} start took {jobs} jobs{millions}", flush=True)


def press_and_watch(machine, side):
    machine.tap(side, settle=False)
    while machine.app.timers.is_set("playback"):
        draw(machine.wait(0.4))
    draw(machine.settle())


def play(machine, table):
    games = machine.session.records.stats(table=table).games
    machine.tap("tables", ("table", table))
    while machine.session.records.stats(table=table).games < games + GAMES:
        press_and_watch(machine, "right")
        yield machine.screen
    go_to_menu(machine)


def look_round(machine, *route):
    """Open all that the screen at the end of this route from the menu leads to."""
    for key in machine.tap(*route).page.focus_order():
        go_to_menu(machine)
        draw(machine.tap(*route, key))
        yield machine.screen
    go_to_menu(machine)


def go_to_menu(machine):
    machine.app.back(to=screens.MenuScreen)
    draw(machine.settle())


def look_everywhere(machine):
    machine.session.players.seat([1, *(machine.session.players.add(n).id for n in "ABCD")])
    seen = {*play(machine, "vegas"), *play(machine, "dice")}
    return seen.union(*(look_round(machine, *route) for route in ((), ["more"], ["train"])))


def main(driver):
    renderer = gl.glGetString(gl.GL_RENDERER).decode()
    print(f"{renderer} at {SIZE[0]}×{SIZE[1]}")
    if driver.upper() not in renderer:
        sys.exit(f"This is not the {driver} driver.")
    with TemporaryDirectory() as folder:
        command = [sys.executable, "-m", __spec__.name, driver, folder]
        *first, first_peak = json.loads(subprocess.check_output(command))
        report("first", *first)
        with Machine(folder) as machine:
            second = fill_the_atlas(machine)
            report("second", *second)
            seen = look_everywhere(machine)
    print(f"  No GL error on: {', '.join(sorted(seen))}")
    peak = max(first_peak, read("peak_bytes"))
    print(f"  Graphics memory: {peak / MEGABYTE:.0f} MB; the budget is {BUDGET / MEGABYTE:.0f} MB")
    if any(now > SECOND_START_SHARE * then for now, then in zip(second, first, strict=True)):
        sys.exit("The second start drew too much.")
    sys.exit(not 0 < peak <= BUDGET)


def first_start(folder):
    """In a process of its own, which leaves nothing behind but the cache."""
    with Machine(folder) as machine:
        print(json.dumps([*fill_the_atlas(machine), read("peak_bytes")]))


Machine.patience *= 10  # All of this is emulated.
if sys.argv[2:]:
    first_start(sys.argv[2])
else:
    main(sys.argv[1])
