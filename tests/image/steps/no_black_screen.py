"""What the screen shows while the game does not run: the splash, and the fault screen."""

import time
from itertools import groupby

from tests.image import media
from tests.image.bench import STARTED, report
from tests.image.machine import LED_LINE, wait_until
from tests.image.steps.settings import WIRED, boot_wired

KIVY = "/usr/lib/python3/dist-packages/kivy"
# The colours of the last pixel and the middle. The kernel's last words go at the top left.
SPLASH = (bytes((10, 51, 34)), bytes((251, 248, 241)))
FAULT_BANNER = bytes((156, 28, 28))
# In the emulator's processor time, where one frame of the game takes seconds.
LONGEST_BLINK = 5


def on_screen(machine):
    pixels, (width, height) = machine.pixels(), machine.screen
    middle = 3 * (height // 2 * width + width // 2)
    if (pixels[-3:], pixels[middle : middle + 3]) == SPLASH:
        return "splash"
    if pixels[:3] == FAULT_BANNER:
        return "fault"
    # Text on the console, and QEMU's own notice that there is no picture yet, are mostly black.
    return "black" if pixels.count(0) > 0.9 * len(pixels) else "game"


def watch(machine, until):
    """Each thing that the screen shows, in order, with its seconds of processor time."""
    seen = []

    def look():
        time.sleep(0.2)
        seen.append((on_screen(machine), machine.processor_seconds()))
        return until(seen[-1][0])

    wait_until(look, "the screen to change")
    spans = [(name, next(looks)[1]) for name, looks in groupby(seen, key=lambda one: one[0])]
    ends = [start for _, start in spans[1:]] + [seen[-1][1]]
    return [(name, end - start) for (name, start), end in zip(spans, ends, strict=True)]


def told(spans):
    return ", ".join(f"{name} {seconds:.1f} s" for name, seconds in spans)


def splash(bench):
    """The splash shows from early boot until the game's first frame"""
    bench.edit_settings(WIRED)
    bench.power_on()
    machine = bench.machine
    before = watch(machine, lambda shown: shown == "splash")
    bench.screenshot("splash")
    boot = watch(machine, lambda shown: shown == "game")
    machine.open_shell()
    bench.wait_for_log(STARTED)
    report(f"the kernel starts, {told(before[:-1])}; then {told(boot[:-1])}; then the game")
    assert_only_blinks(boot, ["splash", "game"])


def shutdown(bench):
    """The splash shows from the game's end until the power goes"""
    if not bench.machine:
        bench.boot()
    machine = bench.machine
    machine.run("systemctl --no-block poweroff")
    seen = watch(machine, lambda _: machine.is_off())
    bench.screenshot("shutdown")
    report(told(seen))
    assert seen[-1][0] == "splash"
    assert_only_blinks(seen, ["game", "splash"])
    bench.cut_power()


def assert_only_blinks(seen, wanted):
    """The screen may be black only as the game takes or leaves the display."""
    assert [name for name, _ in seen if name != "black"] == wanted, seen
    assert sum(seconds for name, seconds in seen if name == "black") < LONGEST_BLINK, seen


def flashes(machine, seconds=10):
    """How long the LED stays on, and off, each time."""
    looks, deadline = [], time.monotonic() + seconds
    while (now := time.monotonic()) < deadline:
        looks.append((machine.line_is_high(LED_LINE), now))
        time.sleep(0.01)
    runs = [(lit, [at for _, at in run]) for lit, run in groupby(looks, key=lambda one: one[0])]
    return [(lit, times[-1] - times[0]) for lit, times in runs]


def cannot_start(bench):
    """With Kivy gone, the screen, the LED and a stick say why, and the game comes back with it"""
    boot_wired(bench)
    machine = bench.machine
    since = len(machine.journal())
    machine.run(f"mount -t tmpfs gone {KIVY} && systemctl --no-block restart hitstay")
    said = bench.wait_for_log(r"hitstay-fault\[\d+\]: cannot start: (.*)", since)[1].strip()
    bench.screenshot("cannot-start")
    assert on_screen(machine) == "fault"
    assert "missing or damaged" in said
    assert "kivy" in said
    report(said)

    seen = flashes(machine)
    assert sum(lit for lit, _ in seen) >= 3, seen
    assert max(seconds for lit, seconds in seen if not lit) > 0.7, seen
    report("the LED flashes, with the fault pattern's long pause")

    stick = media.new_stick(bench.output / "fault-stick.img")
    machine.plug_in(stick)
    name = bench.wait_for_log(r"hitstay-fault\[\d+\]: report: (\S+)", since)[1]
    machine.pull_out_stick()
    bench.screenshot("cannot-start-reported")
    assert stick.files() == [name]
    assert stick.read(name).decode().startswith("Café")
    assert said in " ".join(stick.read(name).decode().split())
    report(f"a stick that is plugged in then, and pulled at once, has the same words in {name}")

    since = len(machine.journal())
    machine.run(f"umount {KIVY}")
    bench.wait_for_log(STARTED, since)
    wait_until(lambda: on_screen(machine) == "game", "the game's picture")
    report("with Kivy back, the next try starts the game")
