"""Whether the computer knows what time it is."""

import time
from pathlib import Path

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
