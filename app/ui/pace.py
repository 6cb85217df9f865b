"""How long things take on the table."""

from app.views.preferences import Pace, Preferences

_BEAT_SECONDS: dict[Pace, float] = {"relaxed": 0.55, "normal": 0.34, "fast": 0.12, "instant": 0.0}


def beat_seconds(preferences: Preferences) -> float:
    """How long one card takes."""
    return _BEAT_SECONDS[preferences.pace]


def glide_seconds(preferences: Preferences) -> float:
    """How long a sprite takes to reach a new place."""
    return 0 if preferences.reduced_motion else beat_seconds(preferences)
