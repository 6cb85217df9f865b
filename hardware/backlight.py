"""Sets the brightness of a display's backlight. HDMI screens offer no such control."""

from pathlib import Path

from hardware.board import ROOT
from hardware.sysfs import read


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
