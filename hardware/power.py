"""Switching off and restarting the appliance, and its supply and temperature."""

import os
from pathlib import Path

from app.language import _
from hardware.board import ROOT
from hardware.sysfs import read

# Speed capped, throttled and at the soft temperature limit: now, and 16 bits higher, earlier.
_SLOWED = 0xE000E


def power_off() -> None:
    """Ask the system to switch off; SIGTERM follows. Raises OSError if it cannot be asked."""
    _request("poweroff")


def restart() -> None:
    """As `power_off`, but the device starts again."""
    _request("reboot")


def undervoltage(root: Path = ROOT) -> bool | None:
    """Whether the supply sagged in the last moments, or None if there is no sensor."""
    for sensor in (root / "sys/class/hwmon").glob("*"):
        if read(sensor / "name") == "rpi_volt":
            return {"0": False, "1": True}.get(read(sensor / "in0_lcrit_alarm"))
    return None


def temperature(root: Path = ROOT) -> float | None:
    """The processor's, in degrees Celsius, or None if there is no sensor."""
    thousandths = read(root / "sys/class/thermal/thermal_zone0/temp")
    return int(thousandths) / 1000 if thousandths else None


def is_throttled(root: Path = ROOT) -> bool | None:
    """Whether a Pi's firmware reports slowing the processor. None on any other computer."""
    for path in (root / "sys/bus/platform/devices").glob("*firmware/get_throttled"):
        if flags := read(path):
            return bool(int(flags, 16) & _SLOWED)
    return None


def _request(action: str) -> None:
    # The service has no privileges: a systemd path unit watches for these files.
    folder = os.environ.get("RUNTIME_DIRECTORY")
    if not folder:
        raise OSError(_("Only the Hitstay service can switch the device off or restart it."))
    Path(folder, action).touch()
