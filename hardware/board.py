"""Finds the computer's model, its identity and its USB sticks."""

import os
from pathlib import Path

from hardware.sysfs import read

ROOT = Path("/")


def pi_model(root: Path = ROOT) -> str | None:
    """The model's name on a Raspberry Pi, and None on anything else."""
    model = read(root / "sys/firmware/devicetree/base/model")
    return model if model.startswith("Raspberry Pi") else None


def identity() -> str:
    """A short code for this device, which keeps its files apart from those of a namesake."""
    from hashlib import sha256  # It loads OpenSSL, which start-up does without.

    machine = read(ROOT / "etc/machine-id")
    return sha256(f"hitstay {machine}".encode()).hexdigest()[:6]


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
