"""Finds the computer's model, displays and USB sticks, and sets its backlight."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from hardware.sysfs import read

ROOT = Path("/")


class Display(NamedTuple):
    connector: str
    mode: str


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


def pi_model(root: Path = ROOT) -> str | None:
    """The model's name on a Raspberry Pi, and None on anything else."""
    model = read(root / "sys/firmware/devicetree/base/model")
    return model if model.startswith("Raspberry Pi") else None


def identity() -> str:
    """A short code for this device, which keeps its files apart from those of a namesake."""
    from hashlib import sha256  # It loads OpenSSL, which start-up does without.

    machine = read(ROOT / "etc/machine-id")
    return sha256(f"hitstay {machine}".encode()).hexdigest()[:6]


def displays(root: Path = ROOT) -> list[Display]:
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


def usb_sticks(root: Path = ROOT) -> list[Path]:
    """The folders of the appliance's USB sticks. Looking mounts them, which may take a second."""
    return [folder for folder in sorted((root / "media/hitstay").glob("*")) if _mounts(folder)]


def is_efi_partition(folder: Path) -> bool:
    """Our udev rule names its folder so, and mounts it read-only."""
    return folder.name.startswith("efi_")


def _mounts(folder: Path) -> bool:
    try:
        next(folder.iterdir(), None)
    except OSError:
        return False
    return os.path.ismount(folder)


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
