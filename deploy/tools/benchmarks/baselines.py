"""Where the yardsticks that do not ship with Hitstay are kept."""

import os
import sys
from pathlib import Path

BASELINES = Path(os.environ.get("BASELINES") or Path.home() / ".cache/hitstay")


def require(name):
    """A benchmark without its baseline would judge nothing, so it fails."""
    if not (path := BASELINES / name).exists():
        sys.exit(f"No baseline at {path}: see docs/performance.md, Baselines.")
    return path
