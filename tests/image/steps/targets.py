"""The image's size, and its boot time beside that of an empty Kivy app."""

import base64
import time

from tests.image.bench import DISPLAY_FOUND, STARTED, report
from tests.image.steps.settings import wired_player

LARGEST_MB = 400
SLOWEST_BOOT = 1.25

EMPTY_APP = b"""[Service]
ExecStart=
ExecStart=/usr/bin/python3 -I /boot/firmware/empty_app.py
"""


def size(bench):
    """The compressed image is at most 400 MB"""
    megabytes = bench.image.stat().st_size / 1e6
    assert megabytes <= LARGEST_MB, megabytes
    report(f"{megabytes:.0f} MB")


def timed_boot(bench, name, **options):
    """The processor time until the display is there, and from then to the app's first frame."""
    began = time.monotonic()
    bench.power_on(**options)
    bench.machine.open_shell()
    bench.wait_for_log(DISPLAY_FOUND)
    system = bench.machine.processor_seconds()
    bench.wait_for_log(STARTED)
    app = bench.machine.processor_seconds() - system
    report(
        f"{name}: system {system:.1f} s + app {app:.1f} s of processor time"
        f" ({time.monotonic() - began:.0f} s by the clock)"
    )
    return system, app


def boot_time(bench):
    """The time to the menu is measured against an empty Kivy app in the same service"""
    player = wired_player(bench)
    if player.saved()["phase"]:
        player.start_hand()
        player.finish_hand()
    bench.machine.run("sync")
    drop_in = f"systemd.unit-dropin.hitstay.service:{base64.b64encode(EMPTY_APP).decode()}"
    options = f"systemd.set_credential_binary={drop_in}"
    first_system, empty = timed_boot(bench, "empty app", kernel_options=options)
    assert "screen:" not in bench.machine.journal()
    second_system, ours = timed_boot(bench, "Hitstay")
    bench.wait_for_log("screen: menu")
    ratio = (second_system + ours) / (first_system + empty)
    verdict = "met" if ratio <= SLOWEST_BOOT else "MISSED"
    report(f"{ratio:.2f} times; target {SLOWEST_BOOT}: {verdict}")
