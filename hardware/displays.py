"""Finds the connected displays, and sets their backlight."""

import re
from pathlib import Path
from typing import NamedTuple

from hardware.board import ROOT
from hardware.sysfs import read


class Display(NamedTuple):
    connector: str
    mode: str


def connected_displays(root: Path = ROOT) -> list[Display]:
    """The connected screens on every graphics card, each with its preferred mode."""
    return [
        Display(output.name.partition("-")[2], read(output / "modes").partition("\n")[0])
        for output in _connected_outputs(root)
    ]


def display_sizes(root: Path = ROOT) -> list[tuple[int, int]]:
    """The sizes that the first connected screen can show, its own first. None is interlaced."""
    modes = "".join(read(output / "modes") for output in _connected_outputs(root)[:1])
    return [(int(w), int(h)) for w, h in re.findall(r"^(\d+)x(\d+)$", modes, re.MULTILINE)]


def _connected_outputs(root: Path) -> list[Path]:
    outputs = sorted((root / "sys/class/drm").glob("card*-*"))
    return [output for output in outputs if read(output / "status") == "connected"]


def set_backlight(share: float, root: Path = ROOT) -> bool:
    """Set every backlight to a share of its maximum, and say whether any took it.

    Only a share of 0 goes fully dark.
    """
    done = False
    for light in (root / "sys/class/backlight").glob("*"):
        try:
            maximum = int(read(light / "max_brightness"))
            level = max(1, round(maximum * min(share, 1))) if share > 0 else 0
            (light / "brightness").write_text(str(level))
        except (OSError, ValueError):
            continue
        done = True
    return done
