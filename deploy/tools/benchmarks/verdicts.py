"""How a benchmark reports, and how it fails: `judge` each figure, and then `finish`.

A figure fails if it is worse than the recorded one by more than its noise. Where no noise is
recorded, as for a check that must always hold, it fails if it misses its target.
"""

import os
import sys
from collections.abc import Sequence
from math import ceil
from pathlib import Path

from msgspec import structs

from deploy.tools.benchmarks import figures
from deploy.tools.benchmarks.figures import Figure

_measured: dict[str, Figure] = {}


def judge(
    what: str,
    value: float,
    target: float | None,
    unit: str = "",
    *,
    at_least: bool = False,
    detail: str = "",
) -> None:
    """`what` names the figure in the record, so whatever varies belongs in `detail`."""
    value = value if isinstance(value, int) else float(value)  # JSON takes no numpy number.
    _measured[what] = found = Figure(value, unit, target, at_least, detail)
    recorded = _recorded().get(what)
    parts = [found.show(value) + f" ({detail})" * bool(detail)]
    if target is not None:
        parts.append(f"target {found.bound}, {'MISSED' if found.is_miss else 'met'}")
    if recorded and recorded.noise is not None:
        parts.append(f"recorded {recorded.show(recorded.value)}, noise {recorded.noise:g}")
    print(f"{what}: {'; '.join(parts)}", flush=True)


def finish() -> None:
    """Exit, with the figures that failed. With RECORD=1, they are all recorded first."""
    if os.environ.get("RECORD") == "1":
        _record()
    recorded = _recorded()
    failed = [what for what, found in _measured.items() if _fails(found, recorded.get(what))]
    sys.exit("\n".join(f"FAILED: {what}" for what in failed) or 0)


def _fails(found: Figure, recorded: Figure | None) -> bool:
    if recorded is None or recorded.noise is None:
        return found.is_miss
    return found.is_worse_than(recorded.value + recorded.noise * (-1 if found.at_least else 1))


def _benchmark() -> str:
    return Path(sys.argv[0]).stem


def _recorded() -> dict[str, Figure]:
    return figures.load().get(_benchmark(), {})


def _record() -> None:
    """A whole run replaces the benchmark's figures. One with arguments leaves the others be."""
    old = _recorded()
    new = dict(old) if sys.argv[1:] else {}
    for what, found in _measured.items():
        new[what] = structs.replace(
            found, value=round(found.value, 5), noise=old.get(what, found).noise
        )
    figures.save(figures.load() | {_benchmark(): new})
    print(f"Recorded in {figures.FIGURES.name} and {figures.PAGE.name}.")


def percentile(samples: Sequence[float], share: float) -> float:
    """By nearest rank."""
    return sorted(samples)[ceil(len(samples) * share) - 1]
