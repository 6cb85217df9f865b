"""Whether the computer knows what time it is, and how long it took to start."""

import os
import time
from pathlib import Path
from typing import NamedTuple

from hardware.board import ROOT, pi_model
from hardware.sysfs import read

_AGREEMENT = 300
"""Seconds by which a hardware clock may differ from the system's."""


def is_set(root: Path = ROOT) -> bool:
    """A Pi knows only from the network, or from a hardware clock that has kept running.

    One without a battery starts from 1970, while the system starts from the date of its image.
    """
    if not pi_model(root) or (root / "run/systemd/timesync/synchronized").exists():
        return True
    kept = [read(path) for path in (root / "sys/class/rtc").glob("*/since_epoch")]
    return any(one.isdecimal() and abs(int(one) - time.time()) < _AGREEMENT for one in kept)


class Start(NamedTuple):
    """In seconds since the kernel started, which is a few seconds after power-on."""

    began: float
    ready: float


def start_until_now(root: Path = ROOT) -> Start | None:
    """When this process began, and the time now. None where there is no /proc."""
    status, uptime = read(root / "proc/self/stat"), read(root / "proc/uptime")
    if not (status and uptime):
        return None
    # The start is field 22. Field 2 is the program's name in brackets, and may hold spaces.
    ticks = int(status.rpartition(")")[2].split()[19])
    return Start(ticks / os.sysconf("SC_CLK_TCK"), float(uptime.split()[0]))
