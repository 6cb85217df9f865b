"""How a benchmark reports, and how it fails."""

import sys
from math import ceil

_missed = []


def judge(what, figure, target, unit="", *, at_least=False):
    met = figure >= target if at_least else figure <= target
    bound = "at least" if at_least else "at most"
    shown = f"{figure:,}" if isinstance(figure, int) else f"{figure:.3g}"
    verdict = "met" if met else "MISSED"
    print(f"{what}: {shown}{unit} ({bound} {target:.3g}{unit}): {verdict}", flush=True)
    if not met:
        _missed.append(what)


def finish():
    sys.exit(1 if _missed else 0)


def percentile(samples, share):
    """By nearest rank."""
    return sorted(samples)[ceil(len(samples) * share) - 1]
